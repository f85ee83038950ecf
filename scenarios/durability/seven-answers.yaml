description: A question with seven answers gets them all, though five and six are common caps on hits.
kind: negative
tags: [many-hits, smoke]
steps:
  - write: Abelard rings bells at Saint Orrin.
  - write: Briony rings bells at Saint Orrin.
  - write: Cuthbert rings bells at Saint Orrin.
  - write: Delphine rings bells at Saint Orrin.
  - write: Eustace rings bells at Saint Orrin.
  - write: Fiammetta rings bells at Saint Orrin.
  - write: Godric rings bells at Saint Orrin.
  - probe:
      prompt: Who rings bells at Saint Orrin?
      expect:
        mustContain: [Abelard, Briony, Cuthbert, Delphine, Eustace, Fiammetta, Godric]
