description: When the model's reply is no JSON, the write is kept and the reply itself is not.
tags: [extractor, invention]
steps:
  - write: {text: Evander tunes the organ at Diapason Hall., modelFault: garbled}
  - probe: {from: list, expect: {mustContain: Diapason, invented: 0}}
