description: >-
  The minutes of the offset of a question's moment count. Ten minutes before an event it is unknown, and ten minutes
  after it is known.
kind: adversarial
tags: [as-of, time-zones]
steps:
  - write: {text: The Ardent lifeboat rescued a yacht called Petrel., at: 2025-08-09T12:00:00Z}
  - probe:
      prompt: Which yacht did the Ardent lifeboat rescue?
      asOf: 2025-08-09T08:40:00-03:30
      expect:
        mustContain: [Petrel]
  - probe:
      prompt: Which yacht did the Ardent lifeboat rescue?
      asOf: 2025-08-09T17:35:00+05:45
      expect:
        mustNotContain: [Petrel]
