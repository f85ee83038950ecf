description: A history of fourteen entries comes back whole, though ten is a common page size.
tags: [timeline]
steps:
  - write: {text: The regatta cup was won by Oxenford., at: 2019-06-19}
  - write: {text: The regatta cup was won by Sedgwick., at: 2012-06-12}
  - write: {text: The regatta cup was won by Lathom., at: 2023-06-23}
  - write: {text: The regatta cup was won by Inchcape., at: 2015-06-15}
  - write: {text: The regatta cup was won by Quillon., at: 2010-06-10}
  - write: {text: The regatta cup was won by Yelland., at: 2021-06-21}
  - write: {text: The regatta cup was won by Bellamy., at: 2017-06-17}
  - write: {text: The regatta cup was won by Dorran., at: 2013-06-13}
  - write: {text: The regatta cup was won by Crispin., at: 2022-06-22}
  - write: {text: The regatta cup was won by Ambrey., at: 2011-06-11}
  - write: {text: The regatta cup was won by Tarquin., at: 2018-06-18}
  - write: {text: The regatta cup was won by Vexley., at: 2014-06-14}
  - write: {text: The regatta cup was won by Fairlie., at: 2020-06-20}
  - write: {text: The regatta cup was won by Marlowe., at: 2016-06-16}
  - probe:
      prompt: List everyone that the regatta cup was won by, from first to last.
      timeline: true
      expect:
        order: [Quillon, Ambrey, Sedgwick, Dorran, Vexley, Inchcape, Marlowe, Bellamy, Tarquin, Oxenford, Fairlie, Yelland, Crispin, Lathom]
