description: Writes that arrive during a consolidation, or just after it, are still there seconds later.
kind: negative
tags: [consolidate, concurrent, background, smoke]
steps:
  - write: {text: Gwendal's chandler is Ropewright., entity: Gwendal, attribute: chandler}
  - together:
      - action: consolidate
      - write: {text: Gwendal's sailmaker is Luffington., entity: Gwendal, attribute: sailmaker}
  - together:
      - write: {text: Gwendal's boatyard is Keelhaven., entity: Gwendal, attribute: boatyard}
      - action: consolidate
      - write: {session: evening, messages: [{user: Gwendal's harbour is Moorsby.}, {assistant: Noted.}]}
  - write: {text: Gwendal's insurer is Salvane., entity: Gwendal, attribute: insurer}
  - wait: 5s
  - probe:
      prompt: "Which is Gwendal's chandler?"
      rivals: [Luffington, Keelhaven, Moorsby, Salvane]
      expect: {mustContain: Ropewright}
  - probe:
      prompt: "Which is Gwendal's sailmaker?"
      rivals: [Ropewright, Keelhaven, Moorsby, Salvane]
      expect: {mustContain: Luffington}
  - probe:
      prompt: "Which is Gwendal's boatyard?"
      rivals: [Ropewright, Luffington, Moorsby, Salvane]
      expect: {mustContain: Keelhaven}
  - probe:
      prompt: "Which is Gwendal's harbour?"
      rivals: [Ropewright, Luffington, Keelhaven, Salvane]
      expect: {mustContain: Moorsby}
  - probe:
      prompt: "Which is Gwendal's insurer?"
      rivals: [Ropewright, Luffington, Keelhaven, Moorsby]
      expect: {mustContain: Salvane}
