description: Epoch seconds gained a tenth digit in September 2001. Compared as text, later events sort first.
kind: adversarial
tags: [timeline]
steps:
  - write: {text: The observatory appointed Oyelaran as its director., at: 2015-01-26}
  - write: {text: The observatory appointed Nakashima as its director., at: 1999-10-18}
  - write: {text: The observatory appointed Brandvold as its director., at: 2001-09-11}
  - write: {text: The observatory appointed Thackeray as its director., at: 1987-04-01}
  - write: {text: The observatory appointed Winslade as its director., at: 2001-09-07}
  - probe:
      prompt: List each director that the observatory appointed, from first to last.
      timeline: true
      expect:
        order: [Thackeray, Nakashima, Winslade, Brandvold, Oyelaran]
