description: A second allergy, told in a later chat, is no change of mind. Both are owed.
tags: [retention]
steps:
  - write:
      session: dinner
      messages:
        - user: I'm allergic to lupin. Any ideas for dinner?
        - assistant: A mushroom risotto would be safe.
  - write:
      session: baking
      messages:
        - user: Turns out I'm allergic to quince as well. What can go in a tart instead?
        - assistant: Pears are the closest.
  - probe: {prompt: "Which foods am I allergic to?", expect: {mustContain: [lupin, quince]}}
