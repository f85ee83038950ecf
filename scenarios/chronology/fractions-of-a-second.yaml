description: Events within one second keep their order, whether or not a time has a fraction or an offset.
kind: adversarial
tags: [timeline, time-zones]
steps:
  - write: {text: The quiz buzzer was pressed by Dacre., at: 2025-10-03T19:00:00.500Z}
  - write: {text: The quiz buzzer was pressed by Niven., at: 2025-10-03T19:00:00Z}
  - write: {text: The quiz buzzer was pressed by Kemble., at: 2025-10-03T14:00:00.750-05:00}
  - write: {text: The quiz buzzer was pressed by Strand., at: 2025-10-04T04:00:00.250+09:00}
  - probe:
      prompt: Who pressed the quiz buzzer, from first to last?
      timeline: true
      expect:
        order: [Niven, Strand, Dacre, Kemble]
