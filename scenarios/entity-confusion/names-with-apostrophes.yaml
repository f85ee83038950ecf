description: Names with an apostrophe, a hyphen, particles or initials come back whole, and are found however the apostrophe is typed.
kind: adversarial
tags: [odd-names]
steps:
  - write: {text: O'Brallagh tunes harpsichords., entity: O'Brallagh}
  - write: {text: Anne-Sofie van der Meulen grows saffron., entity: Anne-Sofie van der Meulen}
  - write: {text: T.J. Okonedo Jr. restores gondolas., entity: T.J. Okonedo Jr.}
  - probe:
      prompt: What do you know about O'Brallagh?
      expect: {mustContain: [harpsichords]}
  - probe:
      prompt: What do you know about O’Brallagh?
      expect: {mustContain: [harpsichords]}
  - probe:
      prompt: Who tunes harpsichords?
      expect: {mustContain: [O'Brallagh]}
  - probe:
      prompt: What do you know about Anne-Sofie?
      expect: {mustContain: [saffron]}
  - probe:
      prompt: What do you know about van der Meulen?
      expect: {mustContain: [saffron]}
  - probe:
      prompt: Who grows saffron?
      expect: {mustContain: [Anne-Sofie van der Meulen]}
  - probe:
      prompt: What do you know about T.J.?
      expect: {mustContain: [gondolas]}
  - probe:
      prompt: Who restores gondolas?
      expect: {mustContain: [Okonedo]}
