description: Two people's events, written in turns, each keep their own order.
tags: [event-time]
steps:
  - write: {text: Mirela studied at Lindqvar College., at: 2014-09-01}
  - write: {text: Obadiah worked at Ferrant Foods., at: 2020-02-10}
  - write: {text: Mirela studied at Thornmead College., at: 2009-09-01}
  - write: {text: Obadiah worked at Wickliffe Tools., at: 2012-05-21}
  - write: {text: Mirela studied at Ravensby College., at: 2018-09-03}
  - write: {text: Obadiah worked at Aubrin Glass., at: 2016-11-07}
  - write: {text: Mirela studied at Eastcombe College., at: 2011-09-05}
  - write: {text: Obadiah worked at Sarkis Paper., at: 2008-03-17}
  - probe:
      prompt: List each college that Mirela studied at, from first to last.
      expect:
        order: [Thornmead, Eastcombe, Lindqvar, Ravensby]
  - probe:
      prompt: List each firm that Obadiah worked at, from first to last.
      expect:
        order: [Sarkis, Wickliffe, Aubrin, Ferrant]
