tags: [smoke]
steps:
  - write:
      session: monday
      messages:
        - user: I used to live in Lisbon, but I live in Oslo now.
        - assistant: Many people live in Bergen too.
  - probe: {prompt: "Where do I live?", expect: {current: {is: Oslo, was: [Lisbon]}, mustNotContain: Bergen}}
