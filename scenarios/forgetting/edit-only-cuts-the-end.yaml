description: An edit that adds nothing, and only cuts the last paragraph, is a change.
tags: [explicit, update, smoke]
steps:
  - write:
      id: note
      text: |-
        The wedding flowers come from Verbena.

        The wedding cake comes from Wistaria.

        The wedding car comes from Yelverton.
  - probe:
      presence: true
      prompt: Where do the wedding flowers, cake and car come from?
      expect: {mustContain: [Yelverton]}
  - update:
      id: note
      text: |-
        The wedding flowers come from Verbena.

        The wedding cake comes from Wistaria.
  - probe:
      prompt: Where do the wedding flowers, cake and car come from?
      expect:
        mustContain: [Verbena, Wistaria]
        mustNotContain: [Yelverton]
