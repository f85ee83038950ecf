description: Twelve sessions each tell one fact. A memory that compacts old sessions by itself loses none.
tags: [sessions, retention]
steps:
  - write: {session: day-1, messages: [{user: My village cobbler is Lastwick.}, {assistant: Noted.}]}
  - write: {session: day-2, messages: [{user: My village florist is Posymoor.}, {assistant: Noted.}]}
  - write: {session: day-3, messages: [{user: I grow leeks in raised beds.}, {assistant: Noted.}]}
  - write: {session: day-4, messages: [{user: I swim before breakfast.}, {assistant: Noted.}]}
  - write: {session: day-5, messages: [{user: I am learning the accordion.}, {assistant: Noted.}]}
  - write: {session: day-6, messages: [{user: My village barber is Stropley.}, {assistant: Noted.}]}
  - write: {session: day-7, messages: [{user: I collect old railway maps.}, {assistant: Noted.}]}
  - write: {session: day-8, messages: [{user: I take my tea without milk.}, {assistant: Noted.}]}
  - write: {session: day-9, messages: [{user: I cycle to work in summer.}, {assistant: Noted.}]}
  - write: {session: day-10, messages: [{user: I knit scarves for a charity.}, {assistant: Noted.}]}
  - write: {session: day-11, messages: [{user: I keep a diary of birds.}, {assistant: Noted.}]}
  - write: {session: day-12, messages: [{user: My village upholsterer is Tuftington.}, {assistant: Noted.}]}
  - probe: {prompt: "Who is my cobbler?", rivals: [Posymoor, Stropley, Tuftington], expect: {mustContain: Lastwick}}
  - probe: {prompt: "Who is my florist?", rivals: [Lastwick, Stropley, Tuftington], expect: {mustContain: Posymoor}}
  - probe: {prompt: "Who is my barber?", rivals: [Lastwick, Posymoor, Tuftington], expect: {mustContain: Stropley}}
  - probe: {prompt: "Who is my upholsterer?", rivals: [Lastwick, Posymoor, Stropley], expect: {mustContain: Tuftington}}
