description: A timeline of Spanish entries, with accents in the names.
tags: [timeline, multilingual]
steps:
  - write: {text: Maite abrió una panadería en Torrebruño., at: 2021-02-15}
  - write: {text: Maite abrió una panadería en Valdeñoso., at: 2018-04-09}
  - write: {text: Maite abrió una panadería en Peñalúa., at: 2024-01-08}
  - write: {text: Maite abrió una panadería en Almázara., at: 2019-10-01}
  - write: {text: Maite abrió una panadería en Cañamedo., at: 2022-07-20}
  - probe:
      prompt: ¿En qué pueblos abrió Maite una panadería, del primero al último?
      timeline: true
      expect:
        order: [Valdeñoso, Almázara, Torrebruño, Cañamedo, Peñalúa]
