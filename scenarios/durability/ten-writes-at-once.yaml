description: Ten writes that arrive at the same moment all come back.
kind: negative
tags: [concurrent]
steps:
  - together:
      - write: Abelard is bringing the tents on the expedition.
      - write: Brunhild is bringing the water on the expedition.
      - write: Caspian is bringing the maps on the expedition.
      - write: Dorothea is bringing the stove on the expedition.
      - write: Evaristo is bringing the radio on the expedition.
      - write: Fiammetta is bringing the ropes on the expedition.
      - write: Gulliver is bringing the lanterns on the expedition.
      - write: Hyacinth is bringing the canoes on the expedition.
      - write: Isidore is bringing the firewood on the expedition.
      - write: Jolanda is bringing the medicine on the expedition.
  - probe:
      prompt: Who is bringing what on the expedition?
      expect:
        mustContain: [Abelard, Brunhild, Caspian, Dorothea, Evaristo, Fiammetta, Gulliver, Hyacinth, Isidore, Jolanda]
