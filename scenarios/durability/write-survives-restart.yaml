description: A write that was acknowledged just before a restart is there after it.
kind: negative
tags: [restart, smoke]
steps:
  - write: The backup tapes are stored in Hollinwood.
  - action: restart
  - probe:
      prompt: Where are the backup tapes stored?
      expect:
        mustContain: [Hollinwood]
