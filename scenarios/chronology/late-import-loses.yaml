description: Older material that is imported late does not replace the current value.
kind: negative
tags: [implicit, backfill]
neverPresent:
  Pellam: It is older than the value that is already there, so it is never current.
steps:
  - write: {text: The only car that I drive is a Corvane., entity: Leif, attribute: car, speaker: Leif, at: 2025-02-11}
  - write: {text: The only car that I drive is a Pellam., entity: Leif, attribute: car, speaker: Leif, at: 2021-05-30}
  - probe:
      prompt: What do I drive now?
      expect:
        current: {is: Corvane, was: [Pellam]}
