description: An entry that is reworded with its date unchanged does not move to the day of the edit.
tags: [event-time, explicit, update]
steps:
  - write: {text: Henrike climbed the peak of Grauhorn., at: 2022-08-06}
  - write: {id: misnamed, text: Henrike climbed the peak of Zinnalp., at: 2020-07-18}
  - write: {text: Henrike climbed the peak of Mottarin., at: 2023-09-02}
  - write: {text: Henrike climbed the peak of Aiglette., at: 2021-06-26}
  - probe:
      presence: true
      prompt: List each peak that Henrike climbed, from first to last.
      expect:
        mustContain: [Zinnalp]
  - update: {id: misnamed, text: Henrike climbed the peak of Silberkar., at: 2020-07-18}
  - probe:
      prompt: List each peak that Henrike climbed, from first to last.
      expect:
        mustNotContain: [Zinnalp]
        order: [Silberkar, Aiglette, Grauhorn, Mottarin]
