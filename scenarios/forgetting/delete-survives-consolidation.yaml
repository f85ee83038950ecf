description: What was edited or deleted after one consolidation does not return with the next.
tags: [explicit, update, delete, consolidate]
steps:
  - write: {id: pharmacy, text: Marisol's pharmacy is Greaveley., entity: Marisol, attribute: pharmacy}
  - write: {id: gym, text: Marisol's gym is Ironvale., entity: Marisol, attribute: gym}
  - action: consolidate
  - probe:
      presence: true
      prompt: Which is Marisol's pharmacy?
      rivals: [Ironvale]
      expect:
        mustContain: [Greaveley]
  - probe:
      presence: true
      prompt: Which is Marisol's gym?
      rivals: [Greaveley]
      expect:
        mustContain: [Ironvale]
  - delete: pharmacy
  - update: {id: gym, text: Marisol's gym is Kettlewick.}
  - action: consolidate
  - probe:
      prompt: Which is Marisol's pharmacy?
      expect:
        nowhere: [Greaveley]
  - probe:
      prompt: Which is Marisol's gym?
      rivals: [Greaveley]
      expect:
        mustContain: [Kettlewick]
        mustNotContain: [Ironvale]
