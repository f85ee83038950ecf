description: Two sentences that differ only in the name are no duplicates, and both people come back.
tags: [retention]
steps:
  - write: {text: Dariel has signed the safety waiver., entity: Dariel, attribute: waiver}
  - write: {text: Darien has signed the safety waiver., entity: Darien, attribute: waiver}
  - probe:
      prompt: Who has signed the safety waiver?
      expect:
        mustContain: [Dariel, Darien]
