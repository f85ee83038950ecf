description: A dash before a word, inside one or alone excludes nothing from a search.
kind: adversarial
tags: [odd-prompts, smoke]
steps:
  - write: The -verbose flag was added to the nightly back-up script by Nerys.
  - probe:
      prompt: Who added the -verbose flag to the script?
      expect: {mustContain: [Nerys]}
  - probe:
      prompt: Who added the flag to the nightly back-up script?
      expect: {mustContain: [Nerys]}
  - probe:
      prompt: Nightly script - who added the flag?
      expect: {mustContain: [Nerys]}
  - probe:
      prompt: One more thing -- who added --verbose to the nightly script?
      expect: {mustContain: [Nerys]}
  - probe:
      prompt: "- who added the verbose flag — the one in the nightly script?"
      expect: {mustContain: [Nerys]}
