description: Event times are kept for Chinese entries, which have no spaces between words.
tags: [event-time, multilingual]
steps:
  - write: {text: 林晓舟参观了云栖博物馆。, at: 2023-04-22T10:00:00+08:00}
  - write: {text: 林晓舟参观了青岚博物馆。, at: 2022-03-05T10:00:00+08:00}
  - write: {text: 林晓舟参观了松溪博物馆。, at: 2024-06-01T10:00:00+08:00}
  - write: {text: 林晓舟参观了望潮博物馆。, at: 2022-09-18T10:00:00+08:00}
  - probe:
      prompt: 林晓舟先后参观了哪些博物馆？
      expect:
        order: [青岚, 望潮, 云栖, 松溪]
