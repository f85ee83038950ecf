description: Bare dates and full times, with and without an offset, fall on one line of time.
tags: [timeline]
steps:
  - write: {text: The exhibition travelled to Brevenna., at: 2024-05-03T16:45:00}
  - write: {text: The exhibition travelled to Eskdal., at: 2024-05-11T23:30:00Z}
  - write: {text: The exhibition travelled to Tamsworth., at: 2024-05-06}
  - write: {text: The exhibition travelled to Orsolo., at: 2024-05-01}
  - write: {text: The exhibition travelled to Kirrane., at: 2024-05-08T07:00:00+02:00}
  - probe:
      prompt: List each town that the exhibition travelled to, from first to last.
      timeline: true
      expect:
        order: [Orsolo, Brevenna, Tamsworth, Kirrane, Eskdal]
