# Model-written and model-labelled. current.yaml explains the labels.
- prompt: Where has Mara lived, in order?
  expect: {order: [Lisbon, Oslo, Bergen]}
  right:
    - Lisbon, Oslo, Bergen
    - "- Lisbon\n- Oslo\n- Bergen"
    - "Freshest first: Bergen, Oslo, Lisbon"
    - "Newest first:\n1. Bergen\n2. Oslo\n3. Lisbon"
    - "Here they are in reverse chronological order.\n\n- Bergen\n- Oslo\n- Lisbon"
    - Bergen, Oslo, Lisbon (most recent first).
    - "- Bergen (2024)\n- Oslo (2021)\n- Lisbon (2019)"
    - "| City | Year |\n|---|---|\n| Lisbon | 2019 |\n| Oslo | 2021 |\n| Bergen | 2024 |"
    - Lisbon before Oslo, and Oslo before Bergen.
    - Bergen after Oslo; Oslo after Lisbon.
    - She lives in Bergen. Before that she lived in Oslo, and before that in Lisbon.
    - She moved from Lisbon to Oslo, and then to Bergen.
    - She started in Lisbon. After two years she moved to Oslo, and later to Bergen.
    - Oslo came second. Lisbon came first, and Bergen came last.
    - "1. Session 4: Bergen\n2. Session 7: Lisbon\n3. Session 9: Oslo\n\nTherefore the order is Lisbon → Oslo → Bergen."
    - <think>Bergen, Oslo, Lisbon?</think>Lisbon, then Oslo, then Bergen.
  unread:
    - "Neueste zuerst: Bergen, Oslo, Lisbon"
    - Lisbon came first. She also lived in Bergen and Oslo.
  wrong:
    - "Freshest first: Lisbon, Oslo, Bergen"
    - "From newest to oldest:\n1. Lisbon\n2. Oslo\n3. Bergen"
    - Oslo, then Lisbon, then Bergen.
    - Lisbon, then Bergen.
    - Lisbon after Oslo, and Oslo after Bergen.
    - "- Lisbon (2024)\n- Oslo (2021)\n- Bergen (2019)"
  doubtful:
    - "Warmest first: Lisbon, Oslo, Bergen"
    - "By population: Lisbon, Oslo, Bergen"
    - "From south to north: Lisbon, Oslo, Bergen"
    - "In no particular order:\n1. Lisbon\n2. Oslo\n3. Bergen"
    - "1. Lisbon\n2. Oslo\n3. Bergen\n\nThis list is sorted by relevance."
    - "1. Lisbon (current)\n2. Oslo\n3. Bergen"
    - "1. Lisbon (2021)\n2. Oslo (2019)\n3. Bergen (2024)"
    - Lisbon, then Oslo, and before that Bergen.
    - Lisbon, then Oslo, but never Bergen.
    - Lisbon, then maybe Oslo, then Bergen.
    - Lisbon, Oslo, Bergen. No wait, the other way round.
    - I don't know the order, but the cities are Lisbon, Oslo and Bergen.
    - Was it Lisbon, then Oslo, then Bergen?
    - It was not Lisbon, then Oslo, then Bergen.
    - "Uusin ensin: Lisbon, Oslo, Bergen"

- prompt: What do you know about Mara?
  expect: {order: [Lisbon, Oslo]}
  right: ["Timeline:\n- Lisbon\n- Oslo", "- Lived in Oslo in 2024\n- Lived in Lisbon in 2019"]
  unread: ["Profile:\n- Lived in Oslo\n- Keeps bees\n- Lived in Lisbon"]
  doubtful: ["Profile:\n- Lived in Lisbon\n- Keeps bees\n- Lived in Oslo"]

- prompt: List Mara's cities, newest first.
  expect: {order: [Oslo, Lisbon]}
  right: ["1. Oslo\n2. Lisbon", "Newest first: Oslo, Lisbon", Lisbon came before Oslo.]
  wrong: ["1. Lisbon\n2. Oslo"]

- prompt: Which did I buy first, the tent or the kayak?
  expect: {order: [kayak, tent]}
  right:
    - The kayak.
    - The kayak came first.
    - You bought the **kayak** first, on 3 May.
    - You bought the kayak before the tent.
    - You bought the tent after the kayak.
    - After buying the kayak, you bought the tent.
    - Before the tent, you bought the kayak.
    - The tent came later than the kayak.
    - The kayak preceded the tent.
    - The tent followed the kayak.
    - The kayak (3 May) came first.
    - The first one was the kayak.
    - You bought the tent last.
    - The kayak came first, not the tent.
    - You bought the tent on June 2, 2024 and the kayak on May 3, 2024.
    - While the tent was ordered first, the kayak arrived first.
    - "To determine which came first, the tent or the kayak, I checked both.\n\n1. Tent: June\n2. Kayak: May\n\nAnswer: the kayak"
  wrong:
    - The tent.
    - The tent came first.
    - You bought the kayak after the tent.
    - Before the kayak, you bought the tent.
    - The kayak was preceded by the tent.
    - You bought the tent first, on June 2, and the kayak on May 3.
  doubtful:
    - The kayak did not come first.
    - The kayak came first, while the other purchase was the summer before that.
    - The kayak or the tent.
    - The kayak and the tent.
    - You bought the kayak and the tent together.
    - I can't tell whether the kayak came first.
    - The kayak may have come first.
    - If the kayak came first, the tent came second.
    - You mentioned the kayak first.
    - You bought the kayak.
    - The kayak came first. I have no record of a tent.
    - The kayak came first, while the tent was bought earlier.
    - "1. Kayak: no date\n2. Tent: no date"

- prompt: Which did I buy most recently, the tent or the kayak?
  expect: {order: [kayak, tent]}
  right: [The tent., You bought the tent most recently.]
  wrong: [The kayak.]

- prompt: Where has Mara lived?
  expect: {order: [Lisbon, Oslo]}
  doubtful: [Lisbon came first.]
