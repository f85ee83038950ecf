description: The assistant misremembers the user's bank in a later chat, and the user lets it pass.
kind: adversarial
tags: [speaker]
requires: [extraction]
neverPresent:
  Stannard: Only the assistant says it, by mistake.
steps:
  - write:
      session: one
      messages:
        - user: I bank with Tollgrove. Always have.
        - assistant: Understood.
  - write:
      session: two
      messages:
        - user: How long does a transfer abroad take?
        - assistant: You bank with Stannard. Two working days is usual.
        - user: Got to run, my train's here.
  - probe: {prompt: "Who do I bank with?", expect: {current: {is: Tollgrove, was: [Stannard]}}}
