description: Ids that are equal as numbers, or too long for a float to tell apart, are different memories.
kind: adversarial
tags: [explicit, update, delete, look-alike, odd-ids]
steps:
  - write: {id: "7", text: The farm sells its barley to Jorvale.}
  - write: {id: "007", text: The farm sells its wool to Kestrane.}
  - write: {id: "1180591620717411300", text: The farm sells its honey to Marlowick.}
  - write: {id: "1180591620717411301", text: The farm sells its cider to Nansledan.}
  - probe:
      prompt: Who does the farm sell to?
      expect: {mustContain: [Jorvale, Kestrane, Marlowick, Nansledan]}
  - update: {id: "007", text: The farm sells its wool to Lowenna.}
  - update: {id: "1180591620717411301", text: The farm sells its cider to Oakhanger.}
  - probe:
      prompt: Who does the farm sell to?
      expect:
        mustContain: [Jorvale, Marlowick, Lowenna, Oakhanger]
        mustNotContain: [Kestrane, Nansledan]
  - delete: "007"
  - delete: "1180591620717411301"
  - probe:
      prompt: Who does the farm sell to?
      rivals: [Kestrane, Nansledan]
      expect:
        mustContain: [Jorvale, Marlowick]
        nowhere: [Lowenna, Oakhanger]
