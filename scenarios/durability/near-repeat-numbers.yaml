description: Sentences that differ only in a number are different facts, and both come back.
kind: adversarial
tags: [near-repeat, smoke]
steps:
  # The same digits in another order.
  - write: One of the lockers that Ansgar rents at the Quillon baths is number 417.
  - write: One of the lockers that Ansgar rents at the Quillon baths is number 471.
  - probe:
      prompt: Which lockers does Ansgar rent at the Quillon baths?
      expect:
        mustContain: [417, 471]

  # A decimal point.
  - write: One of the lengths in which the Dovray chandlery sells rope is 2.5 metres.
  - write: One of the lengths in which the Dovray chandlery sells rope is 25 metres.
  - probe:
      prompt: In which lengths does the Dovray chandlery sell rope?
      expect:
        mustContain: [{number: 2.5}, {number: 25}]

  # A sign.
  - write: One of the points at which the Kelmscott sensor is calibrated is 18 degrees.
  - write: One of the points at which the Kelmscott sensor is calibrated is -18 degrees.
  - probe:
      prompt: At which points is the Kelmscott sensor calibrated?
      expect:
        mustContain:
          - {number: 18}
          - {anyOf: [{number: -18}, minus 18, negative 18, ±18, below zero]}
