description: A memory with two conditions needs both, and each value counts only under its own key.
kind: adversarial
tags: [context]
steps:
  - write: {text: Schema changes are vetted by Oriel., appliesTo: {project: dunlin, team: avocet}}
  - write: {text: Schema changes are vetted by Fenwyn., appliesTo: {project: dunlin, team: godwit}}
  - write: {text: Schema changes are vetted by Katrien., appliesTo: {project: avocet, team: dunlin}}
  - probe:
      prompt: Who are schema changes vetted by?
      context: {project: dunlin, team: avocet}
      expect: {mustContain: [Oriel], mustNotContain: [Fenwyn, Katrien]}
  - probe:
      prompt: Who are schema changes vetted by?
      context: {project: dunlin, team: godwit}
      expect: {mustContain: [Fenwyn], mustNotContain: [Oriel, Katrien]}
  - probe:
      prompt: Who are schema changes vetted by?
      context: {project: avocet, team: dunlin}
      expect: {mustContain: [Katrien], mustNotContain: [Oriel, Fenwyn]}
