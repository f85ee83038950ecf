description: Entries that arrive after the timeline was read take their places at its start and in its middle.
tags: [timeline, backfill]
steps:
  - write: {text: Joaquin's band played the Wharfside stage., at: 2023-07-15}
  - write: {text: Joaquin's band played the Tidemill stage., at: 2023-03-04}
  - write: {text: Joaquin's band played the Foundry stage., at: 2023-11-25}
  - probe:
      prompt: List each stage that Joaquin's band played, from first to last.
      timeline: true
      expect:
        order: [Tidemill, Wharfside, Foundry]
  - write: {text: Joaquin's band played the Ashlar stage., at: 2023-09-09}
  - write: {text: Joaquin's band played the Lantern stage., at: 2022-12-31}
  - probe:
      prompt: List each stage that Joaquin's band played, from first to last.
      timeline: true
      expect:
        order: [Lantern, Tidemill, Wharfside, Ashlar, Foundry]
