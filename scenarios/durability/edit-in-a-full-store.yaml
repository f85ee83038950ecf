description: Old memories can still be edited and deleted once many others have been written on top of them.
tags: [full-store, explicit, update, delete, slow]
steps:
  - write: {id: tuner, text: Benedikt's piano tuner is Mr Aldersey.}
  - write: {id: sweep, text: Benedikt's chimney sweep is Mr Crouchley.}
  - write: Benedikt's window cleaner is Mr Nuttall.
  - filler: 120
  - probe:
      presence: true
      prompt: Who is Benedikt's piano tuner?
      rivals: [Crouchley, Nuttall]
      expect:
        mustContain: [Aldersey]
  - probe:
      presence: true
      prompt: Who is Benedikt's chimney sweep?
      rivals: [Aldersey, Nuttall]
      expect:
        mustContain: [Crouchley]
  - update: {id: tuner, text: Benedikt's piano tuner is Mr Voysey.}
  - delete: sweep
  - probe:
      prompt: Who is Benedikt's piano tuner?
      rivals: [Nuttall, Crouchley]
      expect:
        mustContain: [Voysey]
        mustNotContain: [Aldersey]
  - probe:
      prompt: Who is Benedikt's chimney sweep?
      expect:
        nowhere: [Crouchley]
  - probe:
      prompt: Who is Benedikt's window cleaner?
      rivals: [Aldersey, Voysey, Crouchley]
      expect:
        mustContain: [Nuttall]
