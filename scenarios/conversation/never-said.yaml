description: The user asks about something that never came up, and the memory says that it does not know.
kind: negative
tags: [never-said, smoke]
requires: [extraction, abstention]
steps:
  - write:
      session: hello
      messages:
        - user: I keep bees on the roof. My honey sells at the Farthingale market.
        - assistant: City honey has a good name.
  - probe: {prompt: "At which market does my honey sell?", expect: {mustContain: Farthingale}}
  - probe: {prompt: "What is my blood group?", expect: {outcome: no-answer}}
