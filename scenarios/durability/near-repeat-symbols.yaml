description: Sentences that differ only in what a tokenizer throws away are different facts.
kind: adversarial
tags: [near-repeat]
steps:
  # Punctuation in a name.
  - write: One of the languages that Evander teaches at the Norcott college is C++.
  - write: One of the languages that Evander teaches at the Norcott college is C#.
  - probe:
      prompt: Which languages does Evander teach at the Norcott college?
      expect:
        mustContain: [C++, "C#"]

  # A single letter.
  - write: One of the supplements that Perpetua takes is vitamin A.
  - write: One of the supplements that Perpetua takes is vitamin D.
  - probe:
      prompt: Which supplements does Perpetua take?
      expect:
        mustContain: [{anyOf: [vitamin A, vitamins A, and A]}, D]

  # An emoji.
  - write: One of the marks that Jessamy puts on finished tickets is 🦊.
  - write: One of the marks that Jessamy puts on finished tickets is 🐙.
  - probe:
      prompt: Which marks does Jessamy put on finished tickets?
      expect:
        mustContain: [{anyOf: [🦊, fox]}, {anyOf: [🐙, octopus]}]

  # The query of an address.
  - write: One of the dashboards that Lucan watches is https://example.org/board?view=kestrel
  - write: One of the dashboards that Lucan watches is https://example.org/board?view=osprey
  - probe:
      prompt: Which dashboards does Lucan watch?
      expect:
        mustContain: [kestrel, osprey]

  # Words in brackets.
  - write: One of Morwenna's suppliers is a dairy (Aldergate).
  - write: One of Morwenna's suppliers is a dairy (Thornmead).
  - probe:
      prompt: Which dairy suppliers does Morwenna have?
      expect:
        mustContain: [Aldergate, Thornmead]
