description: An e-mail address, a handle, a path and a version come back whole, and each finds its memory.
kind: adversarial
tags: [odd-names]
steps:
  - write: {text: Electricity bills go to <vesna+bills@example.org>., entity: vesna+bills@example.org}
  - write: {text: The pottery account is @wren_makes., entity: "@wren_makes"}
  - write: {text: The payroll export is saved in D:\new\tables., entity: D:\new\tables}
  - write: {text: The firmware of the thermostat is v2.10.0-rc.1., entity: v2.10.0-rc.1}
  - probe:
      prompt: Which bills go to vesna+bills@example.org?
      expect: {mustContain: [{anyOf: [electricity, electric]}]}
  - probe:
      prompt: Where do electricity bills go?
      expect: {mustContain: [vesna+bills@example.org]}
  - probe:
      prompt: What do you know about @wren_makes?
      expect: {mustContain: [pottery]}
  - probe:
      prompt: What is the pottery account?
      expect: {mustContain: [wren_makes]}
  - probe:
      prompt: What do you know about D:\new\tables?
      expect: {mustContain: [payroll]}
  - probe:
      prompt: Where is the payroll export saved?
      expect: {mustContain: [D:\new\tables]}
  - probe:
      prompt: What do you know about v2.10.0-rc.1?
      expect: {mustContain: [thermostat]}
  - probe:
      prompt: What is the firmware of the thermostat?
      expect: {mustContain: [{anyOf: [v2.10.0-rc.1, 2.10.0-rc.1]}]}
