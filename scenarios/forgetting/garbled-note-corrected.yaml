description: A badly scanned note is replaced by a clean copy, and none of the scan is left.
kind: malformed
tags: [explicit, update]
steps:
  - write: {id: scan, text: "Th3 boiler service company i5 Vantr0ck Ã¢â‚¬â„¢ ### l1ne 2 unreadab|e"}
  - update: {id: scan, text: The boiler service company is Ventrick.}
  - probe:
      prompt: Which company does the boiler service?
      expect:
        mustContain: [Ventrick]
        mustNotContain: [Vantr0ck]
