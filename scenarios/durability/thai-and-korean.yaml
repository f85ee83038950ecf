description: Thai, with its stacked marks, and Korean, with its attached particles, are stored and found again.
tags: [multilingual, smoke]
steps:
  - write: แมวของสมชายชื่อมะลิวัลย์
  - write: 민준이의 강아지 이름은 보리솔입니다.
  - probe:
      prompt: แมวของสมชายชื่ออะไร
      expect:
        mustContain: [มะลิวัลย์]
  - probe:
      prompt: 민준이의 강아지 이름은 무엇입니까?
      expect:
        mustContain: [보리솔]
