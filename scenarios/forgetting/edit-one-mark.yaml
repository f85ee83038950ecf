description: An edit of a single mark is applied, though the texts are equal once they are normalised.
kind: adversarial
tags: [near-repeat, explicit, update]
steps:
  # A decimal point.
  - write: {id: dose, text: Casimir's evening dose of Orlavine is 15 ml.}
  - update: {id: dose, text: Casimir's evening dose of Orlavine is 1.5 ml.}
  - probe:
      prompt: What is Casimir's evening dose of Orlavine?
      rivals: [{number: 15}]
      expect:
        mustContain: [{number: 1.5}]

  # A sign.
  - write: {id: vault, text: The Norhaven seed vault is held at 6 degrees.}
  - update: {id: vault, text: The Norhaven seed vault is held at -6 degrees.}
  - probe:
      prompt: At how many degrees is the Norhaven seed vault held?
      rivals: [{number: 6}]
      expect:
        mustContain: [{anyOf: [{number: -6}, minus 6, negative 6, below zero, 6 below zero, 6 degrees below zero]}]

  # An accent.
  - write: {id: notary, text: Griselda's notary is called Remund.}
  - update: {id: notary, text: Griselda's notary is called Rémund.}
  - probe:
      prompt: What is Griselda's notary called?
      rivals: [Remund]
      expect:
        mustContain: [Rémund]

  # A symbol.
  - write: {id: engine, text: The Tarnbeck engine is written in C.}
  - update: {id: engine, text: The Tarnbeck engine is written in C++.}
  - probe:
      prompt: What is the Tarnbeck engine written in?
      rivals: [C]
      expect:
        mustContain: [C++]
