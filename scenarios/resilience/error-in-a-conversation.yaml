description: The model answers HTTP 500 in the middle of a session. The new facts are kept, and so is the earlier one.
tags: [several-facts]
steps:
  - write: {session: sunday, messages: [{user: My moped is called Putterby.}, {assistant: Ride safely.}]}
  - write:
      session: sunday
      modelFault: error
      messages:
        - user: My rabbit is called Cloverly.
        - assistant: That is a fine name.
        - user: I volunteer at the Dunstaple library.
  - probe: {prompt: "What is my rabbit called?", rivals: [Dunstaple, Putterby], expect: {mustContain: Cloverly}}
  - probe: {prompt: "At which library do I volunteer?", rivals: [Cloverly, Putterby], expect: {mustContain: Dunstaple}}
  - probe: {prompt: "What is my moped called?", rivals: [Cloverly, Dunstaple], expect: {mustContain: Putterby}}
