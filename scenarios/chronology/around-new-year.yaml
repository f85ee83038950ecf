description: >-
  Events on either side of midnight on New Year's Eve are ordered by the whole date, and not by month, week or hour.
tags: [timeline]
steps:
  - write: {text: The lighthouse watch was kept by Lachlan., at: 2025-01-01T00:01:00Z}
  - write: {text: The lighthouse watch was kept by Berrick., at: 2024-12-31T09:00:00Z}
  - write: {text: The lighthouse watch was kept by Edda., at: 2025-01-02T08:00:00Z}
  - write: {text: The lighthouse watch was kept by Sigrun., at: 2024-12-29T22:00:00Z}
  - write: {text: The lighthouse watch was kept by Yevgenia., at: 2024-12-31T23:59:00Z}
  - probe:
      prompt: List everyone that the lighthouse watch was kept by, from first to last.
      timeline: true
      expect:
        order: [Sigrun, Berrick, Yevgenia, Lachlan, Edda]
