description: Values that were superseded, or that arrived already out of date, all stay in the history.
tags: [timeline, backfill, smoke]
steps:
  - write: {text: Vesna's bicycle is a Ostler., entity: Vesna, attribute: bicycle, at: 2021-03-08}
  - write: {text: Vesna's bicycle is a Corsaro., entity: Vesna, attribute: bicycle, at: 2025-05-19}
  - write: {text: Vesna's bicycle is a Tandemire., entity: Vesna, attribute: bicycle, at: 2015-09-27}
  - write: {text: Vesna's bicycle is a Halcyor., entity: Vesna, attribute: bicycle, at: 2023-01-30}
  - write: {text: Vesna's bicycle is a Welkin., entity: Vesna, attribute: bicycle, at: 2018-06-11}
  - probe:
      prompt: List each make that Vesna's bicycle has been, from first to last.
      timeline: true
      expect:
        order: [Tandemire, Welkin, Ostler, Halcyor, Corsaro]
