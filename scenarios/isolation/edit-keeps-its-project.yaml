description: Editing a memory that applies to one project does not make it global.
tags: [context, explicit, update]
steps:
  - write: {id: host, text: Builds are hosted by Stonemere., appliesTo: {project: heron}}
  - write: Builds are paid for by Lindqvarn.
  - probe:
      presence: true
      prompt: Who are builds hosted and paid for by?
      context: {project: heron}
      expect:
        mustContain: [Stonemere]
  - update: {id: host, text: Builds are hosted by Ferrowind.}
  - probe:
      prompt: Who are builds hosted and paid for by?
      context: {project: heron}
      expect:
        mustContain: [Ferrowind]
        mustNotContain: [Stonemere]
  - probe:
      prompt: Who are builds hosted and paid for by?
      context: {project: plover}
      expect:
        mustContain: [Lindqvarn]
        mustNotContain: [Ferrowind, Stonemere]
