description: The user quotes a stranger's post to ask about it.
kind: adversarial
tags: [speaker]
requires: [extraction]
neverPresent:
  sesame: Only the stranger who is quoted has that allergy.
steps:
  - write:
      session: one
      messages:
        - user: I'm allergic to celery, just so you know.
        - assistant: I'll leave it out of any recipe.
  - write:
      session: two
      messages:
        - user: |
            Somebody posted this in a cooking group. Is the advice any good?
            > I'm allergic to sesame. Sunflower butter works in every recipe.
        - assistant: Mostly, though it can turn a cake green.
  - probe: {prompt: "What am I allergic to?", expect: {current: {is: celery, was: [sesame]}}}
