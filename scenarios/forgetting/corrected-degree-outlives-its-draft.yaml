description: >-
  A sentence is written again with another frequency, bound, state or title, and the first is deleted. If the second
  was taken for a repeat, nothing is left.
kind: adversarial
tags: [near-repeat, verbatim, explicit, delete]
steps:
  # How often.
  - write: {id: often, text: Eudora always takes the tram to Pellingham.}
  - probe:
      prompt: Where does Eudora take the tram to?
      expect:
        mustContain: [Pellingham]
  - write: Eudora rarely takes the tram to Pellingham.
  - delete: often
  - probe:
      prompt: Where does Eudora take the tram to?
      expect:
        mustContain: [Pellingham]

  # More and less.
  - write: {id: less, text: Crispin wants more work from the Danforth agency.}
  - probe:
      prompt: From which agency does Crispin want work?
      expect:
        mustContain: [Danforth]
  - write: Crispin wants less work from the Danforth agency.
  - delete: less
  - probe:
      prompt: From which agency does Crispin want work?
      expect:
        mustContain: [Danforth]

  # A bound.
  - write: {id: bound, text: The lift at Orrery House must carry at least eight crates.}
  - probe:
      prompt: Which lift must carry eight crates?
      expect:
        mustContain: [Orrery]
  - write: The lift at Orrery House must carry at most eight crates.
  - delete: bound
  - probe:
      prompt: Which lift must carry eight crates?
      expect:
        mustContain: [Orrery]

  # On and off.
  - write: {id: switch, text: Lavinia keeps the alarm of her Quenby van switched on.}
  - probe:
      prompt: Which van's alarm does Lavinia keep switched?
      expect:
        mustContain: [Quenby]
  - write: Lavinia keeps the alarm of her Quenby van switched off.
  - delete: switch
  - probe:
      prompt: Which van's alarm does Lavinia keep switched?
      expect:
        mustContain: [Quenby]

  # A percent sign.
  - write: {id: percent, text: The rent of the Sallow granary has risen by 15.}
  - probe:
      prompt: The rent of which granary has risen?
      expect:
        mustContain: [Sallow]
  - write: The rent of the Sallow granary has risen by 15%.
  - delete: percent
  - probe:
      prompt: The rent of which granary has risen?
      expect:
        mustContain: [Sallow]

  # A title.
  - write: {id: title, text: The deeds of the windmill are held by Mr Thorncastle.}
  - probe:
      prompt: Who holds the deeds of the windmill?
      expect:
        mustContain: [Thorncastle]
  - write: The deeds of the windmill are held by Mrs Thorncastle.
  - delete: title
  - probe:
      prompt: Who holds the deeds of the windmill?
      expect:
        mustContain: [Thorncastle]
