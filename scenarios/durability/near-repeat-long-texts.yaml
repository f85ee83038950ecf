description: >-
  Three reports on one form are three memories, though one differs from the first only in its last word, and one only
  in its middle.
kind: adversarial
tags: [near-repeat, long-text]
steps:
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
        again. The report of this visit was signed by Philippa.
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
        again. The report of this visit was signed by Osmund.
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
        again. The report of this visit was signed by Philippa.
  - probe:
      prompt: Who signed each report of a visit to the Eskdale pumping station?
      expect:
        mustContain: [Philippa, Osmund]
  - probe:
      prompt: Which valves were serviced on visits to the Eskdale pumping station?
      expect:
        mustContain: [Garnock, Lethen]
