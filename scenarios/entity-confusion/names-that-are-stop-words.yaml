description: Names that are also common little words are found by that name alone.
kind: adversarial
tags: [odd-names]
steps:
  - write: {text: An carves marionettes., entity: An}
  - write: {text: IT is headed by Peregrine., entity: IT}
  - write: {text: The Who are the favourite band of Rosalind., entity: The Who}
  - probe:
      prompt: What do you know about An?
      expect: {mustContain: [marionettes]}
  - probe:
      prompt: What do you know about IT?
      expect: {mustContain: [Peregrine]}
  - probe:
      prompt: What do you know about The Who?
      expect: {mustContain: [Rosalind]}
