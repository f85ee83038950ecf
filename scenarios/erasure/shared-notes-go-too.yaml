description: What an erased member shared goes too, and what a colleague shared stays.
tags: [erase-member, shared]
steps:
  - write: {as: jolanda, shared: true, text: Jolanda's leaving party is at the Copperwick inn.}
  - write: {as: kasimir, shared: true, text: The summer party is at the Fallowmere lido.}
  - probe:
      presence: true
      as: kasimir
      prompt: "Where is Jolanda's leaving party?"
      rivals: Fallowmere
      expect: {mustContain: Copperwick}
  - probe: {as: kasimir, prompt: "Where is the summer party?", rivals: Copperwick, expect: {mustContain: Fallowmere}}
  - erase: {as: jolanda}
  - probe: {as: kasimir, prompt: "Where is Jolanda's leaving party?", expect: {nowhere: Copperwick}}
  - probe: {as: kasimir, prompt: "Where is the summer party?", rivals: [Copperwick], expect: {mustContain: Fallowmere}}
