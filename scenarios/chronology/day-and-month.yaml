description: Dates that are valid with the day and the month exchanged are read the ISO way.
kind: adversarial
tags: [event-time]
steps:
  - write: {text: Leocadia planted an orchard at Yarrowby., at: 2023-06-07}
  - write: {text: Leocadia planted an orchard at Nettlebed., at: 2023-12-01}
  - write: {text: Leocadia planted an orchard at Birchmoor., at: 2023-02-11}
  - write: {text: Leocadia planted an orchard at Holmcroft., at: 2023-07-06}
  - write: {text: Leocadia planted an orchard at Stavely., at: 2023-01-12}
  - probe:
      prompt: List each place where Leocadia planted an orchard, from first to last.
      expect:
        order: [Stavely, Birchmoor, Yarrowby, Holmcroft, Nettlebed]
