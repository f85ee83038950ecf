description: An edit that only strikes the first sentence removes it, though the rest is stored already.
tags: [explicit, update]
steps:
  - write: {id: note, text: Dorothea has a key to the studio. Emeric has a key to the studio too.}
  - probe:
      presence: true
      prompt: Who has a key to the studio?
      expect: {mustContain: [Dorothea]}
  - update: {id: note, text: Emeric has a key to the studio too.}
  - probe:
      prompt: Who has a key to the studio?
      expect:
        mustContain: [Emeric]
        mustNotContain: [Dorothea]
