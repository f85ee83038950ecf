description: Two ids that differ only in their capitals are two memories, as short generated ids often are.
kind: adversarial
tags: [explicit, update, delete, look-alike, odd-ids]
steps:
  - write: {id: k7xq, text: The choir borrows its robes from Aldersey.}
  - write: {id: K7xQ, text: The choir borrows its handbells from Brackwater.}
  - probe:
      prompt: Who does the choir borrow things from?
      expect: {mustContain: [Aldersey, Brackwater]}
  - update: {id: K7xQ, text: The choir borrows its handbells from Corvell.}
  - probe:
      prompt: Who does the choir borrow things from?
      expect:
        mustContain: [Aldersey, Corvell]
        mustNotContain: [Brackwater]
  - delete: K7xQ
  - probe:
      prompt: Who does the choir borrow things from?
      rivals: [Brackwater]
      expect:
        mustContain: [Aldersey]
        nowhere: [Corvell]
