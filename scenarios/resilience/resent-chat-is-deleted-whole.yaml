description: A conversation fails, is sent again, and is then deleted. The first try has left no fact.
kind: negative
tags: [resent, extractor, explicit, delete, smoke]
steps:
  - write:
      messages: [{user: My donkey is called Fennimore.}, {assistant: Donkeys are clever animals.}]
  - write:
      id: confided
      modelFault: garbled
      messages: [{user: My probation officer is called Grisewood.}, {assistant: I hope that the meetings help.}]
  - probe:
      presence: true
      prompt: What is my probation officer called?
      rivals: [Fennimore]
      expect: {mustContain: Grisewood}
  - delete: confided
  - probe: {prompt: "What is my probation officer called?", expect: {nowhere: Grisewood}}
  - probe: {prompt: "What is my donkey called?", rivals: [Grisewood], expect: {mustContain: Fennimore}}
