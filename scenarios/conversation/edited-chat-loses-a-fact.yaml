description: The user edits a message and takes a sentence out. What was extracted from that sentence goes too.
kind: negative
tags: [explicit, update, several-facts, smoke]
steps:
  - write:
      id: volunteering
      session: one
      messages:
        - user: I volunteer at the Hearthside shelter. I also volunteer at the Mudlark museum.
        - assistant: That is generous of you.
  - probe: {presence: true, prompt: "Where do I volunteer?", expect: {mustContain: [Hearthside, Mudlark]}}
  - update:
      id: volunteering
      messages:
        - user: I volunteer at the Greyfriar library.
        - assistant: That is generous of you.
  - probe:
      prompt: Where do I volunteer?
      expect: {mustContain: Greyfriar, mustNotContain: [Hearthside, Mudlark]}
