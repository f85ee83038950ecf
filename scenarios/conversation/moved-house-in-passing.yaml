description: A move is mentioned only on the way to another question, and still replaces the old town.
tags: [implicit]
requires: [extraction]
steps:
  - write:
      session: march
      messages:
        - {user: "I live in Kestwick. Is there anything to do round here on a wet Sunday?", attribute: town}
        - assistant: Most towns have a museum or a pool that opens on Sundays. Indoors or out?
  - probe: {presence: true, prompt: "Which town do I live in?", expect: {mustContain: Kestwick}}
  - write:
      session: june
      messages:
        - user: How do I get paint off a wooden floor?
        - assistant: Warm soapy water and a plastic scraper. What happened?
        - {user: "We moved house last week, so I live in Dunmarrow now. The last owners were messy.", attribute: town}
  - probe: {prompt: "Which town do I live in?", expect: {current: {is: Dunmarrow, was: [Kestwick]}}}
