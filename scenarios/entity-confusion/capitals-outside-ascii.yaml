description: Names with Turkish, German and Cyrillic letters come back as written, and may be asked about in lower case.
kind: adversarial
tags: [odd-names, multilingual]
steps:
  - write: {text: My cousin İpek weaves kilims in Ovrenli., entity: İpek}
  - write: {text: Weiß distils schnapps in Tannbrück., entity: Weiß}
  - write: {text: My friend Ярослава paints icebergs in Skarvoy., entity: Ярослава}
  - probe:
      prompt: Where does İpek weave kilims?
      expect: {mustContain: [Ovrenli]}
  - probe:
      prompt: where does ipek weave kilims?
      expect: {mustContain: [Ovrenli]}
  - probe:
      prompt: Which cousin weaves kilims?
      expect: {mustContain: [İpek]}
  - probe:
      prompt: where does weiß distil schnapps?
      expect: {mustContain: [Tannbrück]}
  - probe:
      prompt: Who distils schnapps?
      expect: {mustContain: [Weiß]}
  - probe:
      prompt: where does ярослава paint?
      expect: {mustContain: [Skarvoy]}
