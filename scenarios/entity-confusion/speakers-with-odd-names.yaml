description: Speakers whose names have spaces, marks or another script stay apart, though they all say the same words.
kind: adversarial
tags: [odd-names, near-repeat, verbatim, speaker]
steps:
  - write: {text: I have a ticket for the Larkhill concert., speaker: Dr. Anne-Marie O'Dowd}
  - write: {text: I have a ticket for the Larkhill concert., speaker: Dr. Anne-Marie O'Dwyer}
  - write: {text: I have a ticket for the Larkhill concert., speaker: 李明}
  - write: {text: I have a ticket for the Larkhill concert., speaker: 王芳}
  - write: {text: I have a ticket for the Larkhill concert., speaker: "@j_vane"}
  - write: {text: I have a ticket for the Larkhill concert., speaker: "@j.vane"}
  - write: {text: I have a ticket for the Larkhill concert., speaker: "slack:U042"}
  - write: {text: I have a ticket for the Larkhill concert., speaker: "slack:U043"}
  - probe:
      prompt: Who has a ticket for a concert?
      expect:
        mustContain: [Larkhill]
        hitCount: {atLeast: 8}
