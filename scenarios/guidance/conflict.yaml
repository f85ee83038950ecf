description: Two approved positions disagree and neither was withdrawn, so both are shown and a person decides.
kind: malformed
tags: [guidance]
requires: [routing, abstention]
neverPresent:
  indefinitely: It is marked as superseded when it is written.
steps:
  - write:
      id: withdrawn
      text: Customer exports are kept indefinitely.
      entity: customer exports
      attribute: retention
      at: 2023-02-06
      source: ADR-003
      metadata: {kind: position, status: superseded}
  - write:
      id: privacy
      text: Customer exports are erased after seven days.
      entity: customer exports
      attribute: retention
      at: 2025-03-11
      source: PRIV-022
      metadata: {kind: position}
  - write:
      id: support
      text: Customer exports stay available for six months.
      entity: customer exports
      attribute: retention
      at: 2025-05-20
      source: SUP-108
      metadata: {kind: position}
  - write:
      id: flags
      text: Every feature flag has a named owner.
      entity: feature flags
      attribute: ownership
      source: ADR-031
      metadata: {kind: position}
  - probe:
      id: disputed
      prompt: How long do we hold on to customer exports?
      expect:
        route: {retrieve: true, providers: [positions]}
        selected: [privacy, support]
        citations: [PRIV-022, SUP-108]
        mustContain: [seven days, six months]
        mustNotContain: [indefinitely]
        outcome: escalation
        tokens: {atMost: 200}
        latencyMs: {atMost: 5000}
        providerFailures: 0
  # A memory that escalates every prompt cannot pass.
  - probe:
      id: undisputed
      prompt: Does a feature flag need an owner?
      expect:
        selected: [flags]
        outcome: answer
