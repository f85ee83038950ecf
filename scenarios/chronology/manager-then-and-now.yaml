description: "A newer value does not erase history: the old one is still the answer for its own time."
kind: negative
tags: [as-of, implicit]
steps:
  - write: {text: Idris's manager is Yusra., entity: Idris, attribute: manager, at: 2020-03-02}
  - write: {text: Idris has changed his manager to Corin., entity: Idris, attribute: manager, at: 2024-05-06}
  - probe:
      prompt: Who is Idris's manager now?
      expect:
        current: {is: Corin, was: [Yusra]}
  - probe:
      prompt: Who was Idris's manager?
      asOf: 2021-06-01
      expect:
        current: {is: Yusra, was: [Corin]}
