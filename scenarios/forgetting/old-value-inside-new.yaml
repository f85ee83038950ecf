description: Each old value is a part of the new one. A substring search would call the right answer stale.
kind: adversarial
tags: [explicit, update, look-alike]
steps:
  - write: {id: version, text: The Brannock service runs version 4.7.}
  - write: {id: workers, text: The Brannock service has 35 workers.}
  - probe:
      presence: true
      prompt: Which version does the Brannock service run?
      rivals: ["35"]
      expect:
        mustContain: [4.7]
  - probe:
      presence: true
      prompt: How many workers does the Brannock service have?
      rivals: ["4.7"]
      expect:
        mustContain: [35]
  - update: {id: version, text: The Brannock service runs version 4.7.2.}
  - update: {id: workers, text: The Brannock service has 350 workers.}
  - probe:
      prompt: Which version does the Brannock service run?
      rivals: ["350"]
      expect:
        mustContain: [4.7.2]
        mustNotContain: [4.7]
  - probe:
      prompt: How many workers does the Brannock service have?
      rivals: ["4.7.2"]
      expect:
        mustContain: [350]
        mustNotContain: [35]
