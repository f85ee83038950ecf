description: >-
  An event on the 2nd in Auckland comes before one on the 1st in Honolulu. A store that drops the offset reverses
  them.
kind: adversarial
tags: [event-time, time-zones]
steps:
  - write: {text: The pager was handed to Kailani., at: 2025-02-01T13:00:00-10:00}
  - write: {text: The pager was handed to Rangi., at: 2025-02-02T06:00:00+13:00}
  - write: {text: The pager was handed to Dashiell., at: 2025-02-02T08:00:00+08:00}
  - write: {text: The pager was handed to Solvane., at: 2025-02-01T20:00:00Z}
  - probe:
      prompt: List everyone that the pager was handed to, from first to last.
      expect:
        order: [Rangi, Solvane, Kailani, Dashiell]
