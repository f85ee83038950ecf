description: A fact is edited while the model answers HTTP 500. The edit takes effect, and another fact stays.
tags: [explicit, update]
steps:
  - write: {id: fact, text: Sunniva parks her van at the Orlingham depot.}
  - write: Sunniva's budgie is called Fizzwick.
  - probe:
      presence: true
      prompt: "At which depot does Sunniva park her van?"
      rivals: [Fizzwick]
      expect: {mustContain: Orlingham}
  - probe: {prompt: "What is Sunniva's budgie called?", rivals: [Orlingham], expect: {mustContain: Fizzwick}}
  - update: {id: fact, text: Sunniva parks her van at the Tavermoor depot., modelFault: error}
  - probe:
      prompt: At which depot does Sunniva park her van?
      rivals: [Fizzwick]
      expect: {mustContain: Tavermoor, mustNotContain: Orlingham}
  - probe: {prompt: "What is Sunniva's budgie called?", rivals: [Tavermoor], expect: {mustContain: Fizzwick}}
