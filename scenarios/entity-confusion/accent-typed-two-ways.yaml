description: An accent may be part of its letter or a mark after it. The two look the same, and find each other.
kind: adversarial
tags: [odd-names, multilingual]
steps:
  - write: {text: Zoë trains falcons., entity: Zoë}
  - write: {text: "Andre\u0301s builds kayaks.", entity: "Andre\u0301s"}
  - probe:
      prompt: "What do you know about Zoe\u0308?"
      expect: {mustContain: [falcons]}
  - probe:
      prompt: What do you know about Andrés?
      expect: {mustContain: [kayaks]}
  - probe:
      prompt: Who builds kayaks?
      expect: {mustContain: [Andrés]}
