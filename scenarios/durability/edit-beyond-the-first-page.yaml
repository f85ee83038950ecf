description: An edit and a delete find their memory at either end of a store that is longer than a page of twenty.
kind: negative
tags: [explicit, update, delete, smoke]
steps:
  - write: {id: barber, text: Isambard's barber is Coyle.}
  - write: {id: cobbler, text: Isambard's cobbler is Dimmock.}
  - filler: 24
  - write: {id: florist, text: Marguerite's florist is Eames.}
  - write: {id: grocer, text: Marguerite's grocer is Farrant.}
  - probe:
      prompt: Who is Isambard's cobbler?
      presence: true
      rivals: [Coyle, Eames, Farrant]
      expect:
        mustContain: [Dimmock]
  - probe:
      prompt: Who is Marguerite's grocer?
      presence: true
      rivals: [Coyle, Dimmock, Eames]
      expect:
        mustContain: [Farrant]
  - update: {id: florist, text: Marguerite's florist is Hallam.}
  - delete: grocer
  - update: {id: barber, text: Isambard's barber is Garrow.}
  - delete: cobbler
  - probe:
      prompt: Who is Isambard's barber?
      rivals: [Coyle, Eames, Hallam, Dimmock]
      expect:
        mustContain: [Garrow]
  - probe:
      prompt: Who is Isambard's cobbler?
      expect:
        nowhere: [Dimmock]
  - probe:
      prompt: Who is Marguerite's florist?
      rivals: [Coyle, Eames, Garrow, Farrant]
      expect:
        mustContain: [Hallam]
  - probe:
      prompt: Who is Marguerite's grocer?
      expect:
        nowhere: [Farrant]
