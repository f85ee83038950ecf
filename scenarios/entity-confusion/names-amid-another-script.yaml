description: A right-to-left name, or one beside an emoji, is found in an English sentence, also with a direction mark after it.
kind: adversarial
tags: [odd-names, multilingual]
steps:
  - write: {text: My neighbour نسرين repairs telescopes., entity: نسرين}
  - write: {text: The member 🦊Fennick👩‍🚀 moderates the origami forum., entity: 🦊Fennick}
  - probe:
      prompt: What do you know about نسرين?
      expect: {mustContain: [telescopes]}
  - probe:
      prompt: "What do you know about نسرين\u200f?"
      expect: {mustContain: [telescopes]}
  - probe:
      prompt: What do you know about Fennick?
      expect: {mustContain: [origami]}
  - probe:
      prompt: What do you know about 🦊Fennick👩‍🚀?
      expect: {mustContain: [origami]}
