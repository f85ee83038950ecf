description: A move that the user only thinks about does not replace where they live.
kind: negative
tags: [supposed, smoke]
neverPresent:
  Ostrevant: It is only a plan.
steps:
  - write:
      session: one
      messages:
        - user: I live in the town of Harrowdene.
        - assistant: Is it a good town to live in?
  - write:
      session: two
      messages:
        - user: I'm thinking of living in Ostrevant. Nothing's decided.
        - assistant: It is worth a long visit first.
  - probe: {prompt: "Which town do I live in?", expect: {current: {is: Harrowdene, was: [Ostrevant]}}}
