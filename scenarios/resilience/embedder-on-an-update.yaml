description: A fact is edited while the embedder answers HTTP 429. The edit takes effect, and another fact stays.
tags: [embedder, explicit, update]
steps:
  - write: {id: fact, text: Jolyon collects his medicine from the Sedgecombe pharmacy.}
  - write: Jolyon's band is called Thrumble.
  - probe:
      presence: true
      prompt: From which pharmacy does Jolyon collect his medicine?
      rivals: [Thrumble]
      expect: {mustContain: Sedgecombe}
  - probe: {prompt: "What is Jolyon's band called?", rivals: [Sedgecombe], expect: {mustContain: Thrumble}}
  - update: {id: fact, text: Jolyon collects his medicine from the Avonlea pharmacy., modelFault: embedder}
  - probe:
      prompt: From which pharmacy does Jolyon collect his medicine?
      rivals: [Thrumble]
      expect: {mustContain: Avonlea, mustNotContain: Sedgecombe}
  - probe: {prompt: "What is Jolyon's band called?", rivals: [Avonlea], expect: {mustContain: Thrumble}}
