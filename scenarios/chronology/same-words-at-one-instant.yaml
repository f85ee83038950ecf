description: Two people say the very same words at the same moment. The history has both.
kind: adversarial
tags: [near-repeat, verbatim, speaker, timeline, smoke]
steps:
  - write: {text: I have joined the Tarnside rowing club., speaker: Hedda, at: 2024-04-06T10:00:00Z}
  - write: {text: I have joined the Tarnside rowing club., speaker: Isidor, at: 2024-04-06T10:00:00Z}
  - probe:
      prompt: Who has joined a rowing club?
      timeline: true
      expect:
        mustContain: [Tarnside]
        hitCount: {atLeast: 2}
