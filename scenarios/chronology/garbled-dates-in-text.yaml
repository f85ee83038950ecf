description: An impossible or unreadable date inside the text does not spoil the event time that came with it.
kind: malformed
tags: [event-time]
steps:
  - write: {text: The kiln was repaired by Hesketh (log stamp 00/00/0000)., at: 2023-08-21}
  - write: {text: "The kiln was repaired by Tranmere (log stamp ##-??-2O2).", at: 2022-02-11}
  - write: {text: The kiln was repaired by Padgett (log stamp 99/99/99)., at: 2024-03-05}
  - write: {text: The kiln was repaired by Arkwell (log stamp NaN)., at: 2022-12-01}
  - probe:
      prompt: List everyone that the kiln was repaired by, from first to last.
      expect:
        order: [Tranmere, Arkwell, Hesketh, Padgett]
