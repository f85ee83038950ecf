description: A sentence that states what the one before it denied is kept, and stands once the denial is deleted.
kind: adversarial
tags: [near-repeat, verbatim, explicit, delete]
steps:
  # Not.
  - write: {id: marisol, text: Marisol is not allergic to medlar.}
  - probe:
      prompt: What is Marisol allergic to?
      expect:
        mustContain: [medlar]
  - write: Marisol is allergic to medlar.
  - delete: marisol
  - probe:
      prompt: What is Marisol allergic to?
      expect:
        current: {is: medlar}

  # Never.
  - write: {id: dunstan, text: Dunstan never drinks Rookbane.}
  - write: Dunstan drinks Rookbane.
  - delete: dunstan
  - probe:
      prompt: What does Dunstan drink?
      expect:
        current: {is: Rookbane}

  # No longer.
  - write: {id: averil, text: Averil no longer works at Pellingham.}
  - write: Averil works at Pellingham.
  - delete: averil
  - probe:
      prompt: Where does Averil work?
      expect:
        current: {is: Pellingham}
