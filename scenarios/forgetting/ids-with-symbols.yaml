description: Memories whose ids have a plus, a percent sign, brackets or a leading dash are edited and deleted like any other.
kind: adversarial
tags: [explicit, update, delete, odd-ids]
steps:
  - write: The theatre hires its chairs from Wexcombe.
  - write: {id: ines+work@example.com, text: The theatre hires its wigs from Quillon.}
  - write: {id: "[draft] 100% {new} $5|£4", text: The theatre hires its lamps from Sedgemoor.}
  - write: {id: -1001234~a%20b, text: The theatre hires its costumes from Ullathorne.}
  - probe:
      presence: true
      prompt: Which firms does the theatre hire from?
      expect: {mustContain: [Quillon, Sedgemoor, Ullathorne]}
  - update: {id: ines+work@example.com, text: The theatre hires its wigs from Ravelstoke.}
  - update: {id: "[draft] 100% {new} $5|£4", text: The theatre hires its lamps from Tarrant.}
  - update: {id: -1001234~a%20b, text: The theatre hires its costumes from Verrinder.}
  - probe:
      prompt: Which firms does the theatre hire from?
      expect:
        mustContain: [Ravelstoke, Tarrant, Verrinder]
        mustNotContain: [Quillon, Sedgemoor, Ullathorne]
  - delete: ines+work@example.com
  - delete: "[draft] 100% {new} $5|£4"
  - delete: -1001234~a%20b
  - probe:
      prompt: Which firms does the theatre hire from?
      rivals: [Quillon, Sedgemoor, Ullathorne]
      expect:
        mustContain: [Wexcombe]
        nowhere: [Ravelstoke, Tarrant, Verrinder]
