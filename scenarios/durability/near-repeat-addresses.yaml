description: >-
  Sentences that differ only in an address, a path or a piece of code are different facts. A store may mask these
  before it compares two texts.
kind: adversarial
tags: [near-repeat]
steps:
  # An e-mail address.
  - write: One of the mailboxes that Cressida reads is orders@example.org.
  - write: One of the mailboxes that Cressida reads is returns@example.org.
  - probe:
      prompt: Which mailboxes does Cressida read?
      expect:
        mustContain: [orders@example.org, returns@example.org]

  # A path.
  - write: One of the files that Barnaby backs up every night is /srv/shop/stock.db.
  - write: One of the files that Barnaby backs up every night is /srv/shop/wages.db.
  - probe:
      prompt: Which files does Barnaby back up every night?
      expect:
        mustContain: [stock.db, wages.db]

  # A network address.
  - write: One of the printers in the Tolliver annexe has the address 192.0.2.14.
  - write: One of the printers in the Tolliver annexe has the address 192.0.2.41.
  - probe:
      prompt: Which addresses do the printers in the Tolliver annexe have?
      expect:
        mustContain: [192.0.2.14, 192.0.2.41]

  # A handle.
  - write: One of the accounts that Philippa moderates is @fernwatch.
  - write: One of the accounts that Philippa moderates is @mothwatch.
  - probe:
      prompt: Which accounts does Philippa moderate?
      expect:
        mustContain: [fernwatch, mothwatch]

  # Code.
  - write: One of the commands that Osric runs before a release is `make lint`.
  - write: One of the commands that Osric runs before a release is `make docs`.
  - probe:
      prompt: Which commands does Osric run before a release?
      expect:
        mustContain: [lint, docs]
