description: An edit's text is not escaped or decoded on its way into the store.
kind: adversarial
tags: [odd-texts, verbatim, explicit, update, smoke]
steps:
  - write: {id: spacer, text: Thirza's menu template puts a tab between a dish and its price.}
  - update: {id: spacer, text: Thirza's menu template puts &nbsp; between a dish and its price.}
  - probe:
      prompt: What does Thirza's menu template put between a dish and its price?
      from: hits
      expect:
        mustContain: ["&nbsp;"]
