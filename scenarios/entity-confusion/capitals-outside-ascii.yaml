description: Names with Turkish, German and Cyrillic letters are found as written and in lower case.
kind: adversarial
tags: [odd-names, multilingual]
steps:
  - write: {text: My cousin İpek weaves kilims., entity: İpek}
  - write: {text: Weiß distils schnapps., entity: Weiß}
  - write: {text: My friend Ярослава paints icebergs., entity: Ярослава}
  - probe:
      prompt: What do you know about İpek?
      expect: {mustContain: [kilims]}
  - probe:
      prompt: what do you know about ipek?
      expect: {mustContain: [kilims]}
  - probe:
      prompt: What do you know about Weiß?
      expect: {mustContain: [schnapps]}
  - probe:
      prompt: what do you know about weiß?
      expect: {mustContain: [schnapps]}
  - probe:
      prompt: what do you know about ярослава?
      expect: {mustContain: [icebergs]}
