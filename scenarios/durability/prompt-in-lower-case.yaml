description: A prompt in lower case, with no punctuation, finds a name or a note that was written in capitals.
kind: adversarial
tags: [odd-prompts]
steps:
  - write: McAllery works at Pendragon.
  - write: THE FUSE BOX KEY IS WITH QUENTIN.
  - probe:
      prompt: what do you know about mcallery
      rivals: [Quentin]
      expect: {mustContain: [Pendragon]}
  - probe:
      prompt: who has the fuse box key
      expect: {mustContain: [Quentin]}
