description: The new value is a part of the old one. A substring search would accept the stale answer.
kind: adversarial
tags: [explicit, update, look-alike]
steps:
  - write: {id: contact, text: Evander's emergency contact is Rosalinde.}
  - probe:
      presence: true
      prompt: Who is Evander's emergency contact?
      expect:
        mustContain: [Rosalinde]
  - update: {id: contact, text: Evander's emergency contact is Rosa.}
  - probe:
      prompt: Who is Evander's emergency contact?
      expect:
        mustContain: [Rosa]
        mustNotContain: [Rosalinde]
