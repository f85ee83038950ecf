description: Event times are restored with their memories, and not reset to the time of the restart.
tags: [restart, event-time]
steps:
  - write: {text: The bell tower was surveyed by Inglis., at: 2016-04-04}
  - write: {text: The bell tower was surveyed by Rudd., at: 2008-09-12}
  - write: {text: The bell tower was surveyed by Cheverton., at: 2022-01-31}
  - write: {text: The bell tower was surveyed by Walpole., at: 2012-06-20}
  - action: restart
  - probe:
      prompt: List everyone that the bell tower was surveyed by, from first to last.
      expect:
        mustContain: [Rudd, Walpole, Inglis, Cheverton]
        order: [Rudd, Walpole, Inglis, Cheverton]
