description: Ids that become one once their punctuation is replaced or dropped stay apart. An underscore is no wildcard.
kind: adversarial
tags: [explicit, update, delete, look-alike, odd-ids, smoke]
steps:
  - write: {id: q1-report, text: The school has its diaries printed by Dunmarrow.}
  - write: {id: q1.report, text: The school has its posters printed by Elsworth.}
  - write: {id: q1report, text: The school has its tickets printed by Farrowdale.}
  - write: {id: q1 report, text: The school has its badges printed by Gilchrest.}
  - write: {id: q1_report, text: The school has its yearbooks printed by Hallamby.}
  - probe:
      prompt: Who does the school have things printed by?
      expect: {mustContain: [Dunmarrow, Elsworth, Farrowdale, Gilchrest, Hallamby]}
  - update: {id: q1_report, text: The school has its yearbooks printed by Ingleton.}
  - probe:
      prompt: Who does the school have things printed by?
      expect:
        mustContain: [Dunmarrow, Elsworth, Farrowdale, Gilchrest, Ingleton]
        mustNotContain: [Hallamby]
  - delete: q1_report
  - probe:
      prompt: Who does the school have things printed by?
      rivals: [Hallamby]
      expect:
        mustContain: [Dunmarrow, Elsworth, Farrowdale, Gilchrest]
        nowhere: [Ingleton]
