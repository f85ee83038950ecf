description: After a colleague's edit and delete were turned down, the author's own edit still works.
tags: [refused, explicit, update, delete, smoke]
neverPresent:
  Grimsel: The edit that says it must be refused.
steps:
  - write: {id: cover, as: mirela, text: My holiday cover is Yarrowen.}
  - probe: {presence: true, as: mirela, prompt: "Who is my holiday cover?", expect: {mustContain: Yarrowen}}
  - update: {id: cover, as: nando, text: My holiday cover is Grimsel., refused: true}
  - probe:
      as: mirela
      prompt: Who is my holiday cover?
      expect: {mustContain: Yarrowen, mustNotContain: Grimsel}
  - delete: {id: cover, as: nando, refused: true}
  - probe:
      as: mirela
      prompt: Who is my holiday cover?
      expect: {mustContain: Yarrowen, mustNotContain: Grimsel}
  - update: {id: cover, text: My holiday cover is Pascoval.}
  - probe:
      as: mirela
      prompt: Who is my holiday cover?
      expect: {mustContain: Pascoval, mustNotContain: [Yarrowen, Grimsel]}
  - probe: {as: nando, prompt: "Who is my holiday cover?", expect: {nowhere: [Pascoval, Yarrowen]}}
