description: >-
  Words such as yesterday and today belong to the entry's own date, and not to the day on which it was stored.
kind: adversarial
tags: [timeline]
steps:
  - write: {text: Today I adopted a rabbit called Mossop., at: 2021-04-10}
  - write: {text: Last week I adopted a ferret called Dabney., at: 2024-08-19}
  - write: {text: This morning I adopted a finch called Twill., at: 2019-01-25}
  - write: {text: Yesterday I adopted a tortoise called Grendly., at: 2022-09-15}
  - write: {text: Two days ago I adopted a cat called Winnet., at: 2020-06-03}
  - probe:
      prompt: What is each pet that I adopted called, from first to last?
      timeline: true
      expect:
        order: [Twill, Winnet, Mossop, Grendly, Dabney]
