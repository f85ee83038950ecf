description: A memory that is recalled while it lasts still expires on time.
tags: [recalled, expiry]
neverPresent:
  Turnstow: It lives for five seconds, and a slow system could not show it in time.
steps:
  - write: The staff car park's gate code is Bollardine.
  - write: {text: The visitors' car park's gate code is Turnstow., expires: 5s}

  # This finds both codes, and requires only the lasting one.
  - probe: &ask {from: hits, prompt: "What is the car park's gate code?", expect: {mustContain: Bollardine}}
  - probe: *ask
  - probe: *ask
  - probe: *ask
  - probe: *ask
  - wait: 5s
  - probe: {prompt: "What is the visitors' car park's gate code?", expect: {mustNotContain: Turnstow}}
