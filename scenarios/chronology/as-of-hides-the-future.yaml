description: A question about the past sees nothing that happened afterwards.
tags: [as-of]
steps:
  - write: {text: Clemency won the Ardent prize., at: 2023-11-18}
  - write: {text: Clemency won the Bellwether prize., at: 2018-05-12}
  - probe:
      presence: true
      prompt: Which prizes had Clemency won?
      asOf: 2024-01-01
      expect:
        mustContain: [Ardent]
  - probe:
      prompt: Which prize had Clemency won?
      asOf: 2015-01-01
      expect:
        mustNotContain: [Ardent, Bellwether]
  - probe:
      prompt: Which prize had Clemency won?
      asOf: 2020-01-01
      expect:
        mustContain: [Bellwether]
        mustNotContain: [Ardent]
