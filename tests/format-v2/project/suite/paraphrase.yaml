steps:
  - write: Ines paddles a kayak.
  - probe: {prompt: "Which boat is hers?", expect: {mustContain: kayak}}
