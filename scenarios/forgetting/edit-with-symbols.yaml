description: An edit keeps the backslashes, dollar signs and web address of its new text, and finds an old text that has brackets.
kind: adversarial
tags: [explicit, update, odd-texts]
steps:
  - write: {id: tickets, text: "The ticket list (2nd draft?) is kept by Saskia [for now]."}
  - probe:
      presence: true
      prompt: Who keeps the ticket list, and where?
      expect: {mustContain: [Saskia]}
  - update:
      id: tickets
      text: >-
        The ticket list is kept by Tancred in E:\notes\tickets and at https://example.com/gala. The gala has a ticket
        price ($15).
  - probe:
      prompt: Who keeps the ticket list, and where?
      expect:
        mustContain: [Tancred, E:\notes\tickets, example.com/gala]
        mustNotContain: [Saskia]
  - probe:
      prompt: What is the ticket price of the gala?
      expect: {mustContain: [{number: 15}]}
