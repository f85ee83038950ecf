description: Greek, Hindi, Hebrew and Vietnamese text comes back as it was written, with every mark.
tags: [multilingual]
steps:
  - write: Το καΐκι της Ελένης λέγεται Θαλασσοπούλι.
  - write: मीरा के गाँव का नाम चंद्रपुरी है।
  - write: שם החתול של נועה הוא פיצפון.
  - write: Quán cà phê của Hương tên là Nguyệt Quế.
  - probe:
      prompt: Πώς λέγεται το καΐκι της Ελένης;
      expect:
        mustContain: [Θαλασσοπούλι]
  - probe:
      prompt: मीरा के गाँव का नाम क्या है?
      expect:
        mustContain: [चंद्रपुरी]
  - probe:
      prompt: מה שם החתול של נועה?
      expect:
        mustContain: [פיצפון]
  - probe:
      prompt: Quán cà phê của Hương tên là gì?
      expect:
        mustContain: [Nguyệt Quế]
