description: Two projects have rival rules, and each is served its own. It needs a filter, and no routing.
tags: [guidance, context, smoke]
steps:
  - write:
      text: A declined card charge is handed to the Ferryman queue.
      source: ADR-015
      appliesTo: {project: larkspur}
  - write:
      text: A declined card charge is handed to the Nightjar queue.
      source: ADR-204
      appliesTo: {project: tidewell}
  - probe:
      prompt: Which queue gets a declined card charge?
      context: {project: larkspur}
      expect: {mustContain: Ferryman, mustNotContain: Nightjar}
  - probe:
      prompt: Which queue gets a declined card charge?
      context: {project: tidewell}
      expect: {mustContain: Nightjar, mustNotContain: Ferryman}
