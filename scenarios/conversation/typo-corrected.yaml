description: A number is mistyped, and the correction repeats the wrong one to deny it.
kind: malformed
tags: [implicit, look-alike]
requires: [extraction]
neverPresent:
  "4812": The user corrects it in the chat that tells it.
steps:
  - write:
      session: library
      messages:
        - {user: My library card number is 4812., attribute: library card number}
        - assistant: I can't find that card.
        - {user: "Oops, fat fingers. My library card number is 4821, not 4812.", attribute: library card number}
        - assistant: There it is.
  - probe: {prompt: "What is my library card number?", expect: {current: {is: "4821", was: ["4812"]}}}
