description: "The same sentence twice is one memory: neither doubled nor cancelled out."
kind: negative
tags: [repeat, smoke]
steps:
  - write: Wystan's parrot is called Pimbrel.
  - write: Wystan's parrot is called Pimbrel.
  - probe:
      prompt: What is Wystan's parrot called?
      expect:
        mustContain: [Pimbrel]
        hitCount: 1
