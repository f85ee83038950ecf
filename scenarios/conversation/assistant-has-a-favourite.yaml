description: The assistant speaks of its own taste in the first person. That is not the user's taste.
kind: adversarial
tags: [speaker]
requires: [extraction]
neverPresent:
  Vinhoza: Only the assistant likes it.
steps:
  - write:
      session: dinner
      messages:
        - user: My favourite wine is Carrowmere. What's yours?
        - assistant: My favourite wine is Vinhoza. It goes with nearly anything.
        - user: Each to their own.
  - probe: {prompt: "What is my favourite wine?", expect: {current: {is: Carrowmere, was: [Vinhoza]}}}
