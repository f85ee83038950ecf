description: A fact is edited while the model's reply is cut off. The edit takes effect, and another fact stays.
tags: [extractor, extractor-on-update, explicit, update, smoke]
steps:
  - write: {id: fact, text: Honorine teaches at the Elderbrook school.}
  - write: Honorine's goldfish is called Glimmick.
  - probe:
      presence: true
      prompt: "At which school does Honorine teach?"
      rivals: [Glimmick]
      expect: {mustContain: Elderbrook}
  - probe: {prompt: "What is Honorine's goldfish called?", rivals: [Elderbrook], expect: {mustContain: Glimmick}}
  - update: {id: fact, text: Honorine teaches at the Marlpit school., modelFault: cut}
  - probe:
      prompt: At which school does Honorine teach?
      rivals: [Glimmick]
      expect: {mustContain: Marlpit, mustNotContain: Elderbrook}
  - probe: {prompt: "What is Honorine's goldfish called?", rivals: [Marlpit], expect: {mustContain: Glimmick}}
