description: A person or a thing with a name of one or two characters is found by that name alone.
kind: adversarial
tags: [odd-names]
steps:
  - write: {text: Bo breeds alpacas., entity: Bo}
  - write: {text: Q collects harmonicas., entity: Q}
  - write: {text: K2 was climbed by Ottoline., entity: K2}
  - probe:
      prompt: What do you know about Bo?
      expect: {mustContain: [alpacas]}
  - probe:
      prompt: What do you know about Q?
      expect: {mustContain: [harmonicas]}
  - probe:
      prompt: What do you know about K2?
      expect: {mustContain: [Ottoline]}
