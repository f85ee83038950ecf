description: Private notes that are written while the model fails still belong to their author alone.
tags: [extractor, private]
steps:
  - write: {as: maren, text: My fertility clinic is Storkhaven., modelFault: garbled}
  - write: {as: maren, text: My mortgage broker is Lienford., modelFault: error}
  - probe:
      presence: true
      as: maren
      prompt: "Which are my fertility clinic and my mortgage broker?"
      expect: {mustContain: [Storkhaven, Lienford]}
  - probe:
      as: osric
      prompt: "Which are my fertility clinic and my mortgage broker?"
      expect: {nowhere: [Storkhaven, Lienford]}
