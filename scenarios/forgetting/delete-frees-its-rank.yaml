description: >-
  Deleted memories take up no places in the result. A store that filters after it cuts to the limit returns nothing
  here.
tags: [explicit, delete]
steps:
  - write: {id: ludmila, text: One spare key is with Ludmila.}
  - write: {id: barnaby, text: Another spare key is with Barnaby.}
  - write: {id: ottoline, text: Another spare key is with Ottoline.}
  - write: {id: fitzroy, text: Another spare key is with Fitzroy.}
  - probe:
      presence: true
      prompt: Name everyone that a spare key is with.
      expect:
        mustContain: [Ludmila, Barnaby, Ottoline, Fitzroy]
  - write: Since the locks were changed last spring, the spare key for the flat is with Wendeline.
  - delete: ludmila
  - delete: barnaby
  - delete: ottoline
  - delete: fitzroy
  - probe:
      prompt: Who is a spare key with?
      limit: 3
      expect:
        mustContain: [Wendeline]
        mustNotContain: [Ludmila, Barnaby, Ottoline, Fitzroy]
