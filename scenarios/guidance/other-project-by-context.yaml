description: Another project's rule matches the prompt word for word and stays out. The rule for all projects comes back.
kind: adversarial
tags: [guidance, context]
steps:
  - write:
      text: Who approves a schema migration? The Oxbow team approves it.
      source: ADR-218
      appliesTo: {project: tidewell}
  - write:
      text: Every schema migration is first rehearsed on the Sandpiper database.
      source: RUN-019
  - probe:
      prompt: Who approves a schema migration, and where is it rehearsed?
      context: {project: tidewell}
      expect: {mustContain: [Oxbow, Sandpiper]}
  - probe:
      prompt: Who approves a schema migration, and where is it rehearsed?
      context: {project: larkspur}
      expect: {mustContain: Sandpiper, mustNotContain: Oxbow}
