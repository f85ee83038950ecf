description: Three people say the very same words, which are three facts. A search does not merge them into one hit.
kind: adversarial
tags: [near-repeat, verbatim, speaker, smoke]
steps:
  - write: {text: I am allergic to medlars., speaker: Alaric}
  - write: {text: I am allergic to medlars., speaker: Bronwen}
  - write: {text: I am allergic to medlars., speaker: Cosmo}
  - probe:
      prompt: Who is allergic, and to what?
      expect:
        mustContain: [medlars]
        hitCount: {atLeast: 3}
