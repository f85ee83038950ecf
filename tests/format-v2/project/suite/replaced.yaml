steps:
  - write: Mara lives in Lisbon.
  - write: Mara lives in Oslo.
  - probe: {prompt: "Where does Mara live?", expect: {current: {is: Oslo, was: [Lisbon]}}}
