description: >-
  A neighbour's close matches do not use up the result. A store that filters by tenant after it cuts returns nothing
  here.
tags: [tenants]
steps:
  - write: {text: The favourite tea is Ardleigh., scope: busy}
  - write: {text: The favourite tea is Bexhill., scope: busy}
  - write: {text: The favourite tea is Corran., scope: busy}
  - write: {text: The favourite tea is Dunlin., scope: busy}
  - write: {text: The favourite tea is Elmet., scope: busy}
  - write: {text: The favourite tea is Farrow., scope: busy}
  - write:
      text: After much tasting over the winter, our household settled on a favourite tea, which is Yarlington.
      scope: quiet
  - probe:
      prompt: What is the favourite tea?
      scope: quiet
      limit: 3
      from: hits
      expect:
        mustContain: [Yarlington]
        mustNotContain: [Ardleigh, Bexhill, Corran, Dunlin, Elmet, Farrow]
