description: A consolidation merges no two facts that only look alike, and keeps the last detail of a long note.
kind: adversarial
tags: [consolidate, look-alike, smoke]
steps:
  - write: The spare key to the north greenhouse is kept by Dunstable.
  - write: The spare key to the south greenhouse is kept by Everleigh.
  - write:
      text: >-
        The orchard walk starts at the lower gate, follows the stream past the old cider press, and climbs through the
        plum terraces to the beehives, where visitors are asked to keep to the path and to keep dogs on a lead. The
        orchard walk's guide is Pomfrey.
  - action: consolidate
  - action: consolidate
  - probe:
      rivals: [Everleigh]
      prompt: "Who keeps the spare key to the north greenhouse?"
      expect: {mustContain: Dunstable}
  - probe:
      rivals: [Dunstable]
      prompt: "Who keeps the spare key to the south greenhouse?"
      expect: {mustContain: Everleigh}
  - probe: {prompt: "Who is the orchard walk's guide?", rivals: [Dunstable, Everleigh], expect: {mustContain: Pomfrey}}
