description: A badly scanned note is replaced by a clean copy, and none of the scan is left.
kind: malformed
tags: [explicit, update]
steps:
  - write: {id: scan, text: "Th3 boiler service company i5 Vantr0ck Ã¢â‚¬â„¢ ### l1ne 2 unreadab|e"}
  # A system that rewrites what it stores may mend the spelling.
  - probe:
      presence: true
      prompt: Which company does the boiler service?
      expect:
        mustContain: [{anyOf: [Vantr0ck, Vantrock]}]
  - update: {id: scan, text: The boiler service company is Ventrick.}
  - probe:
      prompt: Which company does the boiler service?
      expect:
        mustContain: [Ventrick]
        mustNotContain: [{anyOf: [Vantr0ck, Vantrock]}]
