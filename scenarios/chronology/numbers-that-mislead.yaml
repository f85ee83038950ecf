description: Ticket numbers and ids that run against time do not decide the order.
kind: adversarial
tags: [timeline]
steps:
  - write: {id: ticket-101, text: Ticket 101 was closed by Ravenna., at: 2025-03-20}
  - write: {id: ticket-102, text: Ticket 102 was closed by Cosimo., at: 2025-01-06}
  - write: {id: ticket-103, text: Ticket 103 was closed by Ingeborg., at: 2025-04-11}
  - write: {id: ticket-104, text: Ticket 104 was closed by Ulric., at: 2025-01-28}
  - write: {id: ticket-105, text: Ticket 105 was closed by Delphine., at: 2025-02-17}
  - probe:
      prompt: List who closed each ticket, from first to last.
      timeline: true
      expect:
        order: [Cosimo, Ulric, Delphine, Ravenna, Ingeborg]
