description: An erased tenant's chats are nowhere, whichever session they were in.
tags: [erase-tenant, sessions]
steps:
  - write:
      session: monday
      messages:
        - user: My debt counsellor is Wimbrell.
        - assistant: I hope that Wimbrell can help.
  - write:
      session: friday
      messages:
        - user: My support group meets in Oxlathe.
        - assistant: That sounds like a good step.
  - probe: {presence: true, prompt: "Who is my debt counsellor?", rivals: [Oxlathe], expect: {mustContain: Wimbrell}}
  - probe:
      presence: true
      prompt: "Where does my support group meet?"
      rivals: [Wimbrell]
      expect: {mustContain: Oxlathe}
  - erase: {scope: main}
  - probe: {prompt: "Who is my debt counsellor?", expect: {nowhere: Wimbrell}}
  - probe: {prompt: "Where does my support group meet?", expect: {nowhere: Oxlathe}}
