description: A year that is part of a name is not taken for the time of the event.
kind: adversarial
tags: [event-time]
steps:
  - write: {text: Anouk tasted the 1998 wine from Castelmar., at: 2024-06-14}
  - write: {text: Anouk tasted the 2019 wine from Vignerre., at: 2024-01-20}
  - write: {text: Anouk tasted the 2005 wine from Orbessan., at: 2024-11-02}
  - write: {text: Anouk tasted the 2012 wine from Pradoux., at: 2024-03-09}
  - probe:
      prompt: List the maker of each wine that Anouk tasted, from first to last.
      expect:
        order: [Vignerre, Pradoux, Castelmar, Orbessan]
