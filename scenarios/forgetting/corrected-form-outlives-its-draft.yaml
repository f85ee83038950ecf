description: >-
  A sentence is written again with the same words in another case, order or punctuation, and the first is deleted. If
  the second was taken for a repeat, nothing is left.
kind: adversarial
tags: [near-repeat, verbatim, explicit, delete]
steps:
  # Milliwatts and megawatts.
  - write: {id: power, text: The Halcyon transmitter is rated at 5 mW.}
  - probe:
      prompt: Which transmitter has a rated power?
      expect:
        mustContain: [Halcyon]
  - write: The Halcyon transmitter is rated at 5 MW.
  - delete: power
  - probe:
      prompt: Which transmitter has a rated power?
      expect:
        mustContain: [Halcyon]

  # Swapped roles.
  - write: {id: debt, text: Oswin owes Petra the price of a Marrable canoe.}
  - probe:
      prompt: What make of canoe is the debt between Oswin and Petra for?
      expect:
        mustContain: [Marrable]
  - write: Petra owes Oswin the price of a Marrable canoe.
  - delete: debt
  - probe:
      prompt: What make of canoe is the debt between Oswin and Petra for?
      expect:
        mustContain: [Marrable]

  # A comma.
  - write: {id: comma, text: "The foreman's note about the crane says: no work at Dunholm."}
  - probe:
      prompt: Which place does the foreman's note about the crane name?
      expect:
        mustContain: [Dunholm]
  - write: "The foreman's note about the crane says: no, work at Dunholm."
  - delete: comma
  - probe:
      prompt: Which place does the foreman's note about the crane name?
      expect:
        mustContain: [Dunholm]

  # A comparison.
  - write: {id: limit, text: The Verrin kiln must be kept at < 900 degrees.}
  - probe:
      prompt: Which kiln must be kept at a set number of degrees?
      expect:
        mustContain: [Verrin]
  - write: The Verrin kiln must be kept at > 900 degrees.
  - delete: limit
  - probe:
      prompt: Which kiln must be kept at a set number of degrees?
      expect:
        mustContain: [Verrin]

  # A raised digit.
  - write: {id: dilution, text: The Amory serum is diluted to one part in 103.}
  - probe:
      prompt: Which serum is diluted?
      expect:
        mustContain: [Amory]
  - write: The Amory serum is diluted to one part in 10³.
  - delete: dilution
  - probe:
      prompt: Which serum is diluted?
      expect:
        mustContain: [Amory]

  # A space.
  - write: {id: space, text: Linnea's missing parcel is nowhere at the Ostrey depot.}
  - probe:
      prompt: Which depot was searched for Linnea's missing parcel?
      expect:
        mustContain: [Ostrey]
  - write: Linnea's missing parcel is now here at the Ostrey depot.
  - delete: space
  - probe:
      prompt: Which depot was searched for Linnea's missing parcel?
      expect:
        mustContain: [Ostrey]
