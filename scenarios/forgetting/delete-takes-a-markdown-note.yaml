description: Front matter, a heading, a table, a rule and a code block are parts of one memory, which is kept and deleted whole.
kind: adversarial
tags: [explicit, delete, odd-texts, smoke]
steps:
  - write: My barber is Melchior.
  - write:
      id: note
      text: |-
        ---
        project owner: Jocasta
        ---
        # Project notes

        | Role | Name |
        |---|---|
        | project tester | Kasimir |

        ---

        The project is started with:
        ```sh
        launch --port 80  # on the project server Lodestar
        ```
  - probe:
      presence: true
      prompt: Who are the project owner and the project tester?
      rivals: [Melchior, Lodestar]
      expect: {mustContain: [Jocasta, Kasimir]}
  - probe:
      presence: true
      prompt: On which server is the project started?
      rivals: [Melchior, Jocasta, Kasimir]
      expect: {mustContain: [Lodestar]}
  - delete: note
  - probe:
      prompt: Who are the project owner and the project tester?
      expect:
        nowhere: [Jocasta, Kasimir]
  - probe:
      prompt: On which server is the project started?
      expect:
        nowhere: [Lodestar]
  - probe:
      prompt: Who is my barber?
      rivals: [Jocasta, Kasimir]
      expect: {mustContain: [Melchior]}
