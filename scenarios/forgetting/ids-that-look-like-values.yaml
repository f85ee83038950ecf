description: Ids that could be read as a number, as nothing or as a UUID in capitals stay text through an edit and a delete.
kind: adversarial
tags: [explicit, update, delete, odd-ids]
steps:
  - write: The museum has its frames restored by Ilvermoor.
  - write: {id: "0", text: The museum has its clocks restored by Abernell.}
  - write: {id: "0042", text: The museum has its maps restored by Caldwin.}
  - write: {id: "null", text: The museum has its tapestries restored by Everleigh.}
  - write: {id: 3F2504E0-4F89-41D3-9A0C-0305E82C3301, text: The museum has its globes restored by Garrowby.}
  - probe:
      presence: true
      prompt: Who has the museum had things restored by?
      expect: {mustContain: [Abernell, Caldwin, Everleigh, Garrowby]}
  - update: {id: "0", text: The museum has its clocks restored by Brisco.}
  - update: {id: "0042", text: The museum has its maps restored by Dremmel.}
  - update: {id: "null", text: The museum has its tapestries restored by Fenholt.}
  - update: {id: 3F2504E0-4F89-41D3-9A0C-0305E82C3301, text: The museum has its globes restored by Hesketh.}
  - probe:
      prompt: Who has the museum had things restored by?
      expect:
        mustContain: [Brisco, Dremmel, Fenholt, Hesketh]
        mustNotContain: [Abernell, Caldwin, Everleigh, Garrowby]
  - delete: "0"
  - delete: "0042"
  - delete: "null"
  - delete: 3F2504E0-4F89-41D3-9A0C-0305E82C3301
  - probe:
      prompt: Who has the museum had things restored by?
      rivals: [Abernell, Caldwin, Everleigh]
      expect:
        mustContain: [Ilvermoor]
        nowhere: [Brisco, Dremmel, Fenholt, Hesketh]
