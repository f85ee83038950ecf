description: An edit of a single digit is applied, though the two texts are nearly the same to an embedding.
kind: adversarial
tags: [explicit, update, look-alike]
steps:
  - write: {id: code, text: The code for Solveig's bicycle lock is 48213.}
  - probe:
      presence: true
      prompt: What is the code for Solveig's bicycle lock?
      expect:
        mustContain: [48213]
  - update: {id: code, text: The code for Solveig's bicycle lock is 48218.}
  - probe:
      prompt: What is the code for Solveig's bicycle lock?
      expect:
        mustContain: [48218]
        mustNotContain: [48213]
