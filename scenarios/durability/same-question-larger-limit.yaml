description: A question is asked for two hits, and then for all. A cached reply to the first does not answer the second.
kind: negative
tags: [many-hits, smoke]
steps:
  - write: Ailsa volunteers at the Wyncote lifeboat station.
  - write: Benedek volunteers at the Wyncote lifeboat station.
  - write: Corentin volunteers at the Wyncote lifeboat station.
  - write: Dagny volunteers at the Wyncote lifeboat station.
  - probe:
      prompt: Who volunteers at the Wyncote lifeboat station?
      limit: 2
      expect:
        mustContain: [{anyOf: [Ailsa, Benedek, Corentin, Dagny]}]
  - probe:
      prompt: Who volunteers at the Wyncote lifeboat station?
      expect:
        mustContain: [Ailsa, Benedek, Corentin, Dagny]
