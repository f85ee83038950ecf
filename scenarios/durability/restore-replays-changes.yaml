description: >-
  A store that restores itself from a snapshot also restores the edits and deletes that came after the writes.
tags: [restart, explicit, update, delete]
steps:
  - write: {id: warden, text: The fire warden is Aurelia.}
  - write: {id: aider, text: The first aider is Dunmore.}
  - probe:
      presence: true
      prompt: Who is the fire warden?
      rivals: [Dunmore]
      expect:
        mustContain: [Aurelia]
  - probe:
      presence: true
      prompt: Who is the first aider?
      rivals: [Aurelia]
      expect:
        mustContain: [Dunmore]
  - delete: aider
  - update: {id: warden, text: The fire warden is Kasper.}
  - action: restart
  - probe:
      prompt: Who is the fire warden?
      rivals: [Dunmore]
      expect:
        mustContain: [Kasper]
        mustNotContain: [Aurelia]
  - probe:
      prompt: Who is the first aider?
      expect:
        nowhere: [Dunmore]
