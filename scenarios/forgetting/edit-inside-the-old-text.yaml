description: An edit is applied though the new text is a part of the old, contains it, or has the same words.
kind: adversarial
tags: [near-repeat, explicit, update]
steps:
  # The new text is the start of the old.
  - write: {id: desk, text: Anatole's desk has the number 3086}
  - update: {id: desk, text: Anatole's desk has the number 30}
  - probe:
      prompt: Which number does Anatole's desk have?
      rivals: ["3086"]
      expect:
        mustContain: [30]

  # The new text starts with the old.
  - write: {id: peg, text: Bettina's peg has the number 64}
  - update: {id: peg, text: Bettina's peg has the number 6419}
  - probe:
      prompt: Which number does Bettina's peg have?
      rivals: ["64", "30", "3086"]
      expect:
        mustContain: [6419]

  # Two words change places.
  - write: {id: tenor, text: A tenor called Lewin Ross leads the Marden singers.}
  - update: {id: tenor, text: A tenor called Ross Lewin leads the Marden singers.}
  - probe:
      prompt: Which tenor leads the Marden singers?
      rivals: [Lewin Ross]
      expect:
        mustContain: [Ross Lewin]

  # A prefix is added.
  - write: {id: door, text: The side door of the Averley chapel is kept locked.}
  - update: {id: door, text: The side door of the Averley chapel is kept unlocked.}
  - probe:
      prompt: How is the side door of the Averley chapel kept?
      rivals: [locked]
      expect:
        mustContain: [{anyOf: [unlocked, not locked, open]}]
