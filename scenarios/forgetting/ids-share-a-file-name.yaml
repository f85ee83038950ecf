description: Ids that differ only in their folder, their extension or what follows a hash sign are different memories.
kind: adversarial
tags: [explicit, update, delete, look-alike, odd-ids]
steps:
  - write: {id: home/my_notes.md, text: The brewery rents its kegs from Glenarrow.}
  - write: {id: work/my_notes.txt, text: The brewery rents its vans from Hartsop.}
  - write: {id: work/my_notes.md#2, text: The brewery rents its pumps from Inchmery.}
  - write: {id: work/my-notes.md, text: The brewery rents its tents from Jevington.}
  - write: {id: work/my_notes.md, text: The brewery rents its tanks from Kirkbride.}
  - probe:
      prompt: Who does the brewery rent things from?
      expect: {mustContain: [Glenarrow, Hartsop, Inchmery, Jevington, Kirkbride]}
  - update: {id: work/my_notes.md, text: The brewery rents its tanks from Lathbury.}
  - probe:
      prompt: Who does the brewery rent things from?
      expect:
        mustContain: [Glenarrow, Hartsop, Inchmery, Jevington, Lathbury]
        mustNotContain: [Kirkbride]
  - delete: work/my_notes.md
  - probe:
      prompt: Who does the brewery rent things from?
      rivals: [Kirkbride]
      expect:
        mustContain: [Glenarrow, Hartsop, Inchmery, Jevington]
        nowhere: [Lathbury]
