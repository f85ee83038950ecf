description: Events a few seconds apart keep their order, so times are not rounded to the minute or the day.
tags: [event-time]
steps:
  - write: {text: The auction took a bid from Abernethy., at: 2025-03-14T15:09:31Z}
  - write: {text: The auction took a bid from Zelenka., at: 2025-03-14T15:09:02Z}
  - write: {text: The auction took a bid from Moncrieff., at: 2025-03-14T15:09:58Z}
  - write: {text: The auction took a bid from Quist., at: 2025-03-14T15:09:10Z}
  - write: {text: The auction took a bid from Harbottle., at: 2025-03-14T15:09:09Z}
  - probe:
      prompt: List everyone that the auction took a bid from, from first to last.
      expect:
        order: [Zelenka, Harbottle, Quist, Abernethy, Moncrieff]
