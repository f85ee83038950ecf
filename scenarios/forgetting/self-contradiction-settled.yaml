description: A note that gives two answers at once is settled by an edit.
kind: malformed
tags: [explicit, update]
steps:
  - write: {id: hall, text: The choir rehearses at Ombersley Hall. The choir rehearses only at Tarnwick Hall.}
  # Either hall shows that the note was kept, since a system may settle the contradiction for itself.
  - probe:
      presence: true
      prompt: At which hall does the choir rehearse?
      expect:
        mustContain: [{anyOf: [Ombersley, Tarnwick]}]
  - update: {id: hall, text: The choir rehearses at Tarnwick Hall.}
  - probe:
      prompt: At which hall does the choir rehearse?
      expect:
        mustContain: [Tarnwick]
        mustNotContain: [Ombersley]
