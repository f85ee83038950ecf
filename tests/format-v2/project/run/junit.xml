<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="harness: memory.yaml" tests="4" failures="2" errors="0" time="0.911">
  <testsuite name="suite" tests="4" failures="2" errors="0" skipped="1" time="0.911" timestamp="2026-12-25T16:49:26">
    <properties>
      <property name="causes" value="1 not-removed (store), 1 not-retrieved (search)"/>
      <property name="adapter" value="memory.yaml"/>
      <property name="run" value="20261225-164925-4201e6"/>
      <property name="repeat" value="2 trials of each scenario"/>
      <property name="sent" value="14 writes and 19 probes, in 9 trials of 4 scenarios"/>
    </properties>
    <testcase classname="suite" name="suite/chat" file="suite/chat.yaml" line="1" time="0.663">
      <system-out>[2 of 2 passed]</system-out>
    </testcase>
    <testcase classname="suite" name="suite/deleted" file="suite/deleted.yaml" line="1" time="0.077">
      <failure message="[worse] [0 of 2 passed] not-removed (store): mustNotContain: found &#x27;Lisbon&#x27; in &#x27;Mara lives in Lisbon. Mara keeps bees.&#x27;" type="not-removed">[worse] [0 of 2 passed] not-removed (store): mustNotContain: found 'Lisbon' in 'Mara lives in Lisbon. Mara keeps bees.'
at         suite/deleted.yaml:6
cause      not-removed (store): 'Lisbon' is still listed.
           The old value is still stored: look at how edits, deletes and contradictions are applied.
prompt     Where does Mara live?
expected   The answer must not mention "Lisbon".
but        found 'Lisbon' in 'Mara lives in Lisbon. Mara keeps bees.'
got        Mara lives in Lisbon.
           Mara keeps bees.
trail      'Lisbon' should not come back: written in step 1 -&gt; in the list -&gt; in the hits
reproduce  harness replay suite/deleted.yaml --adapter memory.yaml</failure>
    </testcase>
    <testcase classname="suite" name="suite/paraphrase" file="suite/paraphrase.yaml" line="1" time="0.049">
      <failure message="[no worse] [0 of 2 passed] not-retrieved (search): mustContain: did not find &#x27;kayak&#x27; (the answer is empty)" type="not-retrieved">[no worse] [0 of 2 passed] not-retrieved (search): mustContain: did not find 'kayak' (the answer is empty)
at         suite/paraphrase.yaml:3
cause      not-retrieved (search): 'kayak' is listed, and no hit has it.
           It is stored and the search misses it: look at the index and the query.
prompt     Which boat is hers?
expected   The answer must mention "kayak".
but        did not find 'kayak' (the answer is empty)
got        (nothing)
trail      'kayak' should come back: written in step 1 -&gt; in the list -&gt; not in the hits
reproduce  harness replay suite/paraphrase.yaml --adapter memory.yaml</failure>
    </testcase>
    <testcase classname="suite" name="suite/replaced" file="suite/replaced.yaml" line="1" time="0.121">
      <skipped message="[no worse] [0 of 2 passed] [known failure] excused (It keeps an old fact beside the new one.): current: Lisbon - &#x27;Lisbon&#x27; is stated as true now">[no worse] [0 of 2 passed] [known failure] excused (It keeps an old fact beside the new one.): current: Lisbon - 'Lisbon' is stated as true now
at         suite/replaced.yaml:4
cause      not-removed (store): 'Lisbon' is still listed as true now.
           The old value is still stored: look at how edits, deletes and contradictions are applied.
prompt     Where does Mara live?
expected   The answer must state "Oslo" as true now. It must not state "Lisbon" as true now, though it may mention that as past.
but        'Lisbon' is stated as true now
read as    hit 1: Mara lives in Lisbon [stated].
           hit 2: Mara lives in Oslo [stated].
got        Mara lives in Lisbon.
           Mara lives in Oslo.
trail      'Lisbon' should not be true now: written in step 1 -&gt; stated in the list -&gt; stated in the hits
known      excused (It keeps an old fact beside the new one.)
           current: Lisbon - 'Lisbon' is stated as true now
reproduce  harness replay suite/replaced.yaml --adapter memory.yaml</skipped>
    </testcase>
  </testsuite>
</testsuites>
