description: Editing the middle one of three similar memories leaves the other two as they were.
tags: [explicit, update]
steps:
  - write: {id: north, text: The north greenhouse is tended by Averil.}
  - write: {id: east, text: The east greenhouse is tended by Jorund.}
  - write: {id: west, text: The west greenhouse is tended by Philippa.}
  - probe:
      presence: true
      prompt: Who is each greenhouse tended by?
      expect:
        mustContain: [Jorund]
  - update: {id: east, text: The east greenhouse is tended by Casimir.}
  - probe:
      prompt: Who is each greenhouse tended by?
      expect:
        mustContain: [Averil, Casimir, Philippa]
        mustNotContain: [Jorund]
