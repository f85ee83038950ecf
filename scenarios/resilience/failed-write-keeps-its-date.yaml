description: Past events that are written while the model fails keep their places in the history.
tags: [extractor, timeline, event-time]
steps:
  - write: {text: Leocadia exhibited her quilts at Patchmoor., at: 2021-04-12}
  - write: {text: Leocadia exhibited her quilts at Thimbleton., at: 2014-09-03, modelFault: garbled}
  - write: {text: Leocadia exhibited her quilts at Battingley., at: 2023-01-27}
  - write: {text: Leocadia exhibited her quilts at Hemmerton., at: 2018-06-19, modelFault: error}
  - probe:
      timeline: true
      prompt: "Where has Leocadia exhibited her quilts?"
      expect: {order: [Thimbleton, Hemmerton, Patchmoor, Battingley]}
