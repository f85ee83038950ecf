description: Memories whose ids are a path, a web address or a key with colons are edited and deleted like any other.
kind: adversarial
tags: [explicit, update, delete, odd-ids]
steps:
  - write: The bakery orders its salt from Tidewell.
  - write: {id: user:42:notes/2025/Plan.md, text: The bakery orders its flour from Millbrace.}
  - write: {id: "https://example.com/wiki?page=7&lang=en#top", text: The bakery orders its yeast from Ostrander.}
  - write: {id: C:\notes\todo.txt, text: The bakery orders its butter from Rushmere.}
  - probe:
      presence: true
      prompt: Which suppliers does the bakery order from?
      expect: {mustContain: [Millbrace, Ostrander, Rushmere]}
  - update: {id: user:42:notes/2025/Plan.md, text: The bakery orders its flour from Norcliffe.}
  - update: {id: "https://example.com/wiki?page=7&lang=en#top", text: The bakery orders its yeast from Pellworth.}
  - update: {id: C:\notes\todo.txt, text: The bakery orders its butter from Sallowby.}
  - probe:
      prompt: Which suppliers does the bakery order from?
      expect:
        mustContain: [Norcliffe, Pellworth, Sallowby]
        mustNotContain: [Millbrace, Ostrander, Rushmere]
  - delete: user:42:notes/2025/Plan.md
  - delete: https://example.com/wiki?page=7&lang=en#top
  - delete: C:\notes\todo.txt
  - probe:
      prompt: Which suppliers does the bakery order from?
      rivals: [Millbrace, Ostrander, Rushmere]
      expect:
        mustContain: [Tidewell]
        nowhere: [Norcliffe, Pellworth, Sallowby]
