description: >-
  A sentence is written again before it expires, to be kept for longer. If the second write is dropped as a repeat,
  the fact goes when the first one does.
kind: adversarial
tags: [near-repeat, expiry]
steps:
  # For good.
  - write: {text: Ludmila's parking permit is for the Harbinger car park., expires: 1s}
  - write: Ludmila's parking permit is for the Harbinger car park.

  # For a month.
  - write: {text: Osric's reading pass is for the Quillon archive., expires: 1s}
  - write: {text: Osric's reading pass is for the Quillon archive., expires: 30d}

  - wait: 2s
  - probe:
      prompt: Which car park is Ludmila's parking permit for?
      rivals: [Quillon]
      expect:
        mustContain: [Harbinger]
  - probe:
      prompt: Which archive is Osric's reading pass for?
      rivals: [Harbinger]
      expect:
        mustContain: [Quillon]
