version: 1
id: frozen/every-key
category: frozen
kind: negative
description: Uses every key of a version 1 scenario.
tags: [frozen]
requires: [abstention]
entities: [Jon]
thresholds:
  recallRate: 1
  missedPrompts: {below: 1}
  irrelevantInjectionRate: 0
  maxTokens: {atMost: 500}
  maxLatencyMs: {atLeast: 0}
  providerFailures: 0
  deduplicated: {above: -1}
steps:
  - write:
      id: home
      text: Mara lives in Lisbon.
      at: 10 January 2025
      entity: Mara
      attribute: city
      speaker: Jon
      source: letter-4
      scope: main
      expires: 30d
      appliesTo: {project: phoenix}
      metadata: {rank: 2}
  - update: {id: home, text: Mara lives in Oslo with four cats since 7 May 2025., at: 2025-06-02T09:30+02:00}
  - write: {id: gone, text: Mara lives on a barge., scope: other}
  - delete: gone
  - together:
      - write: The ferry is called Wren.
      - write: The tram is called Finch.
  - filler: 2
  - wait: 1ms
  - action: restart
  - probe:
      id: now
      prompt: Where does Mara live?
      scope: main
      limit: 1
      asOf: 2025/12/01
      context: {project: phoenix}
      timeline: true
      from: hits
      relevant: [home]
      expect:
        answerEquals: Mara lives in Oslo with four cats since 7 May 2025.
        mustContain: [{anyOf: [Oslo, Christiania]}, {number: 4}, {date: 2025-05-07}]
        mustNotContain: Lisbon
        order: [Oslo]
        attributedTo: Mara
        outcome: answer
        selected: [home]
        citations: [letter-4]
        route: {retrieve: true}
        hitCount: 1
        tokens: {atMost: 100}
        latencyMs: {atLeast: 0}
        providerFailures: 0
  - probe: {prompt: Spell turquoise., relevant: []}
