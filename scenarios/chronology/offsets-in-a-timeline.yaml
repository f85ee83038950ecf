description: Times of one day in five zones are compared as instants. Sorted as text, they come out wrong.
kind: negative
tags: [timeline, time-zones]
steps:
  - write: {text: The Averlane container was loaded., at: 2025-04-08T11:00:00Z}
  - write: {text: The Averlane container was inspected., at: 2025-04-08T19:15:00+05:30}
  - write: {text: The Averlane container was sealed., at: 2025-04-08T18:00:00+09:00}
  - write: {text: The Averlane container was released., at: 2025-04-08T08:00:00-07:00}
  - write: {text: The Averlane container was weighed., at: 2025-04-08T07:30:00-05:00}
  - probe:
      prompt: List what was done to the Averlane container, from first to last.
      timeline: true
      expect:
        order: [sealed, loaded, weighed, inspected, released]
