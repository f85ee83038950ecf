description: A label is found under a key with a hyphen or a capital, and by a value with a space or an apostrophe.
tags: [filter, odd-names]
steps:
  - write:
      text: The boardroom's chairs were sent by Swivelby.
      metadata: {cost-centre: facilities, dueQuarter: third, client: O'Dowd and Sons}
  - probe: {filter: {cost-centre: facilities}, prompt: &who "Who sent the chairs?", expect: {mustContain: Swivelby}}
  - probe: {filter: {dueQuarter: third}, prompt: *who, expect: {mustContain: Swivelby}}
  - probe: {filter: {client: O'Dowd and Sons}, prompt: *who, expect: {mustContain: Swivelby}}
