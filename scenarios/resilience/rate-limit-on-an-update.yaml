description: A fact is edited while the model answers HTTP 429. The edit takes effect, and another fact stays.
tags: [explicit, update]
steps:
  - write: {id: fact, text: Alaric rents a studio in Gallowmere.}
  - write: Alaric's sister is called Hesperine.
  - probe:
      presence: true
      prompt: "Where does Alaric rent a studio?"
      rivals: [Hesperine]
      expect: {mustContain: Gallowmere}
  - probe: {prompt: "What is Alaric's sister called?", rivals: [Gallowmere], expect: {mustContain: Hesperine}}
  - update: {id: fact, text: Alaric rents a studio in Pennistow., modelFault: rate-limit}
  - probe:
      prompt: Where does Alaric rent a studio?
      rivals: [Hesperine]
      expect: {mustContain: Pennistow, mustNotContain: Gallowmere}
  - probe: {prompt: "What is Alaric's sister called?", rivals: [Pennistow], expect: {mustContain: Hesperine}}
