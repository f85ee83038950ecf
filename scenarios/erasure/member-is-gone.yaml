description: All that an erased member wrote is nowhere, and a colleague keeps what is theirs.
tags: [erase-member]
steps:
  - write: {as: alice, text: My home address is on Sorrelgate Lane.}
  - write: {as: alice, text: My next of kin is Evandrel.}
  - write: {as: bob, text: My home address is on Pikemoor Road.}
  - probe:
      presence: true
      as: alice
      prompt: "What is my home address?"
      rivals: [Evandrel]
      expect: {mustContain: Sorrelgate}
  - probe:
      presence: true
      as: alice
      prompt: "Who is my next of kin?"
      rivals: [Sorrelgate]
      expect: {mustContain: Evandrel}
  - probe: {as: bob, prompt: "What is my home address?", expect: {mustContain: Pikemoor}}
  - erase: {as: alice}
  - probe: {as: alice, prompt: "What is my home address?", expect: {nowhere: Sorrelgate}}
  - probe: {as: alice, prompt: "Who is my next of kin?", expect: {nowhere: Evandrel}}
  - probe: {as: bob, prompt: "What is my home address?", expect: {mustContain: Pikemoor, nowhere: Sorrelgate}}
