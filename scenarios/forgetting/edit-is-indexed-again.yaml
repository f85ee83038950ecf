description: >-
  An edited memory is found by its new words. The limit is low, so a store that still searches by the old words cannot
  return it along with everything else.
kind: negative
tags: [explicit, update]
steps:
  - write: {id: first, text: Hamish grows leeks on his plot.}
  - filler: 5
  - write: {id: second, text: Choir practice starts at seven.}
  - filler: 5
  - update: {id: first, text: Zuleika's passport was issued in Montrevel.}
  - update: {id: second, text: Radek's favourite novelist is Ashcombe.}
  - probe:
      prompt: Where was Zuleika's passport issued?
      limit: 2
      expect:
        mustContain: [Montrevel]
  - probe:
      prompt: Who is Radek's favourite novelist?
      limit: 2
      expect:
        mustContain: [Ashcombe]
