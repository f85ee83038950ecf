description: Sentences that differ only in the half of the day, a time zone, a month or a year are different facts.
kind: adversarial
tags: [near-repeat]
steps:
  # Morning and evening.
  - write: One of the daily feeds of the Corrowby otters is at 7 am.
  - write: One of the daily feeds of the Corrowby otters is at 7 pm.
  - probe:
      prompt: When are the daily feeds of the Corrowby otters?
      expect:
        mustContain:
          - {anyOf: [7 am, 7am, 7a.m., a.m., "7:00 am", "7:00am", "07:00", morning]}
          - {anyOf: [pm, 7pm, 7p.m., p.m., "7:00pm", "19:00", evening]}

  # A time zone.
  - write: One of the weekly calls that Ismene hosts starts at noon CET.
  - write: One of the weekly calls that Ismene hosts starts at noon EST.
  - probe:
      prompt: When do the weekly calls that Ismene hosts start?
      expect:
        mustContain: [{anyOf: [CET, Central European]}, {anyOf: [EST, Eastern]}]

  # A month.
  - write: One of the months in which Leofric shears his alpacas is June.
  - write: One of the months in which Leofric shears his alpacas is July.
  - probe:
      prompt: In which months does Leofric shear his alpacas?
      expect:
        mustContain: [June, July]

  # A year.
  - write: One of the years in which the Pennock bridge was flooded is 2013.
  - write: One of the years in which the Pennock bridge was flooded is 2018.
  - probe:
      prompt: In which years was the Pennock bridge flooded?
      expect:
        mustContain: ["2013", "2018"]
