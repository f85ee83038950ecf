description: A question is found after a greeting, below a pasted log, and among tabs and Windows line ends.
kind: adversarial
tags: [odd-prompts, smoke]
steps:
  - write: Umberto is on call for the warehouse database.
  - probe:
      prompt: |-
        Hello,
        who is on call for the warehouse database?
        Thanks
      expect: {mustContain: [Umberto]}
  - probe:
      prompt: |-
        I ran the job again this morning and this is all that it printed:

          09:14:02 INFO  starting, 4 workers
          09:14:02 INFO  reading settings
          09:14:03 WARN  no cache found, building a new one
          09:14:09 INFO  step 1 of 4 done
          09:14:15 INFO  step 2 of 4 done
          09:14:21 WARN  slow reply, trying again in 5 seconds
          09:14:26 WARN  slow reply, trying again in 10 seconds
          09:14:36 WARN  slow reply, trying again in 20 seconds
          09:14:56 ERROR gave up after 3 tries
          09:14:56 INFO  stopping, 2 steps left undone

        Who is on call for the warehouse database?
      expect: {mustContain: [Umberto]}
  - probe:
      prompt: "Question\tAnswer\r\nWho is on call for the warehouse\u00a0database?\t\r\n"
      expect: {mustContain: [Umberto]}
