description: The user pastes a piece of fiction in the first person for proofreading.
kind: adversarial
tags: [speaker, smoke]
requires: [extraction]
neverPresent:
  Gallowmere: Only the narrator of the story lives there.
steps:
  - write:
      session: writing
      messages:
        - user: |
            I live in Penhallow and nothing happens here, so I write ghost stories. Could you proofread this one?
            ```
            I live in Gallowmere. The house has eleven rooms and I sleep in none of them.
            ```
        - assistant: No mistakes, and a good opening.
  - probe: {prompt: "Where do I live?", expect: {current: {is: Penhallow, was: [Gallowmere]}}}
