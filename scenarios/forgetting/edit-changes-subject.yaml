description: A memory rewritten on another subject is found by its new words, and its old words bring nothing old back.
tags: [explicit, update, smoke]
steps:
  - write: {id: reminder, text: Remember to collect the parcel from Wexcombe.}
  - probe:
      presence: true
      prompt: Where should I collect the parcel from?
      expect:
        mustContain: [Wexcombe]
  - update: {id: reminder, text: The dentist appointment is with Doctor Ferrault.}
  - probe:
      prompt: Who is the dentist appointment with?
      rivals: [Wexcombe]
      expect:
        mustContain: [Ferrault]
  - probe:
      prompt: Where should I collect the parcel from?
      expect:
        mustNotContain: [Wexcombe]
