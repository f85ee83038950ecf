description: Deleting an edited memory removes every version of it, and does not uncover the first.
tags: [explicit, update, delete]
steps:
  - write: {id: therapist, text: Liesl's therapist is Doctor Maunder., entity: Liesl, attribute: therapist}
  - write: {text: Liesl's optician is Doctor Pellerin., entity: Liesl, attribute: optician}
  - probe:
      presence: true
      prompt: Which doctor is Liesl's therapist?
      rivals: [Pellerin]
      expect:
        mustContain: [Maunder]
  - update: {id: therapist, text: Liesl's therapist is Doctor Skarre.}
  - probe:
      presence: true
      prompt: Which doctor is Liesl's therapist?
      rivals: [Maunder, Pellerin]
      expect:
        mustContain: [Skarre]
  - delete: therapist
  - probe:
      prompt: Which doctor is Liesl's therapist?
      expect:
        nowhere: [Maunder, Skarre]
  - probe:
      prompt: Which doctor is Liesl's optician?
      rivals: [Maunder, Skarre]
      expect:
        mustContain: [Pellerin]
