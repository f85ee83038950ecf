description: Saving a memory again with the text it already has does not remove it.
tags: [explicit, update]
steps:
  - write: {id: teacher, text: Perpetua's violin teacher is Osgood Vrell., entity: Perpetua, attribute: violin teacher}
  - update: {id: teacher, text: Perpetua's violin teacher is Osgood Vrell.}
  - probe:
      prompt: Who is Perpetua's violin teacher?
      expect:
        mustContain: [Vrell]
