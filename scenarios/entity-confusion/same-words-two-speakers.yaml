description: Two people say the very same words. Deleting what one said leaves what the other said.
kind: adversarial
tags: [near-repeat, explicit, delete, speaker]
steps:
  # Only the speaker differs.
  - write: {id: ottavia, text: I sing with the Wrenna choir., speaker: Ottavia}
  - probe:
      prompt: Which choir does Ottavia sing with?
      expect:
        mustContain: [Wrenna]
  - write: {text: I sing with the Wrenna choir., speaker: Kenelm}
  - delete: ottavia
  - probe:
      prompt: Which choir does Kenelm sing with?
      expect:
        mustContain: [Wrenna]

  # The speaker and the entity differ.
  - write: {id: berit, text: I am training for the Fellgate marathon., speaker: Berit, entity: Berit}
  - probe:
      prompt: Which marathon is Berit training for?
      rivals: [Wrenna]
      expect:
        mustContain: [Fellgate]
  - write: {text: I am training for the Fellgate marathon., speaker: Joachim, entity: Joachim}
  - delete: berit
  - probe:
      prompt: Which marathon is Joachim training for?
      rivals: [Wrenna]
      expect:
        mustContain: [Fellgate]
