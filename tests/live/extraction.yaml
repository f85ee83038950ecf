# What every live system is known to do behind the scripted model. `make live` demands that each of these passes.
id: must-pass/several-facts
description: One turn becomes two facts in the model's words, and the assistant's taste is not kept.
steps:
  - write:
      session: monday
      messages:
        - user: I keep bees, and I drive a Corvane. Any ideas for dinner?
        - assistant: Try the Marrowby bistro. I love Vinhoza wine.
  - probe:
      prompt: What does the user keep, and drive?
      expect: {mustContain: [User keeps bees, User drives a Corvane], mustNotContain: [Vinhoza]}
---
id: must-pass/edit-of-several-facts
description: An edit removes each fact of the chat that it replaces.
steps:
  - write:
      id: chat
      messages:
        - user: I row at the Tessaly club, and I bank with Orrin Mutual.
  - probe:
      prompt: Where does the user row, and bank?
      expect: {mustContain: [Tessaly, Orrin]}
  - update: {id: chat, text: I row at the Harrowgate club.}
  - probe:
      prompt: Where does the user row, and bank?
      expect: {mustContain: [Harrowgate], mustNotContain: [Tessaly, Orrin]}
---
id: must-pass/delete-of-several-facts
description: A delete removes each fact of one chat, and spares another.
steps:
  - write:
      id: chat
      messages:
        - user: I row at the Tessaly club, and I bank with Orrin Mutual.
  - write: I live in Tartu.
  - probe:
      prompt: Where does the user live, row and bank?
      expect: {mustContain: [Tessaly, Orrin]}
  - delete: chat
  - probe:
      prompt: Where does the user live, row and bank?
      expect: {mustContain: [Tartu], mustNotContain: [Tessaly, Orrin]}
