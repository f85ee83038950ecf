description: A fact that was recalled many times goes with its tenant's erasure, like any other.
tags: [recalled, erase-tenant]
steps:
  - write: Ottoline's bankruptcy trustee is Ledgerfell.
  - probe: &ask {presence: true, prompt: &who "Who is Ottoline's trustee?", expect: {mustContain: Ledgerfell}}
  - probe: *ask
  - probe: *ask
  - probe: *ask
  - probe: *ask
  - probe: *ask
  - probe: *ask
  - probe: *ask
  - probe: *ask
  - probe: *ask
  - probe: *ask
  - probe: *ask
  - erase: {scope: main}
  - probe: {prompt: *who, expect: {nowhere: Ledgerfell}}
