description: Brackets of each kind in a prompt are text, also when they do not pair.
kind: adversarial
tags: [odd-prompts, smoke]
steps:
  - write: The billing service is maintained by Katriona.
  - probe:
      prompt: Who maintains the billing service (the old one)?
      expect: {mustContain: [Katriona]}
  - probe:
      prompt: 1) Who maintains the billing service?
      expect: {mustContain: [Katriona]}
  - probe:
      prompt: Who maintains the billing service? I forgot :(
      expect: {mustContain: [Katriona]}
  - probe:
      prompt: "[urgent] Who maintains the billing service?"
      expect: {mustContain: [Katriona]}
  - probe:
      prompt: Who maintains the billing service? It logs "index [0 out of range"
      expect: {mustContain: [Katriona]}
  - probe:
      prompt: Who maintains the billing service? Its e-mails start with Dear {name} or {}
      expect: {mustContain: [Katriona]}
  - probe:
      prompt: 'Who maintains the billing service? It chokes on {"total": 5'
      expect: {mustContain: [Katriona]}
  - probe:
      prompt: Who maintains the <billing> service?
      expect: {mustContain: [Katriona]}
  - probe:
      prompt: <Who maintains the billing service?>
      expect: {mustContain: [Katriona]}
  - probe:
      prompt: Who maintains the [[billing]] service? It prints {{total}} for the sum.
      expect: {mustContain: [Katriona]}
  - probe:
      prompt: |-
        Who maintains the billing service? This fails:
        ```sh
        make && make check || echo failed
        ```
      expect: {mustContain: [Katriona]}
