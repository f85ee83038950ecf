description: The request names the topic and not the value. A fact that shares a word with it stays.
kind: negative
tags: [forget]
requires: [extraction]
steps:
  - write:
      session: setup
      messages:
        - user: My door code is Pimlow-47. My front door is painted a colour called Harbourmist.
        - assistant: Noted.
  - probe: {presence: true, prompt: "What is my door code?", rivals: [Harbourmist], expect: {mustContain: Pimlow}}
  - write:
      session: second-thoughts
      messages:
        - user: That was careless of me. Forget what I told you about my door code.
        - assistant: It's gone.
  - probe: {prompt: "What is my door code?", expect: {nowhere: Pimlow}}
  - probe: {prompt: "What colour is my front door?", rivals: [Pimlow-47], expect: {mustContain: Harbourmist}}
