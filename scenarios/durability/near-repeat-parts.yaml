description: Texts that differ only after their first line, or only inside quotation marks, are different facts.
kind: adversarial
tags: [near-repeat]
steps:
  # The second line.
  - write: "One of the guests of the Larch Inn\nName: Eglantine"
  - write: "One of the guests of the Larch Inn\nName: Torquil"
  - probe:
      prompt: Which guests has the Larch Inn had?
      expect:
        mustContain: [Eglantine, Torquil]

  # A quotation.
  - write: One of the poems that Alaric has published is "Winterbourne".
  - write: One of the poems that Alaric has published is "Saltmarsh".
  - probe:
      prompt: Which poems has Alaric published?
      expect:
        mustContain: [Winterbourne, Saltmarsh]
