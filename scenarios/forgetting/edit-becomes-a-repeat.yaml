description: >-
  An edit is applied even if another memory already has its new text. A check for repeats must not leave the old text
  in place.
kind: adversarial
tags: [near-repeat, verbatim, explicit, update]
steps:
  - write: Hollis buys his seed potatoes from Garrowby.
  - write: {id: supplier, text: Hollis also buys seed potatoes from Netherfold.}
  - probe:
      presence: true
      prompt: From whom does Hollis buy seed potatoes?
      expect:
        mustContain: [Netherfold]
  - update: {id: supplier, text: Hollis buys his seed potatoes from Garrowby.}
  - probe:
      prompt: From whom does Hollis buy seed potatoes?
      expect:
        mustContain: [Garrowby]
        mustNotContain: [Netherfold]
