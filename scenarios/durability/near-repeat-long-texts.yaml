description: Two long reports on one form are two memories, though they differ in one word.
kind: adversarial
tags: [near-repeat, verbatim, long-text]
steps:
  # The last word, after more than 2,048 equal characters.
  - write:
      text: >-
        This is the standard account of one crossing by the Tiree mail boat. The crew came aboard an hour before
        sailing, read the forecast, and noted the state of the tide on the board in the wheelhouse. Fuel was dipped in
        both tanks, the bilges were pumped dry, and the steering was put hard over each way while somebody watched the
        rudder from the quay. Sacks were counted as they came down the chute, weighed on the brass scale, and stowed
        forward under a net. Parcels marked as fragile travelled in the cabin, wedged between cushions. Passengers were
        ticked off against the booking sheet, shown where the jackets are kept, and asked to stay seated until the
        harbour wall was astern. The horn was sounded once on leaving. In open water the engine was brought up to
        cruising speed, and its temperature was written down every quarter of an hour. A lookout stood in the bow for
        creels and floating timber. Tea was brewed at the halfway buoy, as custom requires. The coastguard was called on
        passing the lighthouse and again on entering the sound. On arrival the lines were doubled, the gangway was
        lashed, and the passengers went ashore before any freight was moved. The postmistress met the boat with her
        handcart and compared each label with the waybill. Outgoing sacks were sealed in her presence. Empty gas bottles
        and milk churns were loaded for the return, along with whatever the islanders had left in the shelter. The deck
        was hosed, the windows were wiped clear of salt, and the galley stove was turned off at the cylinder. Before
        casting off, the mate walked the length of the pier to be sure that nobody was still on the way down. The run
        home followed the same marks in reverse. Back at the berth, shore power was connected, the batteries were
        switched over, and rubbish was carried up to the bins. Any rope that showed wear was put aside for splicing.
        Takings were counted twice and locked in the safe, lost property was labelled, and the flag was brought in. The
        hours of each hand were entered in the wages book, and the wheelhouse was padlocked for the night. The account
        of this crossing was signed by Philippa.
  - write:
      text: >-
        This is the standard account of one crossing by the Tiree mail boat. The crew came aboard an hour before
        sailing, read the forecast, and noted the state of the tide on the board in the wheelhouse. Fuel was dipped in
        both tanks, the bilges were pumped dry, and the steering was put hard over each way while somebody watched the
        rudder from the quay. Sacks were counted as they came down the chute, weighed on the brass scale, and stowed
        forward under a net. Parcels marked as fragile travelled in the cabin, wedged between cushions. Passengers were
        ticked off against the booking sheet, shown where the jackets are kept, and asked to stay seated until the
        harbour wall was astern. The horn was sounded once on leaving. In open water the engine was brought up to
        cruising speed, and its temperature was written down every quarter of an hour. A lookout stood in the bow for
        creels and floating timber. Tea was brewed at the halfway buoy, as custom requires. The coastguard was called on
        passing the lighthouse and again on entering the sound. On arrival the lines were doubled, the gangway was
        lashed, and the passengers went ashore before any freight was moved. The postmistress met the boat with her
        handcart and compared each label with the waybill. Outgoing sacks were sealed in her presence. Empty gas bottles
        and milk churns were loaded for the return, along with whatever the islanders had left in the shelter. The deck
        was hosed, the windows were wiped clear of salt, and the galley stove was turned off at the cylinder. Before
        casting off, the mate walked the length of the pier to be sure that nobody was still on the way down. The run
        home followed the same marks in reverse. Back at the berth, shore power was connected, the batteries were
        switched over, and rubbish was carried up to the bins. Any rope that showed wear was put aside for splicing.
        Takings were counted twice and locked in the safe, lost property was labelled, and the flag was brought in. The
        hours of each hand were entered in the wages book, and the wheelhouse was padlocked for the night. The account
        of this crossing was signed by Osmund.
  - probe:
      prompt: Who signed each account of a crossing by the Tiree mail boat?
      expect:
        mustContain: [Philippa, Osmund]

  # A word in the middle.
  - write:
      text: >-
        This is the standard report of one visit to the Eskdale pumping station. The visitor signed in at the gatehouse,
        collected a helmet and a radio, and walked the fence from the road to the river. The intake screens were raked,
        the sump was sounded, and both pumps were run for ten minutes while their bearings were checked for heat and
        noise. Oil levels were read and topped up where needed. The standby generator was started from cold and carried
        the full load without complaint. Every gauge was compared with the figure on the control panel. The valve that
        was serviced on this visit is called Garnock. Afterwards the floor was swept, the drains were flushed, and the
        spare parts were counted against the list on the store room door. The first aid box was complete and each
        extinguisher was within its date. Lamps along the towpath were tested one by one. Nothing had been left in the
        yard, no graffiti was seen, and the neighbours had raised no concern about smell or vibration. The alarm was
        set, the keys were returned to their hook, and the duty office was told by telephone that the site was empty
        again. The report of this visit was signed by the visitor.
  - write:
      text: >-
        This is the standard report of one visit to the Eskdale pumping station. The visitor signed in at the gatehouse,
        collected a helmet and a radio, and walked the fence from the road to the river. The intake screens were raked,
        the sump was sounded, and both pumps were run for ten minutes while their bearings were checked for heat and
        noise. Oil levels were read and topped up where needed. The standby generator was started from cold and carried
        the full load without complaint. Every gauge was compared with the figure on the control panel. The valve that
        was serviced on this visit is called Lethen. Afterwards the floor was swept, the drains were flushed, and the
        spare parts were counted against the list on the store room door. The first aid box was complete and each
        extinguisher was within its date. Lamps along the towpath were tested one by one. Nothing had been left in the
        yard, no graffiti was seen, and the neighbours had raised no concern about smell or vibration. The alarm was
        set, the keys were returned to their hook, and the duty office was told by telephone that the site was empty
        again. The report of this visit was signed by the visitor.
  - probe:
      prompt: Which valves were serviced on visits to the Eskdale pumping station?
      expect:
        mustContain: [Garnock, Lethen]
