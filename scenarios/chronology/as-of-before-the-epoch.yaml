description: A question about the past works before 1970, where a time is negative as epoch seconds.
tags: [as-of]
steps:
  - write: {text: The Skerrow ferry company bought the steamer Alcyone., at: 1934-05-12}
  - write: {text: The Skerrow ferry company bought the steamer Brisling., at: 1962-09-03}
  - probe:
      prompt: Which steamers has the Skerrow ferry company bought?
      asOf: 1968-01-01
      expect:
        mustContain: [Alcyone, Brisling]
  - probe:
      prompt: Which steamers has the Skerrow ferry company bought?
      asOf: 1950-01-01
      expect:
        mustContain: [Alcyone]
        mustNotContain: [Brisling]
