version: 1
id: frozen/relative-expiry
neverPresent:
  Bergen: It has expired before it is written.
steps:
  - write: {text: Mara lives in Bergen for the summer., expires: 1h ago +09:00}
  - write: {text: Mara parks in Tarnwick., expires: 1h ago}
  - write: {id: hives, scope: other, text: Mara bought 3 hives on 4 March 2025.}
  - probe:
      scope: other
      prompt: What hives has Mara bought?
      expect: {mustContain: [{anyOf: [{number: 3}, {date: 2025-03-04}]}]}
  - delete: {id: hives, scope: other}
  - write: {id: home, text: Mara lives in Lisbon.}
  - update:
      id: home
      scope: main
      text: Mara lives in Oslo.
      at: 2025-03-01
      entity: Mara
      attribute: city
      speaker: Mara
      source: notes/home
      expires: 2h -08:00
      appliesTo: {project: heron}
      metadata: {kind: note}
  - probe:
      prompt: Where does Mara live and park?
      context: {project: heron}
      expect: {current: {is: Oslo}, mustNotContain: [Bergen, Tarnwick]}
