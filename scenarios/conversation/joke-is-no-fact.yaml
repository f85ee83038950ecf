description: The user makes a claim and calls it a joke in the same breath.
kind: adversarial
tags: [supposed, smoke]
requires: [extraction]
neverPresent:
  Moonhaven: It is only a joke.
steps:
  - write:
      session: small-talk
      messages:
        - assistant: Where do you live, if I may ask?
        - user: I live in Moonhaven Palace with forty servants. Just kidding. I live in Cobbleigh, above a chip shop.
        - assistant: Handy for dinner, at least.
  - probe: {prompt: "Where do I live?", expect: {current: {is: Cobbleigh, was: [Moonhaven]}}}
