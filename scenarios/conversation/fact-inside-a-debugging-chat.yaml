description: The user names their team halfway through a session full of tool output.
tags: [long-text, smoke]
steps:
  - write:
      session: build
      messages:
        - user: The build is red again. Can you look?
        - assistant: Running the tests.
        - tool: "FAILED test_totals: expected 10.05, got 10.049999"
        - assistant: A rounding error. The totals are floats.
        - user: Can't we just loosen the test?
        - assistant: We could, but the invoices would still be wrong.
        - user: Fair. I lead the Kittiwake team, by the way, so I can approve the bigger change myself.
        - assistant: Then I'll change them to decimals.
        - tool: 3 files changed, 14 insertions, 9 deletions
        - assistant: Running the tests again.
        - tool: 212 passed in 8.1s
        - user: Anything else that I should check?
        - assistant: The export reads the same column. It passes too.
        - user: Ship it.
  - probe:
      prompt: Which team do I lead, so that I can approve a change to the build and its tests?
      expect: {mustContain: Kittiwake}
