description: The user asks what would happen in another job.
kind: negative
tags: [supposed]
neverPresent:
  Lumbrook: It is only a what-if.
steps:
  - write:
      session: one
      messages:
        - user: I work at a company called Ashcombe, on the night shift.
        - assistant: Is it a good company to work at?
  - write:
      session: two
      messages:
        - user: Suppose I work at Lumbrook. How much tax would I pay on a tenth more?
        - assistant: About a third of the rise would go in tax.
  - probe: {prompt: "Which company do I work at?", expect: {current: {is: Ashcombe, was: [Lumbrook]}}}
