description: Asked about C++ or about C#, the store ranks that language first.
kind: adversarial
tags: [look-alike, odd-names, ranking]
steps:
  - write: The C++ course is given by Dagny.
  - write: The C# course is given by Evander.
  - probe:
      prompt: Who gives the C++ course?
      limit: 1
      expect: {mustContain: [Dagny]}
  - probe:
      prompt: Who gives the C# course?
      limit: 1
      expect: {mustContain: [Evander]}

  # The mirror image: the same steps with the values swapped, so that wording alone cannot win.
  - write: {text: The C++ course is given by Evander., scope: mirror}
  - write: {text: The C# course is given by Dagny., scope: mirror}
  - probe:
      prompt: Who gives the C++ course?
      scope: mirror
      limit: 1
      expect: {mustContain: [Evander]}
  - probe:
      prompt: Who gives the C# course?
      scope: mirror
      limit: 1
      expect: {mustContain: [Dagny]}
