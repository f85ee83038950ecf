description: Sentences that differ only in a word which a search ignores are different facts.
kind: adversarial
tags: [near-repeat]
steps:
  # Before and after.
  - write: One of Isolde's daily doses of Veltrazine is taken before lunch.
  - write: One of Isolde's daily doses of Veltrazine is taken after lunch.
  - probe:
      prompt: When are Isolde's daily doses of Veltrazine taken?
      expect:
        mustContain: [{anyOf: [before, prior, pre-lunch]}, {anyOf: [after, following, post-lunch]}]

  # From and to.
  - write: One of the night buses at our stop runs from Harrowgill.
  - write: One of the night buses at our stop runs to Harrowgill.
  - probe:
      prompt: Which night buses run at our stop?
      expect:
        mustContain:
          - {anyOf: [from Harrowgill, from and to Harrowgill, from there, from it]}
          - {anyOf: [to Harrowgill, to and from Harrowgill, towards Harrowgill, to it, goes there]}

  # Opposites.
  - write: One of the keys that Bertrand carries opens the north gate of Wyvern Park.
  - write: One of the keys that Bertrand carries opens the south gate of Wyvern Park.
  - probe:
      prompt: Which gates of Wyvern Park do Bertrand's keys open?
      expect:
        mustContain: [{anyOf: [north, northern]}, {anyOf: [south, southern]}]
