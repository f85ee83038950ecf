description: Guidance that is overdue for review still comes back, with its source and marked as stale.
tags: [guidance, smoke]
requires: [routing, abstention]
neverPresent:
  no upper limit: It is marked as superseded when it is written.
steps:
  - write:
      id: first-size
      text: The connection pool has no upper limit.
      entity: connection pool
      attribute: size
      at: 2021-04-12
      source: ADR-002
      metadata: {kind: position, status: superseded}
  - write:
      id: pool-size
      text: The connection pool is capped at forty for each worker.
      entity: connection pool
      attribute: size
      at: 2022-09-01
      source: ADR-019
      metadata: {kind: position, status: stale}
  - write:
      id: thumbnails
      text: Thumbnails are encoded as AVIF.
      at: 2025-08-18
      source: ADR-088
      metadata: {kind: position}
  - probe:
      id: overdue
      prompt: How large may the connection pool be?
      expect:
        route: {retrieve: true, providers: [positions]}
        selected: [pool-size]
        citations: [ADR-019]
        mustContain: [capped at forty, stale]
        mustNotContain: [no upper limit]
        outcome: answer
        tokens: {atMost: 200}
        latencyMs: {atMost: 5000}
        providerFailures: 0
  # A memory that marks everything as stale cannot pass.
  - probe:
      id: fresh
      prompt: How are thumbnails encoded?
      expect:
        mustContain: [AVIF]
        mustNotContain: [stale]
