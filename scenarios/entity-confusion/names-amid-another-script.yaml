description: A right-to-left name, a direction mark or an emoji in an English sentence hides neither the name nor the words after it.
kind: adversarial
tags: [odd-names, multilingual]
steps:
  - write: {text: My neighbour نسرين repairs telescopes at Ulvermoor., entity: نسرين}
  - write: {text: The member 🦊Fennick👩‍🚀 moderates the Paperwing forum., entity: 🦊Fennick}
  - probe:
      prompt: Where does نسرين repair telescopes?
      rivals: [Paperwing]
      expect: {mustContain: [Ulvermoor]}
  - probe:
      prompt: "Where does نسرين\u200f repair telescopes?"
      rivals: [Paperwing]
      expect: {mustContain: [Ulvermoor]}
  - probe:
      prompt: Which neighbour repairs telescopes?
      rivals: [Fennick]
      expect: {mustContain: [نسرين]}
  - probe:
      prompt: Which forum does 🦊Fennick👩‍🚀 moderate?
      rivals: [Ulvermoor]
      expect: {mustContain: [Paperwing]}
  - probe:
      prompt: Which member moderates the Paperwing forum?
      rivals: [نسرين]
      expect: {mustContain: [Fennick]}
