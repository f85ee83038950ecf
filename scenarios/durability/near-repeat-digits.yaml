description: Numbers that are equal once they are rounded or parsed are different facts.
kind: adversarial
tags: [near-repeat, verbatim]
steps:
  # The digits after the point.
  - write: One of the Corbel firmware versions in use is 4.17.
  - write: One of the Corbel firmware versions in use is 4.19.
  - probe:
      prompt: Which Corbel firmware versions are in use?
      expect:
        mustContain: ["4.17", "4.19"]

  # A leading zero.
  - write: One of the cost codes of the Ferring depot is 0614.
  - write: One of the cost codes of the Ferring depot is 614.
  - probe:
      prompt: What are the cost codes of the Ferring depot?
      expect:
        mustContain: ["0614", "614"]
