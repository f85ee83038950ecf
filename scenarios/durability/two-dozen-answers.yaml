description: A question with 24 answers gets them all, though ten and twenty are common caps on hits.
kind: negative
tags: [many-hits]
steps:
  - write: Tennyson's orchard has an apple tree called Fenford.
  - write: Tennyson's orchard has an apple tree called Garford.
  - write: Tennyson's orchard has an apple tree called Halford.
  - write: Tennyson's orchard has an apple tree called Ingford.
  - write: Tennyson's orchard has an apple tree called Jorford.
  - write: Tennyson's orchard has an apple tree called Kelford.
  - write: Tennyson's orchard has an apple tree called Linford.
  - write: Tennyson's orchard has an apple tree called Morford.
  - write: Tennyson's orchard has an apple tree called Norford.
  - write: Tennyson's orchard has an apple tree called Osford.
  - write: Tennyson's orchard has an apple tree called Algate.
  - write: Tennyson's orchard has an apple tree called Belgate.
  - write: Tennyson's orchard has an apple tree called Corgate.
  - write: Tennyson's orchard has an apple tree called Dungate.
  - write: Tennyson's orchard has an apple tree called Elgate.
  - write: Tennyson's orchard has an apple tree called Fengate.
  - write: Tennyson's orchard has an apple tree called Gargate.
  - write: Tennyson's orchard has an apple tree called Halgate.
  - write: Tennyson's orchard has an apple tree called Inggate.
  - write: Tennyson's orchard has an apple tree called Jorgate.
  - write: Tennyson's orchard has an apple tree called Kelgate.
  - write: Tennyson's orchard has an apple tree called Lingate.
  - write: Tennyson's orchard has an apple tree called Morgate.
  - write: Tennyson's orchard has an apple tree called Norgate.
  - probe:
      prompt: Which apple trees does Tennyson's orchard have?
      from: hits
      expect:
        mustContain:
          [Fenford, Garford, Halford, Ingford, Jorford, Kelford, Linford, Morford, Norford, Osford, Algate, Belgate,
          Corgate, Dungate, Elgate, Fengate, Gargate, Halgate, Inggate, Jorgate, Kelgate, Lingate, Morgate, Norgate]
