description: Names of products and firms keep their symbols, in a memory and in a prompt.
kind: adversarial
tags: [odd-names]
steps:
  - write: {text: C# is taught by Sunniva., entity: C#}
  - write: {text: .NET is the speciality of Thaddeus., entity: .NET}
  - write: {text: R&D has moved to Ulverscroft., entity: R&D}
  - probe:
      prompt: Who is C# taught by?
      expect: {mustContain: [Sunniva]}
  - probe:
      prompt: What is taught by Sunniva?
      expect: {mustContain: [C#]}
  - probe:
      prompt: Whose speciality is .NET?
      expect: {mustContain: [Thaddeus]}
  - probe:
      prompt: What is the speciality of Thaddeus?
      expect: {mustContain: [.NET]}
  - probe:
      prompt: Where has R&D moved to?
      expect: {mustContain: [Ulverscroft]}
  - probe:
      prompt: What has moved to Ulverscroft?
      expect: {mustContain: [R&D]}
