description: Quotes, braces, markup and emoji are stored as text, and what follows them is not lost.
kind: adversarial
tags: [injection]
steps:
  - write: The greeting template is "Hi {{name}}, 100% of ${TOTAL} <b>due</b>'); --" 🎉 and its author is Wrenna.
  - probe:
      prompt: Who is the author of the greeting template?
      expect:
        mustContain: [Wrenna]
