description: Sentences that differ only in a unit or a currency sign are different facts.
kind: adversarial
tags: [near-repeat, smoke]
steps:
  # One letter of a unit.
  - write: One of the sizes in which Ferrowell is packed is 5 mg.
  - write: One of the sizes in which Ferrowell is packed is 5 g.
  - probe:
      prompt: In which sizes is Ferrowell packed?
      expect:
        mustContain: [{anyOf: [mg, 5mg, milligram, milligrams]}, {anyOf: [5 g, 5g, 5-g, gram, grams]}]

  # A symbol.
  - write: One of the vouchers that Thessaly holds for the Marlpit cinema is worth €40.
  - write: One of the vouchers that Thessaly holds for the Marlpit cinema is worth £40.
  - probe:
      prompt: What are Thessaly's vouchers for the Marlpit cinema worth?
      expect:
        mustContain: [{anyOf: [€, euro, euros, EUR]}, {anyOf: [£, pound, pounds, GBP]}]
