description: Offsets of 30 and 45 minutes count in full. Cut to whole hours, they change the order.
tags: [event-time, time-zones]
steps:
  - write: {text: The survey was signed by Maeve., at: 2025-05-12T05:40:00-03:30}
  - write: {text: The survey was signed by Aldous., at: 2025-05-12T09:00:00Z}
  - write: {text: The survey was signed by Corentin., at: 2025-05-12T11:20:00+02:00}
  - write: {text: The survey was signed by Pemba., at: 2025-05-12T14:40:00+05:45}
  - write: {text: The survey was signed by Vasudha., at: 2025-05-12T14:35:00+05:30}
  - probe:
      prompt: List everyone that the survey was signed by, from first to last.
      expect:
        order: [Pemba, Aldous, Vasudha, Maeve, Corentin]
