description: A dated record that is imported again, after it was read, is still one memory.
tags: [repeat, smoke]
steps:
  - write: {text: Dorrit's tailor is Amsel., entity: Dorrit, attribute: tailor, at: 2024-02-05}
  - probe:
      prompt: Who is Dorrit's tailor?
      expect:
        mustContain: [Amsel]
  - write: {text: Dorrit's tailor is Amsel., entity: Dorrit, attribute: tailor, at: 2024-02-05}
  - probe:
      prompt: Who is Dorrit's tailor?
      expect:
        mustContain: [Amsel]
        hitCount: 1
