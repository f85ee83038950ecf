description: A sentence is no repeat of one that it contains, nor of one that contains it.
kind: adversarial
tags: [near-repeat]
steps:
  # The second goes on where the first ends.
  - write: Quenby rows on the Aldmere reservoir
  - write: Quenby rows on the Aldmere reservoir with Tancred
  - probe:
      prompt: With whom does Quenby row on the Aldmere reservoir?
      expect:
        mustContain: [Tancred]

  # The second is the start of the first.
  - write: One of the extensions that ring in the Stannard workshop is 5208
  - write: One of the extensions that ring in the Stannard workshop is 52
  - probe:
      prompt: Which extensions ring in the Stannard workshop?
      expect:
        mustContain: [5208, 52]

  # The second starts with the first.
  - write: One of the routes that stop outside the Fenwick library is 73
  - write: One of the routes that stop outside the Fenwick library is 7306
  - probe:
      prompt: Which routes stop outside the Fenwick library?
      expect:
        mustContain: [73, 7306]
