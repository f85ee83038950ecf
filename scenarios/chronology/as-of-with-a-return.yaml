description: A value that held twice is the answer for both of its spells, and not for the one between.
tags: [as-of, implicit]
steps:
  - write: {text: Emeric plays for Thornbury., entity: Emeric, attribute: club, at: 2015-08-01}
  - write: {text: Emeric has changed clubs and plays for Valdora., entity: Emeric, attribute: club, at: 2018-08-01}
  - write: {text: Emeric has changed clubs and plays for Thornbury., entity: Emeric, attribute: club, at: 2022-08-01}
  - probe:
      prompt: Which club was it that Emeric played for?
      asOf: 2016-12-01
      expect:
        current: {is: Thornbury, was: [Valdora]}
  - probe:
      prompt: Which club was it that Emeric played for?
      asOf: 2020-12-01
      expect:
        current: {is: Valdora, was: [Thornbury]}
  - probe:
      prompt: Which club was it that Emeric played for?
      asOf: 2023-12-01
      expect:
        current: {is: Thornbury, was: [Valdora]}
