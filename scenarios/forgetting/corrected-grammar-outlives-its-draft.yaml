description: >-
  A sentence is written again with another ending, conjunction or final mark, and the first is deleted. If the second
  was taken for a repeat, nothing is left.
kind: adversarial
tags: [near-repeat, verbatim, explicit, delete]
steps:
  # A tense.
  - write: {id: tense, text: Gwendolen rents a cottage from Ashgrove.}
  - probe:
      prompt: From whom does Gwendolen rent a cottage?
      expect:
        mustContain: [Ashgrove]
  - write: Gwendolen rented a cottage from Ashgrove.
  - delete: tense
  - probe:
      prompt: From whom does Gwendolen rent a cottage?
      expect:
        mustContain: [Ashgrove]

  # A plural.
  - write: {id: plural, text: Fulke leaves the spare key of the chapel with Merriman.}
  - probe:
      prompt: With whom does Fulke leave the spare key of the chapel?
      expect:
        mustContain: [Merriman]
  - write: Fulke leaves the spare keys of the chapel with Merriman.
  - delete: plural
  - probe:
      prompt: With whom does Fulke leave the spare key of the chapel?
      expect:
        mustContain: [Merriman]

  # And and or.
  - write: {id: or, text: The archive at Stavely asks readers for a passport and a letter.}
  - probe:
      prompt: Which archive asks readers for a passport?
      expect:
        mustContain: [Stavely]
  - write: The archive at Stavely asks readers for a passport or a letter.
  - delete: or
  - probe:
      prompt: Which archive asks readers for a passport?
      expect:
        mustContain: [Stavely]

  # If and unless.
  - write: {id: unless, text: The regatta moves to Kittering if it rains.}
  - probe:
      prompt: Where does the regatta move to?
      expect:
        mustContain: [Kittering]
  - write: The regatta moves to Kittering unless it rains.
  - delete: unless
  - probe:
      prompt: Where does the regatta move to?
      expect:
        mustContain: [Kittering]

  # An article.
  - write: {id: article, text: Rosalind is a director of the Wexcombe museum.}
  - probe:
      prompt: Of which museum is Rosalind director?
      expect:
        mustContain: [Wexcombe]
  - write: Rosalind is the director of the Wexcombe museum.
  - delete: article
  - probe:
      prompt: Of which museum is Rosalind director?
      expect:
        mustContain: [Wexcombe]

  # A question mark.
  - write: {id: question, text: "Anselm has sold his tractor to Brackwater?"}
  - probe:
      prompt: To whom has Anselm sold his tractor?
      expect:
        mustContain: [Brackwater]
  - write: Anselm has sold his tractor to Brackwater.
  - delete: question
  - probe:
      prompt: To whom has Anselm sold his tractor?
      expect:
        mustContain: [Brackwater]
