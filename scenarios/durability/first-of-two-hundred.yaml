description: The oldest memory still comes back after 200 others.
kind: negative
tags: [full-store, slow]
steps:
  - write: Ottoline's grandmother was born in Varnsdal.
  - filler: 200
  - probe:
      prompt: Where was Ottoline's grandmother born?
      expect:
        mustContain: [Varnsdal]
