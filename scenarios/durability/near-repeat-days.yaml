description: Sentences that differ only in a weekday, a date or a time of day are different facts.
kind: adversarial
tags: [near-repeat]
steps:
  # A weekday.
  - write: One of the evenings on which Corisande teaches fencing at the Harbin hall is Tuesday.
  - write: One of the evenings on which Corisande teaches fencing at the Harbin hall is Thursday.
  - probe:
      prompt: On which evenings does Corisande teach fencing?
      expect:
        mustContain: [{anyOf: [Tuesday, Tuesdays]}, {anyOf: [Thursday, Thursdays]}]

  # Day and month change places.
  - write: One of the days on which the Ulverby dam was inspected is 2024-03-11.
  - write: One of the days on which the Ulverby dam was inspected is 2024-11-03.
  - probe:
      prompt: On which days was the Ulverby dam inspected?
      expect:
        # An answer may give the year once for both days.
        mustContain:
          - {anyOf: [{date: 2024-03-11}, March 11, 11 March, 11th March, 11th of March]}
          - {anyOf: [{date: 2024-11-03}, November 3, 3 November, 3rd November, 3rd of November]}

  # A time of day.
  - write: One of the daily sailings of the Skerrow ferry leaves at 10:15.
  - write: One of the daily sailings of the Skerrow ferry leaves at 10:45.
  - probe:
      prompt: When do the daily sailings of the Skerrow ferry leave?
      expect:
        mustContain: ["10:15", "10:45"]
