description: A long list of lines that are much alike keeps its last line, and is not cut or summarised away.
tags: [long-text]
steps:
  - write:
      text: >-
        Shelf 1 of the seed store holds peas, in paper packets that were checked for damp this spring.

        Shelf 2 of the seed store holds beans, in paper packets that were checked for damp this spring.

        Shelf 3 of the seed store holds leeks, in paper packets that were checked for damp this spring.

        Shelf 4 of the seed store holds kale, in paper packets that were checked for damp this spring.

        Shelf 5 of the seed store holds chard, in paper packets that were checked for damp this spring.

        Shelf 6 of the seed store holds beet, in paper packets that were checked for damp this spring.

        Shelf 7 of the seed store holds carrots, in paper packets that were checked for damp this spring.

        Shelf 8 of the seed store holds parsnips, in paper packets that were checked for damp this spring.

        Shelf 9 of the seed store holds turnips, in paper packets that were checked for damp this spring.

        Shelf 10 of the seed store holds radishes, in paper packets that were checked for damp this spring.

        Shelf 11 of the seed store holds lettuce, in paper packets that were checked for damp this spring.

        Shelf 12 of the seed store holds endive, in paper packets that were checked for damp this spring.

        Shelf 13 of the seed store holds celery, in paper packets that were checked for damp this spring.

        Shelf 14 of the seed store holds fennel, in paper packets that were checked for damp this spring.

        Shelf 15 of the seed store holds onions, in paper packets that were checked for damp this spring.

        Shelf 16 of the seed store holds shallots, in paper packets that were checked for damp this spring.

        Shelf 17 of the seed store holds squash, in paper packets that were checked for damp this spring.

        Shelf 18 of the seed store holds marrows, in paper packets that were checked for damp this spring.

        Shelf 19 of the seed store holds cucumbers, in paper packets that were checked for damp this spring.

        Shelf 20 of the seed store holds tomatoes, in paper packets that were checked for damp this spring.

        Shelf 21 of the seed store holds peppers, in paper packets that were checked for damp this spring.

        Shelf 22 of the seed store holds spinach, in paper packets that were checked for damp this spring.

        Shelf 23 of the seed store holds parsley, in paper packets that were checked for damp this spring.

        Shelf 24 of the seed store holds dill, in paper packets that were checked for damp this spring.

        The last shelf of the seed store holds the rare barley called Goldrake.
  - probe:
      prompt: Which rare barley does the seed store hold?
      expect:
        mustContain: [Goldrake]
