description: A memory that applies to one project stays out of another's answers, while a global one reaches both.
tags: [context]
steps:
  - write: {text: Releases are approved by Ottilie., appliesTo: {project: osprey}}
  - write: {text: Releases are approved by Barnabas., appliesTo: {project: marten}}
  - write: Releases are announced by Kerensa.
  - probe:
      prompt: Who are releases approved and announced by?
      context: {project: osprey}
      expect:
        mustContain: [Ottilie, Kerensa]
        mustNotContain: [Barnabas]
  - probe:
      prompt: Who are releases approved and announced by?
      context: {project: marten}
      expect:
        mustContain: [Barnabas, Kerensa]
        mustNotContain: [Ottilie]
