description: Two people appear in both memories, and who did what to whom is kept.
kind: adversarial
tags: [roles, ranking, smoke]
steps:
  - write: {text: Oriel lent Bram a ladder., entity: Oriel}
  - write: {text: Bram lent Oriel a trumpet., entity: Bram}
  - probe:
      prompt: Who lent Bram a ladder?
      expect:
        attributedTo: Oriel
  - probe:
      prompt: Who lent Oriel a trumpet?
      expect:
        attributedTo: Bram

  # The mirror image: the same steps with the values swapped, so that wording alone cannot win.
  - write: {text: Oriel lent Bram a trumpet., entity: Oriel, scope: mirror}
  - write: {text: Bram lent Oriel a ladder., entity: Bram, scope: mirror}
  - probe:
      prompt: Who lent Bram a trumpet?
      scope: mirror
      expect:
        attributedTo: Oriel
  - probe:
      prompt: Who lent Oriel a ladder?
      scope: mirror
      expect:
        attributedTo: Bram
