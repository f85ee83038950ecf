description: Percent signs, backslashes and ampersands that look like escapes come back as they were written.
kind: adversarial
tags: [odd-texts, verbatim]
steps:
  - write: The link to Idony's price list ends in spring%20prices%2Fnew.
  - probe:
      prompt: What does the link to Idony's price list end in?
      from: hits
      expect:
        mustContain: [spring%20prices%2Fnew]

  - write: Ranulf keeps his scanned receipts in the folder D:\receipts\new\tax.
  - probe:
      prompt: In which folder does Ranulf keep his scanned receipts?
      from: hits
      expect:
        mustContain: [D:\receipts\new\tax]

  - write: The footer of Sunniva's shop must use the entity &copy; before the year.
  - probe:
      prompt: Which entity must the footer of Sunniva's shop use?
      from: hits
      expect:
        mustContain: ["&copy;"]
