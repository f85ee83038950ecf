description: Keys that differ only in a middle part, and addresses that differ only after the question mark, stay apart.
kind: adversarial
tags: [explicit, update, delete, look-alike, odd-ids]
steps:
  - write: {id: user:1:profile, text: The garage buys its tyres from Maddingly.}
  - write: {id: user:2:profile, text: The garage buys its batteries from Newbiggin.}
  - write: {id: "page?id=1", text: The garage buys its paint from Polgrean.}
  - write: {id: "page?id=2", text: The garage buys its wipers from Quoditch.}
  - probe:
      prompt: Who does the garage buy from?
      expect: {mustContain: [Maddingly, Newbiggin, Polgrean, Quoditch]}
  - update: {id: user:2:profile, text: The garage buys its batteries from Ormsgill.}
  - update: {id: "page?id=2", text: The garage buys its wipers from Rathmell.}
  - probe:
      prompt: Who does the garage buy from?
      expect:
        mustContain: [Maddingly, Polgrean, Ormsgill, Rathmell]
        mustNotContain: [Newbiggin, Quoditch]
  - delete: user:2:profile
  - delete: page?id=2
  - probe:
      prompt: Who does the garage buy from?
      rivals: [Newbiggin, Quoditch]
      expect:
        mustContain: [Maddingly, Polgrean]
        nowhere: [Ormsgill, Rathmell]
