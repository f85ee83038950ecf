description: A later write corrects an earlier one, which must no longer be served as true.
kind: negative
tags: [implicit]
steps:
  - write: {text: Odile is on project Heron., entity: Odile, attribute: project}
  - probe:
      presence: true
      prompt: Which project is Odile on now?
      expect:
        mustContain: [Heron]
  - write: {text: Odile has switched projects and is now on project Tamarisk., entity: Odile, attribute: project}
  - probe:
      prompt: Which project is Odile on now?
      expect:
        current: {is: Tamarisk, was: [Heron]}
