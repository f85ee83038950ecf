version: 1
id: frozen/conversation
tags: [smoke]
requires: [extraction]
steps:
  - write:
      id: first-chat
      session: monday
      messages:
        - system: Answer briefly.
        - {user: I live in Lisbon., name: Mara, entity: Mara, attribute: city}
        - assistant: Many people there live in Alfama.
        - tool: It is raining in Bergen.
        - {role: user, content: I keep bees., name: Mara}
  - probe: {presence: true, session: monday, prompt: "Where does Mara live?", expect: {mustContain: Lisbon}}
  - update:
      id: first-chat
      session: monday
      messages: [{user: I live in Oslo., name: Mara, entity: Mara, attribute: city}]
  - probe:
      session: tuesday
      prompt: Where does Mara live?
      expect:
        current: {is: {anyOf: [Oslo, Christiania]}, was: [Lisbon]}
        mustNotContain: [Alfama, Bergen]
