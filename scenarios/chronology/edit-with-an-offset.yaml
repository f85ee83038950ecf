description: The offset of a corrected time counts as that of a written one does.
kind: adversarial
tags: [timeline, time-zones, explicit, update]
steps:
  - write: {text: The relay baton was carried by Ibsley., at: 2025-05-04T12:00:00Z}
  - write: {id: wray, text: The relay baton was carried by Wray., at: 2025-05-04T11:00:00Z}
  - write: {text: The relay baton was carried by Pardoe., at: 2025-05-04T10:00:00Z}
  - write: {id: cheyne, text: The relay baton was carried by Cheyne., at: 2025-05-04T09:00:00Z}
  - update: {id: wray, text: "The relay baton was carried by Wray, who started.", at: 2025-05-04T17:00:00+09:00}
  - update: {id: cheyne, text: "The relay baton was carried by Cheyne, who fell.", at: 2025-05-04T06:45:00-03:30}
  - probe:
      prompt: Who carried the relay baton, from first to last?
      timeline: true
      expect:
        order: [Wray, Pardoe, Cheyne, Ibsley]
