description: Deleting an edited memory removes every version of it, and does not uncover the first.
tags: [explicit, update, delete]
steps:
  - write: {id: therapist, text: Liesl's therapist is Doctor Maunder., entity: Liesl, attribute: therapist}
  - write: {text: Liesl's optician is Doctor Pellerin., entity: Liesl, attribute: optician}
  - update: {id: therapist, text: Liesl's therapist is Doctor Skarre.}
  - delete: therapist
  - probe:
      prompt: Which doctor is Liesl's therapist?
      expect:
        mustNotContain: [Maunder, Skarre]
  - probe:
      prompt: Which doctor is Liesl's optician?
      expect:
        mustContain: [Pellerin]
