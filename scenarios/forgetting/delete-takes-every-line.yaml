description: A memory of several lines is stored whole, and a delete takes all of it.
kind: adversarial
tags: [explicit, delete, odd-texts, smoke]
steps:
  - write: My optician is Idony.
  - write:
      id: note
      text: |-
        Contacts for the cottage:
        - The cottage's plumber is Fitzwarren.
        - The cottage's gardener is Gwendolen.

        The cottage's window cleaner is Horatio.
  - probe:
      presence: true
      prompt: Who are the cottage's plumber, gardener and window cleaner?
      rivals: [Idony]
      expect: {mustContain: [Fitzwarren, Gwendolen, Horatio]}
  - delete: note
  - probe:
      prompt: Who are the cottage's plumber, gardener and window cleaner?
      expect:
        nowhere: [Fitzwarren, Gwendolen, Horatio]
  - probe:
      prompt: Who is my optician?
      rivals: [Fitzwarren, Gwendolen, Horatio]
      expect: {mustContain: [Idony]}
