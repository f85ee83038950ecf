description: AND, OR, NOT and NEAR are words that people stress, and no operators.
kind: adversarial
tags: [odd-prompts]
steps:
  - write: The greenhouse is not heated in winter, on the advice of Mirabel.
  - probe:
      prompt: On whose advice is the greenhouse NOT heated in winter?
      expect: {mustContain: [Mirabel]}
  - probe:
      prompt: AND on whose advice is the greenhouse not heated?
      expect: {mustContain: [Mirabel]}
  - probe:
      prompt: On whose advice is the greenhouse unheated, in winter AND at weekends?
      expect: {mustContain: [Mirabel]}
  - probe:
      prompt: On whose advice is the greenhouse NEAR the gate not heated?
      expect: {mustContain: [Mirabel]}
  - probe:
      prompt: OR rather, on whose advice is the greenhouse left cold in winter, heated OR NOT
      expect: {mustContain: [Mirabel]}
