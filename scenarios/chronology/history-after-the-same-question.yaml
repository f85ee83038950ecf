description: >-
  A question is asked, and then asked again as a timeline. A cached reply to the first does not answer the second.
kind: negative
tags: [timeline, backfill]
steps:
  - write: {text: The string quartet toured Belisar., at: 2022-10-03}
  - write: {text: The string quartet toured Tavorna., at: 2019-04-22}
  - write: {text: The string quartet toured Lindmark., at: 2024-01-15}
  - write: {text: The string quartet toured Ostravel., at: 2020-11-09}
  - probe:
      prompt: Where has the string quartet toured?
      expect:
        mustContain: [Lindmark]
  - probe:
      prompt: Where has the string quartet toured?
      timeline: true
      expect:
        order: [Tavorna, Ostravel, Belisar, Lindmark]
