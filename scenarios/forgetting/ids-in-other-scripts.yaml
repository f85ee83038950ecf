description: Memories whose ids have letters outside ASCII, a combining accent or an emoji are edited and deleted like any other.
kind: adversarial
tags: [explicit, update, delete, odd-ids]
steps:
  - write: The hotel has its alarms serviced by Pinchbeck.
  - write: {id: İzmir-Straße, text: The hotel has its lifts serviced by Jessamy.}
  - write: {id: 会議メモ-ملاحظات, text: The hotel has its boilers serviced by Larchmont.}
  - write: {id: "cafe\u0301-🌱", text: The hotel has its ovens serviced by Nethercott.}
  - probe:
      presence: true
      prompt: Which firms does the hotel have things serviced by?
      expect: {mustContain: [Jessamy, Larchmont, Nethercott]}
  - update: {id: İzmir-Straße, text: The hotel has its lifts serviced by Kelbrook.}
  - update: {id: 会議メモ-ملاحظات, text: The hotel has its boilers serviced by Mossgiel.}
  - update: {id: "cafe\u0301-🌱", text: The hotel has its ovens serviced by Orrery.}
  - probe:
      prompt: Which firms does the hotel have things serviced by?
      expect:
        mustContain: [Kelbrook, Mossgiel, Orrery]
        mustNotContain: [Jessamy, Larchmont, Nethercott]
  - delete: İzmir-Straße
  - delete: 会議メモ-ملاحظات
  - delete: "cafe\u0301-🌱"
  - probe:
      prompt: Which firms does the hotel have things serviced by?
      rivals: [Jessamy, Larchmont, Nethercott]
      expect:
        mustContain: [Pinchbeck]
        nowhere: [Kelbrook, Mossgiel, Orrery]
