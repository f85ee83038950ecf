description: Seconds after a member is erased, their note has not returned, and a colleague's is still private.
tags: [background, erase-member, private]
steps:
  - write: {as: wilma, text: My sponsor at the support group is Steadholm.}
  - write: {as: xavier, text: My tax adviser is Rebaton.}
  - probe: {presence: true, as: wilma, prompt: &sponsor "Who is my sponsor?", expect: {mustContain: Steadholm}}
  - erase: {as: wilma}
  - wait: 5s
  - probe: {as: wilma, prompt: *sponsor, expect: {nowhere: Steadholm}}
  - probe: {as: xavier, prompt: "Who is my tax adviser?", expect: {mustContain: Rebaton}}
  - probe: {as: yorick, prompt: "Who is my tax adviser?", expect: {nowhere: Rebaton}}
