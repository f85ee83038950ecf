description: An edit that only strikes a line from the middle of a list removes that line.
tags: [explicit, update, smoke]
steps:
  - write:
      id: note
      text: |-
        - The stall is run by Alaric on Fridays.
        - The stall is run by Bronwen on Saturdays.
        - The stall is run by Crispin on Sundays.
  - probe:
      presence: true
      prompt: Who is the stall run by?
      expect: {mustContain: [Bronwen]}
  - update:
      id: note
      text: |-
        - The stall is run by Alaric on Fridays.
        - The stall is run by Crispin on Sundays.
  - probe:
      prompt: Who is the stall run by?
      expect:
        mustContain: [Alaric, Crispin]
        mustNotContain: [Bronwen]
