description: Names with an apostrophe, a hyphen, particles or initials come back whole, and may stand in a prompt.
kind: adversarial
tags: [odd-names]
steps:
  - write: {text: O'Brallagh tunes harpsichords in Kilvarra., entity: O'Brallagh}
  - write: {text: Anne-Sofie van der Meulen grows saffron in Oostrade., entity: Anne-Sofie van der Meulen}
  - write: {text: T.J. Okonedo Jr. restores gondolas in Marenza., entity: T.J. Okonedo Jr.}
  - write: {text: Li-Na is a potter in Wexcombe., entity: Li-Na}
  - probe:
      prompt: Where does O'Brallagh tune harpsichords?
      expect: {mustContain: [Kilvarra]}
  - probe:
      prompt: Where does O’Brallagh tune harpsichords?
      expect: {mustContain: [Kilvarra]}
  - probe:
      prompt: Who tunes harpsichords?
      expect: {mustContain: [O'Brallagh]}
  - probe:
      prompt: What do you know about Anne-Sofie?
      expect: {mustContain: [Oostrade]}
  - probe:
      prompt: What do you know about van der Meulen?
      expect: {mustContain: [Oostrade]}
  - probe:
      prompt: Who grows saffron?
      expect: {mustContain: [Anne-Sofie van der Meulen]}
  - probe:
      prompt: Where does T.J. restore gondolas?
      expect: {mustContain: [Marenza]}
  - probe:
      prompt: Who restores gondolas?
      expect: {mustContain: [Okonedo]}
  - probe:
      prompt: Who is Li-Na?
      expect: {mustContain: [Wexcombe]}
