description: The same sentence with an earlier date is another event, and is there for a question about that time.
kind: adversarial
tags: [near-repeat, as-of, backfill]
steps:
  - write: {text: Wilhelmina gave blood at the Carrick centre., at: 2024-09-02}
  - write: {text: Wilhelmina gave blood at the Carrick centre., at: 2019-04-08}
  - write: {text: Wilhelmina gave blood at the Carrick centre., at: 2025-02-03}
  - probe:
      prompt: Where did Wilhelmina give blood?
      asOf: 2020-01-01
      expect:
        mustContain: [Carrick]
