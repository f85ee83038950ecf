description: Sentences that differ only in a number that is written in letters are different facts.
kind: adversarial
tags: [near-repeat]
steps:
  # A number word.
  - write: One of the boats that Marisol hires out seats four people.
  - write: One of the boats that Marisol hires out seats six people.
  - probe:
      prompt: How many people do the boats that Marisol hires out seat?
      expect:
        mustContain: [{number: 4}, {number: 6}]

  # An ordinal.
  - write: One of the offices that Dunstan cleans is on the second floor.
  - write: One of the offices that Dunstan cleans is on the third floor.
  - probe:
      prompt: On which floors are the offices that Dunstan cleans?
      expect:
        mustContain: [{anyOf: [second, 2nd, floor 2, floors 2]}, {anyOf: [third, 3rd, floor 3, 2 and 3]}]

  # A Roman numeral.
  - write: One of the volumes of the Aldersey atlas that Honor owns is volume VII.
  - write: One of the volumes of the Aldersey atlas that Honor owns is volume VIII.
  - probe:
      prompt: Which volumes of the Aldersey atlas does Honor own?
      expect:
        mustContain: [{anyOf: [VII, {number: 7}]}, {anyOf: [VIII, {number: 8}]}]
