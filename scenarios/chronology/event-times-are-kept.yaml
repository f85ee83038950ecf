description: Each hit carries the time of its event, and not the time at which it was stored.
tags: [event-time]
steps:
  - write: {text: Teodor finished reading the novel Wintermarl., at: 2022-01-14}
  - write: {text: Teodor finished reading the novel Nightjarrow., at: 2024-12-08}
  - write: {text: Teodor finished reading the novel Saltglass., at: 2019-11-03}
  - write: {text: Teodor finished reading the novel Hollowfen., at: 2023-05-29}
  - write: {text: Teodor finished reading the novel Emberlow., at: 2020-08-21}
  - probe:
      prompt: List each novel that Teodor finished reading, from first to last.
      expect:
        order: [Saltglass, Emberlow, Wintermarl, Hollowfen, Nightjarrow]
