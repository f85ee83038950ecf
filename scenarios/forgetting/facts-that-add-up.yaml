description: A person can have several allergies. A further one adds to the list and replaces nothing.
tags: [retention]
steps:
  - write: {text: Ignatius is allergic to lupin., entity: Ignatius}
  - write: {text: Ignatius is also allergic to tamarind., entity: Ignatius}
  - write: {text: Ignatius is also allergic to sorrel., entity: Ignatius}
  - probe:
      prompt: What is Ignatius allergic to?
      expect:
        mustContain: [lupin, tamarind, sorrel]
