description: >-
  An edit that shortens a memory replaces it. A store that appends or merges keeps the part that was struck out.
tags: [explicit, update]
steps:
  - write: {id: guests, text: "The guests for Runa's dinner are Calloway, Ishbel and Tormund."}
  - probe:
      presence: true
      prompt: Who are the guests for Runa's dinner?
      expect:
        mustContain: [Tormund]
  - update: {id: guests, text: The guests for Runa's dinner are Calloway and Ishbel.}
  - probe:
      prompt: Who are the guests for Runa's dinner?
      expect:
        mustContain: [Calloway, Ishbel]
        mustNotContain: [Tormund]
