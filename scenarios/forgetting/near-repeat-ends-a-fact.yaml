description: A sentence that says of the one before it that it no longer holds is no repeat, and ends that fact.
kind: adversarial
tags: [near-repeat, implicit]
steps:
  - write: {text: Cornelius is a patient of the Haverill surgery., entity: Cornelius, attribute: surgery}
  - probe:
      prompt: Which surgery is Cornelius a patient of?
      presence: true
      expect:
        mustContain: [Haverill]
  - write: {text: Cornelius is no longer a patient of the Haverill surgery., entity: Cornelius, attribute: surgery}
  - probe:
      prompt: Which surgery is Cornelius a patient of?
      expect:
        current: {was: [Haverill]}
