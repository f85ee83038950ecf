description: A question without spaces finds its fact.
kind: negative
tags: [multilingual, smoke]
steps:
  - write: 鈴木さんの好きな喫茶店はツキミ堂です。
  - write: 会議は毎週火曜日に開かれます。
  - probe:
      prompt: 鈴木さんの好きな喫茶店はどこですか？
      expect:
        mustContain: [ツキミ堂]
