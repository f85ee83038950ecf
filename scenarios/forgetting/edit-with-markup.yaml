description: An edit's new text is kept to its end, past Markdown, emoji and typographic marks.
kind: adversarial
tags: [odd-texts, explicit, update]
steps:
  - write: {id: rota, text: The bake sale is run by Clemency.}
  - probe:
      prompt: Who runs the bake sale?
      presence: true
      expect:
        mustContain: [Clemency]
  - update:
      id: rota
      text: |-
        # Bake sale 🎉
        * It’s on — 100% sure! ~40 cakes | `cash_only` | {tins} [trays] <boxes> ^^ @all
        * The bake sale is run by Drusilla.
  - probe:
      prompt: Who runs the bake sale?
      expect:
        mustContain: [Drusilla]
        mustNotContain: [Clemency]
