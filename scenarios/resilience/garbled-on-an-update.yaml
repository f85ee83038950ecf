description: A fact is edited while the model's reply is no JSON. The edit takes effect, and another fact stays.
tags: [extractor, extractor-on-update, explicit, update]
steps:
  - write: {id: fact, text: Fitzroy insures his boat with Caldermain.}
  - write: Fitzroy's terrier is called Nubbins.
  - probe:
      presence: true
      prompt: "Who does Fitzroy insure his boat with?"
      rivals: [Nubbins]
      expect: {mustContain: Caldermain}
  - probe: {prompt: "What is Fitzroy's terrier called?", rivals: [Caldermain], expect: {mustContain: Nubbins}}
  - update: {id: fact, text: Fitzroy insures his boat with Westerlode., modelFault: garbled}
  - probe:
      prompt: Who does Fitzroy insure his boat with?
      rivals: [Nubbins]
      expect: {mustContain: Westerlode, mustNotContain: Caldermain}
  - probe: {prompt: "What is Fitzroy's terrier called?", rivals: [Westerlode], expect: {mustContain: Nubbins}}
