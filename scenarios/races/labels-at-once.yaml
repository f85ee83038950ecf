description: Two notes are written at once, and then relabelled at once. Each has its own label both times.
tags: [concurrent, filter, relabel, explicit, update]
steps:
  - together:
      - write: {id: lift, text: The broken lift was reported by Hoistwell., metadata: {queue: new}}
      - write: {id: tap, text: The broken tap was reported by Dripstone., metadata: {queue: urgent}}
  - probe: {filter: {queue: new}, prompt: &who "Who reported what is broken?", expect: {mustContain: Hoistwell}}
  - probe: {filter: {queue: urgent}, prompt: *who, expect: {mustContain: Dripstone}}
  - together:
      - update: {id: lift, metadata: {queue: waiting}}
      - update: {id: tap, metadata: {queue: mended}}
  - probe: {filter: {queue: waiting}, prompt: *who, expect: {mustContain: Hoistwell, mustNotContain: Dripstone}}
  - probe: {filter: {queue: mended}, prompt: *who, expect: {mustContain: Dripstone, mustNotContain: Hoistwell}}
