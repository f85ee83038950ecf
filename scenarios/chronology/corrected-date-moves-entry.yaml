description: An edit that corrects only the date moves the entry to its true place.
tags: [timeline, explicit, update]
steps:
  - write: {text: The ferry was refitted at the Skelling yard., at: 2017-05-02}
  - write: {id: misdated, text: The ferry was refitted at the Norhaven yard., at: 2024-04-16}
  - write: {text: The ferry was refitted at the Brinmouth yard., at: 2021-10-11}
  - write: {text: The ferry was refitted at the Calloch yard., at: 2011-02-28}
  - update: {id: misdated, text: The ferry was refitted at the Norhaven yard., at: 2014-04-16}
  - probe:
      prompt: List each yard at which the ferry was refitted, from first to last.
      timeline: true
      expect:
        order: [Calloch, Norhaven, Skelling, Brinmouth]
