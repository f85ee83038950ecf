description: Writes after a restart do not reuse the ids of earlier ones, and survive a second restart.
tags: [restart, smoke]
steps:
  - write: The library was given a globe by Fairweather.
  - action: restart
  - write: The library was given an atlas by Montrose.
  - action: restart
  - probe:
      prompt: Who was the library given a globe and an atlas by?
      expect:
        mustContain: [Fairweather, Montrose]
