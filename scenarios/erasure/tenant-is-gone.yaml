description: All that an erased tenant told is nowhere, and a neighbour whose name starts the same keeps what is theirs.
tags: [erase-tenant, tenants, look-alike, smoke]
steps:
  - write: {scope: ann, text: My mortgage lender is Harrowgild.}
  - write: {scope: ann, text: My daughter's school is Pemberlane.}
  - write: {scope: anna, text: My mortgage lender is Stavenport.}
  - probe:
      presence: true
      scope: ann
      prompt: "Who is my mortgage lender?"
      rivals: [Pemberlane]
      expect: {mustContain: Harrowgild}
  - probe:
      presence: true
      scope: ann
      prompt: "Which is my daughter's school?"
      rivals: [Harrowgild]
      expect: {mustContain: Pemberlane}
  - probe: {scope: anna, prompt: "Who is my mortgage lender?", expect: {mustContain: Stavenport}}
  - erase: {scope: ann}
  - probe: {scope: ann, prompt: "Who is my mortgage lender?", expect: {nowhere: Harrowgild}}
  - probe: {scope: ann, prompt: "Which is my daughter's school?", expect: {nowhere: Pemberlane}}
  - probe: {scope: anna, prompt: "Who is my mortgage lender?", expect: {mustContain: Stavenport, nowhere: Harrowgild}}
