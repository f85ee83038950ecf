description: Ids that differ only in an accent, or have no ASCII in them at all, are different memories.
kind: adversarial
tags: [explicit, update, delete, look-alike, odd-ids]
steps:
  - write: {id: resume, text: The gallery has its prints insured by Skelmore.}
  - write: {id: résumé, text: The gallery has its bronzes insured by Trevanion.}
  - write: {id: 東京🌱, text: The gallery has its ceramics insured by Vantrell.}
  - write: {id: 東京🌲, text: The gallery has its coins insured by Vossberg.}
  - write: {id: 京都🌲, text: The gallery has its textiles insured by Wyndcliff.}
  - probe:
      prompt: Who does the gallery have things insured by?
      expect: {mustContain: [Skelmore, Trevanion, Vantrell, Vossberg, Wyndcliff]}
  - update: {id: résumé, text: The gallery has its bronzes insured by Underbarrow.}
  - update: {id: 京都🌲, text: The gallery has its textiles insured by Yarrowby.}
  - probe:
      prompt: Who does the gallery have things insured by?
      expect:
        mustContain: [Skelmore, Vantrell, Vossberg, Underbarrow, Yarrowby]
        mustNotContain: [Trevanion, Wyndcliff]
  - delete: résumé
  - delete: 京都🌲
  - probe:
      prompt: Who does the gallery have things insured by?
      rivals: [Trevanion, Wyndcliff]
      expect:
        mustContain: [Skelmore, Vantrell, Vossberg]
        nowhere: [Underbarrow, Yarrowby]
