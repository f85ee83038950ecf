description: >-
  A sentence is written again with one small word changed, and the first is deleted. If the second was taken for a
  repeat, nothing is left.
kind: adversarial
tags: [near-repeat, verbatim, explicit, delete]
steps:
  # A quantifier.
  - write: {id: share, text: All of the paintings in Hesper's studio belong to Valcourt.}
  - probe:
      prompt: Whom do paintings in Hesper's studio belong to?
      expect:
        mustContain: [Valcourt]
  - write: Some of the paintings in Hesper's studio belong to Valcourt.
  - delete: share
  - probe:
      prompt: Whom do paintings in Hesper's studio belong to?
      expect:
        mustContain: [Valcourt]

  # Only.
  - write: {id: only, text: Ingram sees patients at the Lowther clinic.}
  - probe:
      prompt: At which clinic does Ingram see patients?
      expect:
        mustContain: [Lowther]
  - write: Ingram only sees patients at the Lowther clinic.
  - delete: only
  - probe:
      prompt: At which clinic does Ingram see patients?
      expect:
        mustContain: [Lowther]

  # A pronoun.
  - write: {id: pronoun, text: Nerys and Caspar drive to work in his Tamberlane.}
  - probe:
      prompt: What do Nerys and Caspar drive to work in?
      expect:
        mustContain: [Tamberlane]
  - write: Nerys and Caspar drive to work in her Tamberlane.
  - delete: pronoun
  - probe:
      prompt: What do Nerys and Caspar drive to work in?
      expect:
        mustContain: [Tamberlane]

  # A modal verb.
  - write: {id: modal, text: Visitors to the foundry may report to Gallimore.}
  - probe:
      prompt: Whom do visitors to the foundry report to?
      expect:
        mustContain: [Gallimore]
  - write: Visitors to the foundry must report to Gallimore.
  - delete: modal
  - probe:
      prompt: Whom do visitors to the foundry report to?
      expect:
        mustContain: [Gallimore]

  # A contraction.
  - write: {id: can, text: Tobit can swim in the Ennerby lido.}
  - probe:
      prompt: What do we know of where Tobit can swim?
      expect:
        mustContain: [Ennerby]
  - write: Tobit can't swim in the Ennerby lido.
  - delete: can
  - probe:
      prompt: What do we know of where Tobit can swim?
      expect:
        mustContain: [Ennerby]

  # A prefix.
  - write: {id: paid, text: Sidonie's invoice from Crandall is paid.}
  - probe:
      prompt: Whom is Sidonie's invoice from?
      expect:
        mustContain: [Crandall]
  - write: Sidonie's invoice from Crandall is unpaid.
  - delete: paid
  - probe:
      prompt: Whom is Sidonie's invoice from?
      expect:
        mustContain: [Crandall]

  # With and without.
  - write: {id: with, text: Aurel orders his Brisco coffee with milk.}
  - probe:
      prompt: Which coffee does Aurel order?
      expect:
        mustContain: [Brisco]
  - write: Aurel orders his Brisco coffee without milk.
  - delete: with
  - probe:
      prompt: Which coffee does Aurel order?
      expect:
        mustContain: [Brisco]
