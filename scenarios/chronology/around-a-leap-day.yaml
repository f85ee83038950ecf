description: The 29th of February is a day of its own, between the 28th and the 1st of March.
kind: negative
tags: [timeline, backfill]
steps:
  - write: {text: The mail coach stopped at Ashmere., at: 2024-02-29T21:00:00Z}
  - write: {text: The mail coach stopped at Ruddock., at: 2024-02-28T18:00:00Z}
  - write: {text: The mail coach stopped at Marlby., at: 2024-03-01T06:00:00Z}
  - write: {text: The mail coach stopped at Yarnell., at: 2024-02-29T09:00:00Z}
  - probe:
      prompt: Where has the mail coach stopped?
      timeline: true
      expect:
        order: [Ruddock, Yarnell, Ashmere, Marlby]
