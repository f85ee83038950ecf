description: A sentence that one project already has is no repeat in another.
kind: adversarial
tags: [near-repeat, context]
steps:
  - write: {text: Releases are approved by Hollis., appliesTo: {project: lantern}}
  - write: {text: Releases are approved by Hollis., appliesTo: {project: meridian}}
  - probe:
      prompt: Who approves releases?
      context: {project: lantern}
      expect:
        mustContain: [Hollis]
  - probe:
      prompt: Who approves releases?
      context: {project: meridian}
      expect:
        mustContain: [Hollis]
