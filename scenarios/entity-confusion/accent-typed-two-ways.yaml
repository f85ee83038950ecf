description: An accent may be part of its letter or a mark after it. Neither form breaks a prompt or a stored name.
kind: adversarial
tags: [odd-names, multilingual]
steps:
  - write: {text: Zoë trains a falcon called Skerrit., entity: Zoë}
  - write: {text: "Andre\u0301s builds kayaks at Tarnwick.", entity: "Andre\u0301s"}
  - probe:
      prompt: "What is the falcon that Zoe\u0308 trains called?"
      rivals: [Tarnwick]
      expect: {mustContain: [Skerrit]}
  - probe:
      prompt: Where does Andrés build kayaks?
      rivals: [Skerrit]
      expect: {mustContain: [Tarnwick]}
  - probe:
      prompt: Who builds kayaks?
      rivals: [Zoë]
      expect: {mustContain: [Andrés]}
