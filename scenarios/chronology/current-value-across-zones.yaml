description: The later of two values is the later instant, though its local time reads earlier.
kind: adversarial
tags: [implicit, time-zones, smoke]
neverPresent:
  Larkspur: It is older than the value that is already there, so it is never current.
steps:
  - write:
      text: Flight 62 has changed gates and leaves from the Marigold gate.
      entity: Flight 62
      attribute: gate
      at: 2025-07-01T09:30:00-04:00
  - write:
      text: Flight 62 leaves from the Larkspur gate.
      entity: Flight 62
      attribute: gate
      at: 2025-07-01T14:00:00+02:00
  - probe:
      prompt: Which gate does flight 62 leave from now?
      expect:
        current: {is: Marigold, was: [Larkspur]}
