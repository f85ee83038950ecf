description: A fact is edited while the model's reply is empty. The edit takes effect, and another fact stays.
tags: [extractor, extractor-on-update, explicit, update]
steps:
  - write: {id: fact, text: Corisande's landlord is called Mabberley.}
  - write: Corisande fences at the Yarrowfield club.
  - probe:
      presence: true
      prompt: "What is Corisande's landlord called?"
      rivals: [Yarrowfield]
      expect: {mustContain: Mabberley}
  - probe: {prompt: "At which club does Corisande fence?", rivals: [Mabberley], expect: {mustContain: Yarrowfield}}
  - update: {id: fact, text: Corisande's landlord is called Strickholm., modelFault: empty}
  - probe:
      prompt: What is Corisande's landlord called?
      rivals: [Yarrowfield]
      expect: {mustContain: Strickholm, mustNotContain: Mabberley}
  - probe: {prompt: "At which club does Corisande fence?", rivals: [Strickholm], expect: {mustContain: Yarrowfield}}
