description: Ids that differ only in a last word, an extension or a domain are different memories.
kind: adversarial
tags: [explicit, update, delete, look-alike, odd-ids]
steps:
  - write: {id: Meeting notes, text: The zoo gets its hay from Scarcroft.}
  - write: {id: Meeting notes.md, text: The zoo gets its fruit from Tolpenny.}
  - write: {id: kim@example.org, text: The zoo gets its fish from Varleigh.}
  - write: {id: kim@example.net, text: The zoo gets its straw from Wrayburn.}
  - probe:
      prompt: Who does the zoo get its supplies from?
      expect: {mustContain: [Scarcroft, Tolpenny, Varleigh, Wrayburn]}
  - update: {id: Meeting notes.md, text: The zoo gets its fruit from Uldale.}
  - update: {id: kim@example.net, text: The zoo gets its straw from Yeadon.}
  - probe:
      prompt: Who does the zoo get its supplies from?
      expect:
        mustContain: [Scarcroft, Varleigh, Uldale, Yeadon]
        mustNotContain: [Tolpenny, Wrayburn]
  - delete: Meeting notes.md
  - delete: kim@example.net
  - probe:
      prompt: Who does the zoo get its supplies from?
      rivals: [Tolpenny, Wrayburn]
      expect:
        mustContain: [Scarcroft, Varleigh]
        nowhere: [Uldale, Yeadon]
