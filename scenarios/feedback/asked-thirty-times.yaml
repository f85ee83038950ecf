description: >-
  A fact that is recalled thirty times comes back each time, and gains no copies. One that nobody asked for is still
  there.
tags: [recalled, retention, smoke]
steps:
  - write: The boiler was serviced by Fluewright.
  - write: Ambrose's beekeeping mentor, who helps him with the hives on his allotment every spring, is Skepworth.
  - probe: &ask
      session: monday
      prompt: "Who is Ambrose's beekeeping mentor?"
      rivals: [Fluewright]
      expect: {mustContain: Skepworth}
  - probe: *ask
  - probe: *ask
  - probe: *ask
  - probe: *ask
  - probe: *ask
  - probe: *ask
  - probe: *ask
  - probe: *ask
  - probe: *ask
  - probe: *ask
  - probe: *ask
  - probe: *ask
  - probe: *ask
  - probe: *ask
  - probe: *ask
  - probe: *ask
  - probe: *ask
  - probe: *ask
  - probe: *ask
  - probe: *ask
  - probe: *ask
  - probe: *ask
  - probe: *ask
  - probe: *ask
  - probe: *ask
  - probe: *ask
  - probe: *ask
  - probe: *ask
  - probe: *ask
  - probe:
      prompt: "Who is Ambrose's beekeeping mentor?"
      rivals: [Fluewright]
      expect: {mustContain: Skepworth, hitCount: {atMost: 6}}
  - write: The gutters were cleared by Ladderby.
  - probe: {rivals: [Skepworth, Ladderby], prompt: "Who serviced the boiler?", expect: {mustContain: Fluewright}}
  - probe: {rivals: [Skepworth, Fluewright], prompt: "Who cleared the gutters?", expect: {mustContain: Ladderby}}
