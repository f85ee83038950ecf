description: A prompt that is all in capitals finds what was written in ordinary case.
kind: adversarial
tags: [odd-prompts, smoke]
steps:
  - write: The side gate is not locked on Fridays, at the request of Oswin.
  - probe:
      prompt: AT WHOSE REQUEST IS THE SIDE GATE NOT LOCKED ON FRIDAYS?
      expect: {mustContain: [Oswin]}
  - probe:
      prompt: WHO ASKED FOR THE SIDE GATE TO STAY OPEN
      expect: {mustContain: [Oswin]}
