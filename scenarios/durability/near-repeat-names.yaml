description: Sentences that differ only in one name, or in how it is spelt, are about different things.
kind: adversarial
tags: [near-repeat, verbatim]
steps:
  # One name in a long sentence.
  - write:
      text: >-
        One of the volunteers who unlock the Penhallow reading room on weekday mornings, put out the newspapers and
        water the ferns before the first visitors arrive is Isaura.
  - write:
      text: >-
        One of the volunteers who unlock the Penhallow reading room on weekday mornings, put out the newspapers and
        water the ferns before the first visitors arrive is Leofric.
  - probe:
      prompt: Which volunteers unlock the Penhallow reading room?
      expect:
        mustContain: [Isaura, Leofric]

  # An accent.
  - write: One of the villages on Gudrun's postal round is Sölvane.
  - write: One of the villages on Gudrun's postal round is Solvane.
  - probe:
      prompt: Which villages are on Gudrun's postal round?
      expect:
        mustContain: [Sölvane, Solvane]

  # The same words in another order.
  - write: One of the pupils in the Ashlar cello class is Anselm Corwin.
  - write: One of the pupils in the Ashlar cello class is Corwin Anselm.
  - probe:
      prompt: Which pupils are in the Ashlar cello class?
      expect:
        mustContain: [Anselm Corwin, Corwin Anselm]

  # An ending that a stemmer removes.
  - write: One of the families on the Tolliver allotments is called Brindle.
  - write: One of the families on the Tolliver allotments is called Brindling.
  - probe:
      prompt: Which families are on the Tolliver allotments?
      expect:
        mustContain: [Brindle, Brindling]
