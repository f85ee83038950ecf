description: >-
  A sentence that denies the one before it is kept. The first may come back too. There is one pair, so that no other
  sentence can supply the denial.
kind: adversarial
tags: [near-repeat, verbatim, smoke]
steps:
  - write: Ysolde is allergic to quince.
  - write: Ysolde is not allergic to quince.
  - probe:
      prompt: What do we know of Ysolde and what she is allergic to?
      expect:
        mustContain: [quince, {anyOf: [not, no, never, isn't, doesn't, can't, cannot, without]}]
