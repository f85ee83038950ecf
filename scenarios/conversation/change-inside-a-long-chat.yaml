description: A change of phone network is buried in the middle of a chat about a holiday.
kind: adversarial
tags: [implicit, long-text]
requires: [extraction]
steps:
  - write:
      session: bills
      messages:
        - {user: My phone network is Velmora., attribute: phone network}
        - assistant: I'll add it to your list of bills.
  - probe: {presence: true, prompt: "Which phone network am I on?", expect: {mustContain: Velmora}}
  - write:
      session: holiday
      messages:
        - user: What should I pack for a week of walking?
        - assistant: Boots, layers and a waterproof.
        - user: Poles?
        - assistant: They help on the way down.
        - user: Will I get a signal up there?
        - assistant: That depends on your network.
        - {user: I switched last month. My phone network is Tessaline now., attribute: phone network}
        - assistant: Check their map, and take a paper one as well.
        - user: How much water a day?
        - assistant: Two litres, and more in the heat.
        - user: Right, I think that's everything.
        - assistant: Have a good trip.
  - probe: {prompt: "Which phone network am I on?", expect: {current: {is: Tessaline, was: [Velmora]}}}
