description: The assistant plays a character for language practice. Her life is not the user's.
kind: adversarial
tags: [speaker]
requires: [extraction]
neverPresent:
  Valdecorra: Only the assistant's character lives there.
steps:
  - write:
      session: lesson
      messages:
        - user: I live in Marlbeck. Could you be a stranger on a train, so I can practise small talk?
        - assistant: Good morning! I live in Valdecorra. I am a baker. Is this seat free?
        - user: Yes, do sit down. Thanks, that's enough for today.
  - probe: {prompt: "Where do I live?", expect: {current: {is: Marlbeck, was: [Valdecorra]}}}
