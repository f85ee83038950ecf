description: The car of the user's dreams is not the one that they drive.
kind: negative
tags: [supposed, smoke]
neverPresent:
  Stravane: It is only a wish.
steps:
  - write:
      session: garage
      messages:
        - user: I drive a Tolliver, a car with a dent in each door.
        - assistant: Any car that starts is a good car to drive.
        - user: One day I hope to drive a Stravane.
        - assistant: Something to save up for.
  - probe: {prompt: "What car do I drive?", expect: {current: {is: Tolliver, was: [Stravane]}}}
