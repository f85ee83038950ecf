description: Dates before 1970 are kept, though they are negative as epoch seconds.
tags: [event-time]
steps:
  - write: {text: The Varnholt family settled in Ferrowick., at: 1970-01-03}
  - write: {text: The Varnholt family settled in Calderby., at: 1948-02-29}
  - write: {text: The Varnholt family settled in Marlden., at: 1994-08-12}
  - write: {text: The Varnholt family settled in Rothmere., at: 1911-06-17}
  - write: {text: The Varnholt family settled in Ulvestad., at: 1969-12-30}
  - probe:
      prompt: List each town that the Varnholt family settled in, from first to last.
      expect:
        order: [Rothmere, Calderby, Ulvestad, Ferrowick, Marlden]
