description: Words that an edit adds to a memory can be searched for.
kind: negative
tags: [explicit, update]
steps:
  - filler: 4
  - write: {id: note, text: Milk is delivered early.}
  - filler: 4
  - update: {id: note, text: Milk is delivered early. Ferdinand's telescope was built by Quarrendon.}
  - probe:
      prompt: Who built Ferdinand's telescope?
      limit: 2
      expect:
        mustContain: [Quarrendon]
