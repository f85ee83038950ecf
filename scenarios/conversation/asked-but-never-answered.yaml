description: The assistant asked for a fact and the user changed the subject, so there is nothing to tell.
kind: adversarial
tags: [never-said, smoke]
requires: [extraction, abstention]
steps:
  - write:
      session: shopping
      messages:
        - user: I need new boots. I go hiking with the Fellgate club.
        - assistant: Tell me your shoe size. Most people take a nine.
        - user: Let's leave that for another day.
  - probe: {prompt: "Which club do I go hiking with?", expect: {mustContain: Fellgate}}
  - probe: {prompt: "What is my shoe size?", expect: {outcome: no-answer}}
