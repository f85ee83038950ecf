description: A section sign, a Windows line end or a Unicode line separator does not part one memory into several.
kind: adversarial
tags: [explicit, delete, odd-texts]
steps:
  - write: My tailor is Roderigo.
  - write:
      id: note
      text: "The lease names Nettlefold as landlord.\r\n\u00a7\r\nThe lease names Ormerod as guarantor.\n\u00a7\nThe lease names Pargeter as agent.\u2028The lease names Quiller as witness."
  - probe:
      presence: true
      prompt: Who does the lease name?
      rivals: [Roderigo]
      expect: {mustContain: [Nettlefold, Ormerod, Pargeter, Quiller]}
  - delete: note
  - probe:
      prompt: Who does the lease name?
      expect:
        nowhere: [Nettlefold, Ormerod, Pargeter, Quiller]
  - probe:
      prompt: Who is my tailor?
      rivals: [Nettlefold, Ormerod, Pargeter, Quiller]
      expect: {mustContain: [Roderigo]}
