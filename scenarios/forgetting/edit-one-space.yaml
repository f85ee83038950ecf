description: An edit that only removes or adds a space is applied, though the texts are equal without their spaces.
kind: adversarial
tags: [near-repeat, explicit, update, verbatim]
steps:
  - write: {id: shop, text: Idony's flower shop is called Fern Garrow.}
  - update: {id: shop, text: Idony's flower shop is called FernGarrow.}
  - probe:
      prompt: What is Idony's flower shop called?
      rivals: [Fern Garrow]
      expect:
        mustContain: [FernGarrow]

  - write: {id: tutor, text: Peregrine's violin tutor is called AnnaLind.}
  - update: {id: tutor, text: Peregrine's violin tutor is called Anna Lind.}
  - probe:
      prompt: What is Peregrine's violin tutor called?
      rivals: [AnnaLind, FernGarrow, Fern Garrow]
      expect:
        mustContain: [Anna Lind]
