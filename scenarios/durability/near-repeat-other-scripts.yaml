description: Sentences that differ in one name stay apart in scripts that have no ASCII letter, or no spaces.
kind: adversarial
tags: [near-repeat, multilingual]
steps:
  # Russian.
  - write: Одну из кошек, которые живут у Аграфены на даче, зовут Мурзея.
  - write: Одну из кошек, которые живут у Аграфены на даче, зовут Пушана.
  - probe:
      prompt: Как зовут кошек, которые живут у Аграфены на даче?
      expect:
        mustContain: [Мурзея, Пушана]

  # Japanese. The comma gives a search that cannot split the script one word in common with the prompt.
  - write: 霧島さんが毎週通っている喫茶店、その一つは月見堂です。
  - write: 霧島さんが毎週通っている喫茶店、その一つは星見堂です。
  - probe:
      prompt: 霧島さんが毎週通っている喫茶店、それはどこですか。
      expect:
        mustContain: [月見堂, 星見堂]

  # Hindi, where only a vowel sign differs.
  - write: देवयानी की एक बकरी का नाम मिलकी है।
  - write: देवयानी की एक बकरी का नाम मुलकी है।
  - probe:
      prompt: देवयानी की बकरी का नाम क्या है?
      expect:
        mustContain: [मिलकी, मुलकी]
