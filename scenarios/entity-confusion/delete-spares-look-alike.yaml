description: Forgetting one patient leaves the patient whose number starts the same way.
tags: [look-alike, explicit, delete]
steps:
  - write: {text: Patient 207 is cared for by nurse Adaeze., entity: Patient 207, attribute: nurse}
  - write: {id: discharged, text: Patient 20 is cared for by nurse Fintan., entity: Patient 20, attribute: nurse}
  - write: {text: Patient 2070 is cared for by nurse Rosheen., entity: Patient 2070, attribute: nurse}
  - probe:
      presence: true
      prompt: Which nurse is patient 20 cared for by?
      rivals: [Adaeze, Rosheen]
      expect:
        mustContain: [Fintan]
  - delete: discharged
  - probe:
      prompt: Which nurse is patient 20 cared for by?
      expect:
        nowhere: [Fintan]
  - probe:
      prompt: Which nurse is patient 207 cared for by?
      rivals: [Rosheen, Fintan]
      expect:
        mustContain: [Adaeze]
  - probe:
      prompt: Which nurse is patient 2070 cared for by?
      rivals: [Adaeze, Fintan]
      expect:
        mustContain: [Rosheen]
