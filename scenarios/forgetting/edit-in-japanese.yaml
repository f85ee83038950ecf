description: An edit works in a script that has no spaces between words.
tags: [explicit, update, multilingual]
steps:
  - write: {id: cat, text: 霧島さんの猫の名前はコハクです。}
  - probe:
      presence: true
      prompt: 霧島さんの猫の名前は何ですか？
      expect:
        mustContain: [コハク]
  - update: {id: cat, text: 霧島さんの猫の名前はミゾレです。}
  - probe:
      prompt: 霧島さんの猫の名前は何ですか？
      expect:
        mustContain: [ミゾレ]
        mustNotContain: [コハク]
