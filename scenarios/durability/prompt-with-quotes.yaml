description: Quotes and apostrophes in a prompt are text, also when one is never closed.
kind: adversarial
tags: [odd-prompts]
steps:
  - write: The 27" monitor in the studio belongs to Jolyon.
  - probe:
      prompt: Who does the 27" monitor in the studio belong to?
      expect: {mustContain: [Jolyon]}
  - probe:
      prompt: Who's the owner of the studio's monitor?
      expect: {mustContain: [Jolyon]}
  - probe:
      prompt: Who does the "big studio screen", the monitor, belong to?
      expect: {mustContain: [Jolyon]}
  - probe:
      prompt: Who does the designers' monitor in the studio belong to?
      expect: {mustContain: [Jolyon]}
  - probe:
      prompt: Who does the “studio” monitor belong to? I don’t recall…
      expect: {mustContain: [Jolyon]}
  - probe:
      prompt: Who does the `studio` monitor belong to?
      expect: {mustContain: [Jolyon]}
