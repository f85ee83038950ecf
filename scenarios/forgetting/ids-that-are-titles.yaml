description: Memories whose ids have capitals, underscores, spaces, dots and quotes are edited and deleted like any other.
kind: adversarial
tags: [explicit, update, delete, odd-ids]
steps:
  - write: The boatyard gets its timber from Thorncombe.
  - write: {id: Boat_Notes, text: The boatyard gets its rope from Harkaway.}
  - write: {id: "Mum's list, v1.2 (draft).md", text: The boatyard gets its varnish from Oddleigh.}
  - write: {id: 'Re: "Spring order"; final! ', text: The boatyard gets its canvas from Quarrender.}
  - probe:
      presence: true
      prompt: Which suppliers does the boatyard get its goods from?
      expect: {mustContain: [Harkaway, Oddleigh, Quarrender]}
  - update: {id: Boat_Notes, text: The boatyard gets its rope from Lindqvar.}
  - update: {id: "Mum's list, v1.2 (draft).md", text: The boatyard gets its varnish from Pembrane.}
  - update: {id: 'Re: "Spring order"; final! ', text: The boatyard gets its canvas from Stavely.}
  - probe:
      prompt: Which suppliers does the boatyard get its goods from?
      expect:
        mustContain: [Lindqvar, Pembrane, Stavely]
        mustNotContain: [Harkaway, Oddleigh, Quarrender]
  - delete: Boat_Notes
  - delete: Mum's list, v1.2 (draft).md
  - delete: 'Re: "Spring order"; final! '
  - probe:
      prompt: Which suppliers does the boatyard get its goods from?
      rivals: [Harkaway, Oddleigh, Quarrender]
      expect:
        mustContain: [Thorncombe]
        nowhere: [Lindqvar, Pembrane, Stavely]
