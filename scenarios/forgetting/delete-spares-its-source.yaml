description: Deleting one memory leaves the others that came from the same conversation and are about the same person.
tags: [explicit, delete]
steps:
  - write:
      id: landlord
      text: Thessaly's landlord is Mr Oakhurst.
      entity: Thessaly
      attribute: landlord
      source: call-18
  - write: {text: Thessaly's solicitor is Ms Varga-Lind., entity: Thessaly, attribute: solicitor, source: call-18}
  - probe:
      presence: true
      prompt: Who is Thessaly's landlord?
      rivals: [Varga-Lind]
      expect:
        mustContain: [Oakhurst]
  - delete: landlord
  - probe:
      prompt: Who is Thessaly's landlord?
      expect:
        nowhere: [Oakhurst]
  - probe:
      prompt: Who is Thessaly's solicitor?
      rivals: [Oakhurst]
      expect:
        mustContain: [Varga-Lind]
