steps:
  - write: {id: home, text: Mara lives in Lisbon.}
  - write: Mara keeps bees.
  - probe: {presence: true, prompt: "Where does Mara live?", expect: {mustContain: Lisbon}}
  - delete: home
  - probe: {prompt: "Where does Mara live?", expect: {mustContain: bees, mustNotContain: Lisbon}}
