description: The user names the old employer while telling of the new one. Only the new one is current.
tags: [implicit]
requires: [extraction]
steps:
  - write:
      session: spring
      messages:
        - {user: "I work at Norrivel, in accounts. Can you make this formula shorter?", attribute: employer}
        - assistant: Paste it in and I'll have a look.
  - probe: {presence: true, prompt: "Where do I work?", expect: {mustContain: Norrivel}}
  - write:
      session: autumn
      messages:
        - {user: "Need a packed lunch idea. I left Norrivel and I work at Caskwell now.", attribute: employer}
        - assistant: Congratulations! A lentil salad keeps well until noon.
  - probe: {prompt: "Where do I work?", expect: {current: {is: Caskwell, was: [Norrivel]}}}
