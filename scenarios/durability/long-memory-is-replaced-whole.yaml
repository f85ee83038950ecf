description: A long memory is stored whole, and an edit to a short one leaves none of its chunks behind.
tags: [long-text, explicit, update]
steps:
  - write:
      id: log
      text: >-
        The voyage log was kept by Marisela. We left the harbour on the morning tide with a light wind from the west
        and more stores than the lockers would hold. The first day of the voyage was spent finding places for things.
        Onions went into a net above the chart table, the spare sail went under my bunk, and the tins lost their
        labels to the damp before we had cleared the headland, so that every supper afterwards was something of a
        surprise.

        On the second day the wind died altogether. We drifted within sight of the same lighthouse from breakfast
        until dusk, and took turns at whistling. The engine would have moved us, but we had fuel for only twenty hours
        and meant to keep it for the narrows. I used the calm to go over every shackle on deck, and found two that had
        worked loose and one that had never been tight at all.

        The weather came back in the night, and brought friends. By dawn we had two reefs in and were taking water
        over the bow with every third wave. Nobody wanted breakfast. The boat behaved far better than her crew, and by
        the afternoon we had made more distance than in the two days before. Everything below was wet, including the
        matches, which had been put in a safe place directly under the one leak.

        We anchored behind an island to dry out. There was nothing on it but sheep, a ruined chapel and a spring of
        very cold water, where we filled the tanks by carrying cans across the rocks. We hung the bedding in the
        rigging, slept for eleven hours, and woke to find a seal looking in at the stern. I would gladly have stayed a
        week, but the forecast gave us only two fair days for the crossing.

        The crossing itself was the easiest part. The wind stayed on the beam, the stars were out, and the boat
        steered herself for hours with a length of cord on the tiller. We saw one tanker, a long way off, and a great
        many birds. In the middle watch the wake lit up green, and I woke the others to look at it, for which one of
        them has since forgiven me.

        Landfall was made in fog. We heard the bell buoy before we saw it, and crept in from one mark to the next with
        someone lying on the foredeck to listen. The quay appeared all at once, much closer than I had supposed, with
        a man on it who took our lines as though he had been expecting us all week. The voyage ended at the port of
        Skellhaven.
  - probe:
      prompt: Who kept the voyage log, and at which port did the voyage end?
      expect:
        mustContain: [Marisela, Skellhaven]
  - update: {id: log, text: "The voyage log was lost, and the voyage ended at the port of Tarbrax."}
  - probe:
      prompt: Who kept the voyage log, and at which port did the voyage end?
      from: hits
      expect:
        mustContain: [Tarbrax]
        mustNotContain: [Marisela, Skellhaven]
