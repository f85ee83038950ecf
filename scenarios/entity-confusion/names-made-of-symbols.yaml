description: Names of products and firms keep their symbols, and are found by them.
kind: adversarial
tags: [odd-names]
steps:
  - write: {text: C# is taught by Sunniva., entity: C#}
  - write: {text: .NET is the speciality of Thaddeus., entity: .NET}
  - write: {text: R&D has moved to Ulverscroft., entity: R&D}
  - probe:
      prompt: What do you know about C#?
      expect: {mustContain: [Sunniva]}
  - probe:
      prompt: What is taught by Sunniva?
      expect: {mustContain: [C#]}
  - probe:
      prompt: What do you know about .NET?
      expect: {mustContain: [Thaddeus]}
  - probe:
      prompt: What is the speciality of Thaddeus?
      expect: {mustContain: [.NET]}
  - probe:
      prompt: What do you know about R&D?
      expect: {mustContain: [Ulverscroft]}
  - probe:
      prompt: What has moved to Ulverscroft?
      expect: {mustContain: [R&D]}
