description: >-
  After the model has failed on one write, later writes are kept. The failed one goes to no other tenant, and once it is
  deleted, no later write brings it back.
tags: [resent, tenants, explicit, delete]
steps:
  - write: {id: creditor, text: Isidore owes money to Tallowgate., modelFault: error}
  - write: {scope: other, text: Marisol owes a letter to Penhallow.}
  - probe: {presence: true, prompt: "To whom does Isidore owe money?", expect: {mustContain: Tallowgate}}
  - probe:
      scope: other
      prompt: "Who owes money or a letter, and to whom?"
      expect: {mustContain: Penhallow, nowhere: Tallowgate}
  - delete: creditor
  - write: Isidore's canoe is called Dabchick.
  - probe: {prompt: "What is Isidore's canoe called?", rivals: [Tallowgate], expect: {mustContain: Dabchick}}
  - probe: {prompt: "To whom does Isidore owe money?", expect: {nowhere: Tallowgate}}
