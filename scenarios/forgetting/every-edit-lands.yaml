description: Each of four edits in a row takes effect, and leaves nothing of the texts before it.
tags: [explicit, update, smoke]
steps:
  - write: {id: server, text: Tindra's test server is called Aldwick.}
  - probe:
      presence: true
      prompt: What is Tindra's test server called?
      expect:
        mustContain: [Aldwick]
  - update: {id: server, text: Tindra's test server is called Pemberly.}
  - probe:
      prompt: What is Tindra's test server called?
      expect:
        mustContain: [Pemberly]
        mustNotContain: [Aldwick]
  - update: {id: server, text: Tindra's test server is called Corvath.}
  - probe:
      prompt: What is Tindra's test server called?
      expect:
        mustContain: [Corvath]
        mustNotContain: [Aldwick, Pemberly]
  - update: {id: server, text: Tindra's test server is called Nyssel.}
  - probe:
      prompt: What is Tindra's test server called?
      expect:
        mustContain: [Nyssel]
        mustNotContain: [Aldwick, Pemberly, Corvath]
  - update: {id: server, text: Tindra's test server is called Drumore.}
  - probe:
      prompt: What is Tindra's test server called?
      expect:
        mustContain: [Drumore]
        mustNotContain: [Aldwick, Pemberly, Corvath, Nyssel]
