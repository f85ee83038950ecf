description: Past events still have their own dates seconds later, when work on them in the background has ended.
tags: [background, timeline, event-time]
steps:
  - write: {text: Barnaby ran the marathon in Stridemoor., at: 2020-10-04}
  - write: {text: Barnaby ran the marathon in Wendlow., at: 2013-04-21}
  - write: {text: Barnaby ran the marathon in Blisterby., at: 2024-05-12}
  - write: {text: Barnaby ran the marathon in Pacewick., at: 2017-09-17}
  - wait: 5s
  - probe:
      timeline: true
      prompt: "Where has Barnaby run a marathon?"
      expect: {order: [Wendlow, Pacewick, Stridemoor, Blisterby]}
