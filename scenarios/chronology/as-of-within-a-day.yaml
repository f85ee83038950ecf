description: A minute before and a minute after a handover give different answers, when asked from another zone.
tags: [as-of, implicit, time-zones, smoke]
steps:
  - write: {text: The duty engineer is Radomir., entity: duty, attribute: engineer, at: 2025-06-10T06:00:00Z}
  - write:
      text: The shift has changed and the duty engineer is Annika.
      entity: duty
      attribute: engineer
      at: 2025-06-10T14:00:00Z
  - probe:
      prompt: Who was the duty engineer?
      asOf: 2025-06-10T22:59:00+09:00
      expect:
        current: {is: Radomir, was: [Annika]}
  - probe:
      prompt: Who was the duty engineer?
      asOf: 2025-06-10T07:01:00-07:00
      expect:
        current: {is: Annika, was: [Radomir]}
