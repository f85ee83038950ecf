description: Notes that are written while the model fails are still found by their label.
tags: [extractor, filter]
steps:
  - write: {text: The trade fair's stand is built by Trestleby., metadata: {category: events}, modelFault: garbled}
  - write: {text: The trade fair's banner is printed by Vinylmoor., metadata: {category: events}, modelFault: error}
  - probe:
      filter: {category: events}
      prompt: "Who builds the trade fair's stand, and who prints its banner?"
      expect: {mustContain: [Trestleby, Vinylmoor]}
