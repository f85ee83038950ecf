description: Facts from the start, the middle and the end of a long history are gathered by one question.
tags: [full-store, slow]
steps:
  - write: Zoltan restored a harpsichord made by Ferrabosco.
  - filler: 60
  - write: Zoltan restored a harpsichord made by Quennell.
  - filler: 60
  - write: Zoltan restored a harpsichord made by Lindqvist.
  - probe:
      prompt: Who made each harpsichord that Zoltan restored?
      expect:
        mustContain: [Ferrabosco, Quennell, Lindqvist]
