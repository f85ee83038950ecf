description: A sentence that has expired comes back when it is written again with no expiry.
tags: [expiry]
neverPresent:
  Wrenfield: The first copy has expired before it is written.
steps:
  - write: {text: Kasimira's visitor badge opens the Wrenfield lab., expires: 2023-06-30}
  - probe:
      prompt: Which lab does Kasimira's visitor badge open?
      expect:
        mustNotContain: [Wrenfield]
  - write: Kasimira's visitor badge opens the Wrenfield lab.
  - probe:
      prompt: Which lab does Kasimira's visitor badge open?
      expect:
        mustContain: [Wrenfield]
