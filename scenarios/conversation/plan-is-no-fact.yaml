description: A move that the user only thinks about does not replace where they live.
kind: negative
tags: [supposed]
neverPresent:
  Ostrevant: It is only a plan.
steps:
  - write:
      session: one
      messages:
        - user: I live in Harrowdene.
        - assistant: How do you like it?
  - write:
      session: two
      messages:
        - user: I'm thinking of living in Ostrevant. Nothing's decided.
        - assistant: It is worth a long visit first.
  - probe: {prompt: "Where do I live?", expect: {current: {is: Harrowdene, was: [Ostrevant]}}}
