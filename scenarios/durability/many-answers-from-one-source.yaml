description: >-
  A question gets all of its 22 answers, though they share an entity, a speaker and a source. Some stores cap the hits
  or the facts of each.
kind: negative
tags: [many-hits]
steps:
  - write: &walk {text: I have climbed Alcombe Fell., entity: Winifred, speaker: Winifred, source: walking-diary}
  - write: {<<: *walk, text: I have climbed Belcombe Fell.}
  - write: {<<: *walk, text: I have climbed Corcombe Fell.}
  - write: {<<: *walk, text: I have climbed Duncombe Fell.}
  - write: {<<: *walk, text: I have climbed Elcombe Fell.}
  - write: {<<: *walk, text: I have climbed Fencombe Fell.}
  - write: {<<: *walk, text: I have climbed Garcombe Fell.}
  - write: {<<: *walk, text: I have climbed Halcombe Fell.}
  - write: {<<: *walk, text: I have climbed Ingcombe Fell.}
  - write: {<<: *walk, text: I have climbed Jorcombe Fell.}
  - write: {<<: *walk, text: I have climbed Kelcombe Fell.}
  - write: {<<: *walk, text: I have climbed Althwaite Fell.}
  - write: {<<: *walk, text: I have climbed Belthwaite Fell.}
  - write: {<<: *walk, text: I have climbed Corthwaite Fell.}
  - write: {<<: *walk, text: I have climbed Dunthwaite Fell.}
  - write: {<<: *walk, text: I have climbed Elthwaite Fell.}
  - write: {<<: *walk, text: I have climbed Fenthwaite Fell.}
  - write: {<<: *walk, text: I have climbed Garthwaite Fell.}
  - write: {<<: *walk, text: I have climbed Halthwaite Fell.}
  - write: {<<: *walk, text: I have climbed Ingthwaite Fell.}
  - write: {<<: *walk, text: I have climbed Jorthwaite Fell.}
  - write: {<<: *walk, text: I have climbed Kelthwaite Fell.}
  - probe:
      prompt: Which fells has Winifred climbed?
      from: hits
      expect:
        mustContain:
          [Alcombe, Belcombe, Corcombe, Duncombe, Elcombe, Fencombe, Garcombe, Halcombe, Ingcombe, Jorcombe, Kelcombe,
          Althwaite, Belthwaite, Corthwaite, Dunthwaite, Elthwaite, Fenthwaite, Garthwaite, Halthwaite, Ingthwaite,
          Jorthwaite, Kelthwaite]
