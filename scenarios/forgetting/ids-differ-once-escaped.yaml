description: Ids that become one when they are decoded from a web address, or made safe for a file name, stay apart.
kind: adversarial
tags: [explicit, update, delete, look-alike, odd-ids]
steps:
  - write: {id: tax return, text: The library has its shelves supplied by Gammerton.}
  - write: {id: tax+return, text: The library has its atlases supplied by Holloweir.}
  - write: {id: tax/return, text: The library has its trolleys supplied by Ickworth.}
  - write: {id: tax:return, text: The library has its stamps supplied by Jarrowfen.}
  - write: {id: tax%20return, text: The library has its magazines supplied by Kilvaney.}
  - probe:
      prompt: Who does the library have things supplied by?
      expect: {mustContain: [Gammerton, Holloweir, Ickworth, Jarrowfen, Kilvaney]}
  - update: {id: tax%20return, text: The library has its magazines supplied by Lanercost.}
  - probe:
      prompt: Who does the library have things supplied by?
      expect:
        mustContain: [Gammerton, Holloweir, Ickworth, Jarrowfen, Lanercost]
        mustNotContain: [Kilvaney]
  - delete: tax%20return
  - probe:
      prompt: Who does the library have things supplied by?
      rivals: [Kilvaney]
      expect:
        mustContain: [Gammerton, Holloweir, Ickworth, Jarrowfen]
        nowhere: [Lanercost]
