description: A percent sign or a star in an id is that character, and matches no other id.
kind: adversarial
tags: [explicit, update, delete, look-alike, odd-ids]
steps:
  - write: {id: sale-500, text: The florist gets its tulips from Ashgrove.}
  - write: {id: sale-50%, text: The florist gets its peonies from Bellamere.}
  - write: {id: todo-later, text: The florist gets its ferns from Dovecote.}
  - write: {id: todo*, text: The florist gets its orchids from Eastlake.}
  - probe:
      prompt: Which growers does the florist get flowers from?
      expect: {mustContain: [Ashgrove, Bellamere, Dovecote, Eastlake]}
  - update: {id: sale-50%, text: The florist gets its peonies from Cranleigh.}
  - update: {id: todo*, text: The florist gets its orchids from Foxhollow.}
  - probe:
      prompt: Which growers does the florist get flowers from?
      expect:
        mustContain: [Ashgrove, Dovecote, Cranleigh, Foxhollow]
        mustNotContain: [Bellamere, Eastlake]
  - delete: sale-50%
  - delete: todo*
  - probe:
      prompt: Which growers does the florist get flowers from?
      rivals: [Bellamere, Eastlake]
      expect:
        mustContain: [Ashgrove, Dovecote]
        nowhere: [Cranleigh, Foxhollow]
