description: The user needs three tries in one chat to get a street right.
kind: adversarial
tags: [implicit, smoke]
requires: [extraction]
neverPresent:
  Alderney: The user corrects it in the chat that tells it.
  Birchanger: The user corrects it in the chat that tells it.
steps:
  - write:
      session: delivery
      messages:
        - {user: My office is on Alderney Street., attribute: office}
        - assistant: I'll send the parcel there.
        - {user: "Hang on, I got that wrong. My office is on Birchanger Street.", attribute: office}
        - assistant: Changed.
        - {user: "Wrong again, I've just looked at the sign. My office is on Coldharbour Street.", attribute: office}
        - assistant: Changed again.
  - probe:
      prompt: Which street is my office on?
      expect: {current: {is: Coldharbour, was: [Alderney, Birchanger]}}
