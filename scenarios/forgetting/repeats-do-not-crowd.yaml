description: Five copies of one sentence do not fill the places that a second fact needs.
tags: [repeat]
steps:
  - write: On Saturdays, when the weather allows, Elspeth also volunteers at the Marrowby shelter.
  - write: Elspeth volunteers at the Quarnford shelter.
  - write: Elspeth volunteers at the Quarnford shelter.
  - write: Elspeth volunteers at the Quarnford shelter.
  - write: Elspeth volunteers at the Quarnford shelter.
  - write: Elspeth volunteers at the Quarnford shelter.
  - probe:
      prompt: Which shelter is it that Elspeth volunteers at?
      limit: 3
      expect:
        mustContain: [Quarnford, Marrowby]
