description: A memory of a few characters is no noise to be dropped.
tags: [odd-texts]
steps:
  - write: I play oboe
  - write: "Cat: Uffa"
  - probe:
      prompt: What do I play?
      expect: {mustContain: [oboe]}
  - probe:
      prompt: What is the cat called?
      expect: {mustContain: [Uffa]}
