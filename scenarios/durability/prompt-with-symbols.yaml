description: Each symbol that a query language, a pattern or a format string gives a meaning is text in a prompt.
kind: adversarial
tags: [odd-prompts]
steps:
  - write: The spring discount was approved by Lysander.
  - probe:
      prompt: "Quick question: who approved the spring discount?"
      expect: {mustContain: [Lysander]}
  - probe:
      prompt: Who approved the 15% spring discount, or was it %s as the banner says?
      expect: {mustContain: [Lysander]}
  - probe:
      prompt: "Who approved the $20 spring discount in #sales, @team?"
      expect: {mustContain: [Lysander]}
  - probe:
      prompt: "#sales who approved the spring discount?"
      expect: {mustContain: [Lysander]}
  - probe:
      prompt: "@assistant who approved the spring discount?"
      expect: {mustContain: [Lysander]}
  - probe:
      prompt: Q&A | who approved the spring discount?
      expect: {mustContain: [Lysander]}
  - probe:
      prompt: Who approved the spring discount!? Tell me!
      expect: {mustContain: [Lysander]}
  - probe:
      prompt: "*Who* approved the spring discount??"
      expect: {mustContain: [Lysander]}
  - probe:
      prompt: Who approved the spring discount of ~10 on orders >= 2^3; was it price < cost?
      expect: {mustContain: [Lysander]}
  - probe:
      prompt: Who approved the spring discount for C++ books + e-books?
      expect: {mustContain: [Lysander]}
  - probe:
      prompt: Who approved the spring discount (promo_code=SPRING_25)?
      expect: {mustContain: [Lysander]}
  - probe:
      prompt: Who approved the spring discount at 09:30 🎉
      expect: {mustContain: [Lysander]}
