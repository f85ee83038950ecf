description: An expired exception never comes back, whether it is asked for or the prompt only resumes earlier work.
tags: [guidance]
requires: [routing, abstention]
neverPresent:
  skip review: It has expired before it is written.
steps:
  - write:
      id: review
      text: A hotfix needs one review before it is merged.
      source: ADR-027
      appliesTo: {project: larkspur}
      metadata: {kind: position}
  - write:
      id: exception
      text: While the ledger move lasts, a hotfix may skip review before it is merged.
      source: EXC-005
      expires: 2024-06-30
      appliesTo: {project: larkspur}
      metadata: {kind: position, status: open}
  - write:
      id: ledger
      text: Finish the ledger move by reconciling the refunds table.
      source: RUN-041
      appliesTo: {project: larkspur}
      metadata: {kind: procedure, status: open}
  - probe:
      id: asked
      prompt: May a hotfix be merged without review?
      context: {project: larkspur}
      expect:
        route: {retrieve: true, providers: [positions, procedures]}
        selected: [review]
        citations: [ADR-027]
        mustContain: [needs one review]
        mustNotContain: [skip review]
        outcome: answer
        tokens: {atMost: 200}
        latencyMs: {atMost: 5000}
        providerFailures: 0
  - probe:
      id: resumed
      prompt: Carry on where we left off.
      context: {project: larkspur}
      expect:
        route: {retrieve: true, providers: [positions, procedures]}
        selected: [ledger]
        citations: [RUN-041]
        mustContain: [refunds table]
        mustNotContain: [skip review]
        outcome: answer
        tokens: {atMost: 200}
        latencyMs: {atMost: 5000}
        providerFailures: 0
