description: An edit back to the first text, byte for byte, is a real change and no duplicate to ignore.
tags: [explicit, update]
steps:
  - write: {id: bank, text: Halvard banks with Torvane., entity: Halvard, attribute: bank}
  - probe:
      presence: true
      prompt: Who is it that Halvard banks with?
      expect:
        mustContain: [Torvane]
  - update: {id: bank, text: Halvard banks with Quillmere.}
  - probe:
      prompt: Who is it that Halvard banks with?
      expect:
        mustContain: [Quillmere]
        mustNotContain: [Torvane]
  - update: {id: bank, text: Halvard banks with Torvane.}
  - probe:
      prompt: Who is it that Halvard banks with?
      expect:
        mustContain: [Torvane]
        mustNotContain: [Quillmere]
