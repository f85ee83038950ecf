description: A text that holds an HTML entity comes back as it was written, neither escaped again nor decoded.
kind: adversarial
tags: [odd-texts, verbatim, smoke]
steps:
  - write: In the parish newsletter, Wilmot types the less-than sign as &lt; and never as itself.
  - probe:
      prompt: How does Wilmot type the less-than sign in the parish newsletter?
      from: hits
      expect:
        mustContain: ["&lt;"]
