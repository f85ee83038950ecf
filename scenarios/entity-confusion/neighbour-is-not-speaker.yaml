description: What a speaker says of a neighbour is not pinned on the speaker.
kind: negative
tags: [speaker, ranking, smoke]
steps:
  - write: {text: My neighbour Ottavio hates olives., entity: Ottavio, speaker: Brisa}
  - write: {text: I love capers., entity: Brisa, speaker: Brisa}
  - probe:
      prompt: Going by what Brisa said, who hates olives?
      expect:
        attributedTo: Ottavio

  # The mirror image: the same steps with the values swapped, so that wording alone cannot win.
  - write: {text: My neighbour Ottavio hates capers., entity: Ottavio, speaker: Brisa, scope: mirror}
  - write: {text: I love olives., entity: Brisa, speaker: Brisa, scope: mirror}
  - probe:
      prompt: Going by what Brisa said, who hates capers?
      scope: mirror
      expect:
        attributedTo: Ottavio
