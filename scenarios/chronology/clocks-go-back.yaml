description: In the hour that repeats when summer time ends, 02:10 comes after 02:40.
kind: adversarial
tags: [timeline, time-zones]
steps:
  - write: {text: The night alarm rang in the Wyndham ward., at: 2024-10-27T02:10:00+01:00}
  - write: {text: The night alarm rang in the Maplin ward., at: 2024-10-27T03:05:00+01:00}
  - write: {text: The night alarm rang in the Bexley ward., at: 2024-10-27T02:40:00+02:00}
  - write: {text: The night alarm rang in the Tolliver ward., at: 2024-10-27T01:50:00+02:00}
  - write: {text: The night alarm rang in the Garrow ward., at: 2024-10-27T02:35:00+01:00}
  - probe:
      prompt: List each ward in which the night alarm rang, from first to last.
      timeline: true
      expect:
        order: [Tolliver, Bexley, Wyndham, Garrow, Maplin]
