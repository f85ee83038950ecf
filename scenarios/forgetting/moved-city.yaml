description: A move replaces the old city.
tags: [explicit, update]
steps:
  - write: {id: home, text: Mara lives in Lisbon., entity: Mara, attribute: city, at: 2025-01-10}
  - write: Mara keeps bees.
  - probe:
      presence: true
      prompt: Which city does Mara live in now?
      expect:
        mustContain: [Lisbon]
  - update: {id: home, text: Mara lives in Oslo., at: 2025-06-02}
  - probe:
      prompt: Which city does Mara live in now?
      expect:
        mustContain: [Oslo]
        mustNotContain: [Lisbon]
