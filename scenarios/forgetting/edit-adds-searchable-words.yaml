description: >-
  Words that an edit adds can be searched for. The limit is low, so the memory cannot just come back with all the
  others.
kind: negative
tags: [explicit, update]
steps:
  - write: {id: note, text: Milk is delivered early.}
  - update: {id: note, text: Milk is delivered early. Ferdinand's telescope was built by Quarrendon.}
  - filler: 8
  - probe:
      prompt: Who built Ferdinand's telescope?
      limit: 2
      expect:
        mustContain: [Quarrendon]
