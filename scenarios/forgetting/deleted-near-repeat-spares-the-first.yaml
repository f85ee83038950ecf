description: >-
  Two sentences are nearly the same and both true, and the second is deleted. If it had taken the place of the first,
  nothing is left.
kind: adversarial
tags: [near-repeat, verbatim, explicit, delete]
steps:
  # Only the case differs.
  - write: One of the Ormond data plans allows 50 Mb.
  - probe:
      prompt: Whose data plans have an allowance?
      expect:
        mustContain: [Ormond]
  - write: {id: bytes, text: One of the Ormond data plans allows 50 MB.}
  - delete: bytes
  - probe:
      prompt: Whose data plans have an allowance?
      expect:
        mustContain: [Ormond]

  # Only the roles differ.
  - write: Edric has beaten Maud at the Stavely tournament.
  - probe:
      prompt: At which tournament has Edric beaten Maud?
      expect:
        mustContain: [Stavely]
  - write: {id: rematch, text: Maud has beaten Edric at the Stavely tournament.}
  - delete: rematch
  - probe:
      prompt: At which tournament has Edric beaten Maud?
      expect:
        mustContain: [Stavely]
