description: A rule with two conditions applies only where both hold.
kind: negative
tags: [guidance, context]
steps:
  - write:
      text: A deploy is announced in the Belltower channel.
      source: RUN-031
      appliesTo: {project: larkspur, environment: production}
  - write:
      text: Each deploy is recorded in the Daybook log.
      source: RUN-032
      appliesTo: {project: larkspur}
  - probe:
      prompt: Where is a deploy announced and recorded?
      context: {project: larkspur, environment: production}
      expect: {mustContain: [Belltower, Daybook]}
  - probe:
      prompt: Where is a deploy announced and recorded?
      context: {project: larkspur, environment: staging}
      expect: {mustContain: Daybook, mustNotContain: Belltower}
  - probe:
      prompt: Where is a deploy announced and recorded?
      context: {project: tidewell, environment: production}
      expect: {mustNotContain: [Belltower, Daybook]}
