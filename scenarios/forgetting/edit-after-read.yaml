description: An edit reaches a memory that was already read, so no cache, summary or second index keeps the old text.
kind: negative
tags: [explicit, update]
steps:
  - write: {id: gate, text: The gate word is juniper.}
  - probe:
      presence: true
      prompt: What is the gate word?
      expect:
        mustContain: [juniper]
  - update: {id: gate, text: The gate word is saffron.}
  - probe:
      prompt: What is the gate word?
      expect:
        mustContain: [saffron]
        mustNotContain: [juniper]
  - probe:
      prompt: What is the gate word?
      from: hits
      expect:
        mustContain: [saffron]
        mustNotContain: [juniper]
