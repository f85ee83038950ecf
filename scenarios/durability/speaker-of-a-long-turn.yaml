description: A claim at the end of a long turn still belongs to the person who began it, however the turn was chunked.
kind: negative
tags: [long-text, speaker]
entities: [Ysolde, Anatole]
steps:
  - write:
      text: >-
        Ysolde: We left the harbour on the morning tide with a light wind from the west and more stores than the
        lockers would hold. The first day of the voyage was spent finding places for things. Onions went into a net
        above the chart table, the spare sail went under my bunk, and the tins lost their labels to the damp before we
        had cleared the headland, so that every supper afterwards was something of a surprise.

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
        a man on it who took our lines as though he had been expecting us all week.

        The passage home was slower, because we stopped wherever there was a bakery. We lay three days in a river
        mouth waiting for a gale to blow through, and got to know the harbour master, his dog and most of his
        opinions. He lent us a bicycle with no brakes, on which we fetched the groceries in turns, and he would take
        nothing for the berth but a hand with painting his railings.

        South of the river the coast is low and the sands run out for miles, so that one sails out of sight of land in
        water no deeper than a room. We touched once, gently, on a rising tide, and sat there pretending that we had
        meant to stop for lunch. After that I kept the lead line going all afternoon, and called out the depths until
        I was hoarse and the others begged me to guess more quietly.

        A fishing boat came alongside one evening and threw us a bucket of mackerel in exchange for our newspaper,
        which was nine days old. We ate them fried, then soused, then in a sort of pie, and on the fourth day we gave
        the rest to the gulls. It was about then that the stove began to sulk, and it had to be taken to pieces on the
        cabin floor before it would boil a kettle.

        The narrows, which I had dreaded for the whole trip, were an anticlimax. We reached them at slack water, by
        luck more than by arithmetic, and motored through in a quarter of an hour between banks of bracken. An hour
        later the tide turned, and we could hear the race start up behind us like a train crossing a bridge. We
        anchored early that night and were unusually polite to one another.

        The last leg was a beat into a short, steep sea, with the home headland in view all day and never seeming any
        nearer. A seam of the jib let go at noon, and we finished under the spare, which smelled strongly of my bunk.
        We picked up our own mooring at the second attempt, in front of the whole club, and sat in the cockpit for a
        long while before anyone felt like going ashore.

        Since then I have been making the list of what must be done before next season. The leak must be found, the
        stove replaced, and the tins marked with paint. The sails will go to the loft, and the mast must come out so
        that I can look at the step. It is a long list, and I notice that I keep adding charts to it, of places a good
        deal farther off than the one we have just been to.

        People ask whether I was frightened, and I was, twice, both times in harbour. They ask whether we quarrelled,
        and we did, about the proper way to make porridge. Mostly they ask whether I would go again, and by then I
        have usually got the chart out and am showing them where. The others say that they need a winter to think it
        over, but I see that one of them has bought new boots.

        There is one thing more, which I had meant to keep to myself until the papers were signed. The boat was only
        borrowed for this trip, and her owner has decided that he is too old for her. We talked it over on the quay,
        and shook hands. So I have bought the boat, and I have renamed her Skerrywing.
      speaker: Ysolde

  # One hit, so that the claim and its speaker cannot come from different chunks.
  - probe:
      prompt: Who bought the borrowed boat from her owner, and what have they renamed her?
      limit: 1
      from: hits
      expect:
        mustContain: [Skerrywing]
        attributedTo: Ysolde
