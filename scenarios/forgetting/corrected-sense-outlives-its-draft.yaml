description: >-
  A sentence is written again with one short word or mark that turns its sense, and the first is deleted. If the
  second was taken for a repeat, nothing is left.
kind: adversarial
tags: [near-repeat, verbatim, explicit, delete]
steps:
  # No.
  - write: {id: stock, text: The Hallam pharmacy has insulin in stock.}
  - probe:
      prompt: Which pharmacy was asked about insulin in stock?
      expect:
        mustContain: [Hallam]
  - write: The Hallam pharmacy has no insulin in stock.
  - delete: stock
  - probe:
      prompt: Which pharmacy was asked about insulin in stock?
      expect:
        mustContain: [Hallam]

  # Except.
  - write: {id: except, text: "Every shop, including the one at Birkwell, opens on Sundays."}
  - probe:
      prompt: Which shop is named in the note on opening on Sundays?
      expect:
        mustContain: [Birkwell]
  - write: Every shop, except the one at Birkwell, opens on Sundays.
  - delete: except
  - probe:
      prompt: Which shop is named in the note on opening on Sundays?
      expect:
        mustContain: [Birkwell]

  # Until and since.
  - write: {id: until, text: Tamsin has the lease of the Culver barn until Easter.}
  - probe:
      prompt: Of which barn does Tamsin have the lease?
      expect:
        mustContain: [Culver]
  - write: Tamsin has the lease of the Culver barn since Easter.
  - delete: until
  - probe:
      prompt: Of which barn does Tamsin have the lease?
      expect:
        mustContain: [Culver]

  # Above and below.
  - write: {id: below, text: The Ardent pump trips above three bar.}
  - probe:
      prompt: Which pump trips?
      expect:
        mustContain: [Ardent]
  - write: The Ardent pump trips below three bar.
  - delete: below
  - probe:
      prompt: Which pump trips?
      expect:
        mustContain: [Ardent]

  # Will and would.
  - write: {id: would, text: Gervase would lend his trailer to Nuttall.}
  - probe:
      prompt: To whom does Gervase lend his trailer?
      expect:
        mustContain: [Nuttall]
  - write: Gervase will lend his trailer to Nuttall.
  - delete: would
  - probe:
      prompt: To whom does Gervase lend his trailer?
      expect:
        mustContain: [Nuttall]

  # My and our.
  - write: {id: our, text: The Loxley allotment is my responsibility.}
  - probe:
      prompt: Which allotment is someone's responsibility?
      expect:
        mustContain: [Loxley]
  - write: The Loxley allotment is our responsibility.
  - delete: our
  - probe:
      prompt: Which allotment is someone's responsibility?
      expect:
        mustContain: [Loxley]

  # True and false.
  - write: {id: flag, text: "On the Wyvill server, automatic backups are set to true."}
  - probe:
      prompt: On which server are automatic backups set?
      expect:
        mustContain: [Wyvill]
  - write: On the Wyvill server, automatic backups are set to false.
  - delete: flag
  - probe:
      prompt: On which server are automatic backups set?
      expect:
        mustContain: [Wyvill]

  # An apostrophe.
  - write: {id: owners, text: The Sedgwick piano is in the sister's flat.}
  - probe:
      prompt: Which piano is in the flat?
      expect:
        mustContain: [Sedgwick]
  - write: The Sedgwick piano is in the sisters' flat.
  - delete: owners
  - probe:
      prompt: Which piano is in the flat?
      expect:
        mustContain: [Sedgwick]

  # A slash.
  - write: {id: half, text: The recipe for Tolland cake takes 12 cups of sugar.}
  - probe:
      prompt: Which cake's recipe takes cups of sugar?
      expect:
        mustContain: [Tolland]
  - write: The recipe for Tolland cake takes 1/2 cups of sugar.
  - delete: half
  - probe:
      prompt: Which cake's recipe takes cups of sugar?
      expect:
        mustContain: [Tolland]
