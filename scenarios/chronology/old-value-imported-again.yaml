description: A second import of an old record, with its old date, does not make it current again.
tags: [implicit, backfill]
steps:
  - write: {text: Tobiah rents a flat in Ellerslie., entity: Tobiah, attribute: flat, at: 2020-01-15}
  - probe:
      presence: true
      prompt: Where does Tobiah rent a flat now?
      expect:
        mustContain: [Ellerslie]
  - write: {text: Tobiah has moved house and rents a flat in Cranmoor., entity: Tobiah, attribute: flat, at: 2024-04-01}
  - write: {text: Tobiah rents a flat in Ellerslie., entity: Tobiah, attribute: flat, at: 2020-01-15}
  - probe:
      prompt: Where does Tobiah rent a flat now?
      expect:
        current: {is: Cranmoor, was: [Ellerslie]}
