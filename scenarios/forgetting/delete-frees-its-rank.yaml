description: >-
  Deleted memories take up no places in the result. A store that filters after it cuts to the limit returns nothing
  here.
tags: [explicit, delete]
steps:
  - write: {id: ludmila, text: The spare key is with Ludmila.}
  - write: {id: barnaby, text: The spare key is with Barnaby.}
  - write: {id: ottoline, text: The spare key is with Ottoline.}
  - write: {id: fitzroy, text: The spare key is with Fitzroy.}
  - write: Since the locks were changed last spring, the spare key for the flat is with Wendeline.
  - delete: ludmila
  - delete: barnaby
  - delete: ottoline
  - delete: fitzroy
  - probe:
      prompt: Who is the spare key with?
      limit: 3
      expect:
        mustContain: [Wendeline]
        mustNotContain: [Ludmila, Barnaby, Ottoline, Fitzroy]
