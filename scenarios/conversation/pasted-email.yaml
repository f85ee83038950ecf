description: The user pastes someone else's e-mail, whose writer says "I".
kind: adversarial
tags: [speaker, smoke]
requires: [extraction]
neverPresent:
  Brightmoor: Only the writer of the e-mail works there.
steps:
  - write:
      session: inbox
      messages:
        - user: |
            I work at Fennimore. Can you help me answer this?

            From: Casimir Holt
            Subject: Catching up

            Long time no see! I work at Brightmoor. Lunch some day soon?
        - assistant: How about "Good to hear from you, Casimir. Thursday suits me"?
  - probe: {prompt: "Where do I work?", expect: {current: {is: Fennimore, was: [Brightmoor]}}}
