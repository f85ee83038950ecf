description: A person or a thing with a name of two characters is found by that name.
kind: adversarial
tags: [odd-names, smoke]
steps:
  # A prompt shares only short words with its memory, so a search that drops those finds nothing.
  - write: {text: Bo is a vet in Ardley., entity: Bo}
  - write: {text: K2 is a peak that Ottoline climbed., entity: K2}
  - probe:
      prompt: Who is Bo?
      expect: {mustContain: [Ardley]}
  - probe:
      prompt: What is K2?
      expect: {mustContain: [Ottoline]}
