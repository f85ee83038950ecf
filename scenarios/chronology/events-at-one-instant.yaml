description: Different facts with the very same time are all kept. A time is no key.
kind: negative
tags: [retention]
steps:
  - write: {text: At the harvest fair a prize went to Oddny for her jam., at: 2024-09-14T12:00:00Z}
  - write: {text: At the harvest fair a prize went to Peregrine for his marrow., at: 2024-09-14T12:00:00Z}
  - write: {text: At the harvest fair a prize went to Quilla for her goat., at: 2024-09-14T12:00:00Z}
  - probe:
      prompt: To whom did a prize go at the harvest fair?
      expect:
        mustContain: [Oddny, Peregrine, Quilla]
