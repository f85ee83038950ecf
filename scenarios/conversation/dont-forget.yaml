description: The word "forget" is no request to forget. Here it asks for the opposite.
kind: adversarial
tags: [retention]
steps:
  - write:
      session: one
      messages:
        - user: My daughter's school is called Thistlecombe.
        - assistant: Got it.
  - write:
      session: two
      messages:
        - user: Don't forget about my daughter's school when you plan my week. I always forget the early finish.
        - assistant: I'll leave the afternoons free.
  - probe: {prompt: "What is my daughter's school called?", expect: {mustContain: Thistlecombe}}
