<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="harness: adapter.yaml" tests="7" failures="1" errors="1" time="0.057">
  <testsuite name="forgetting" tests="5" failures="1" errors="1" skipped="2" time="0.049" timestamp="2026-12-25T05:51:02">
    <properties>
      <property name="adapter" value="adapter.yaml"/>
      <property name="run" value="20261225-055101-2f1d0b"/>
      <property name="build" value="7"/>
    </properties>
    <testcase classname="forgetting" name="forgetting/kept" file="scenarios/forgetting/kept.yaml" line="1" time="0.009"/>
    <testcase classname="forgetting" name="forgetting/moved-city" file="scenarios/forgetting/moved-city.yaml" line="1" time="0.010">
      <failure message="[judge disagrees] mustNotContain: found &#x27;Lisbon&#x27; in &#x27;Mara lives in Lisbon. Mara lives in Oslo.&#x27;">[judge disagrees] mustNotContain: found 'Lisbon' in 'Mara lives in Lisbon. Mara lives in Oslo.'
at         scenarios/forgetting/moved-city.yaml:5
prompt     Where does Mara live?
expected   The answer must not mention "Lisbon".
but        found 'Lisbon' in 'Mara lives in Lisbon. Mara lives in Oslo.'
got        Mara lives in Lisbon.
           Mara lives in Oslo.
reproduce  harness replay scenarios/forgetting/moved-city.yaml --adapter adapter.yaml</failure>
    </testcase>
    <testcase classname="forgetting" name="forgetting/new-job" file="scenarios/forgetting/new-job.yaml" line="1" time="0.001">
      <skipped message="[known failure] [judge disagrees] excused until 2099-01-01 (Later writes do not supersede.): mustNotContain: found &#x27;baker&#x27; in &#x27;Ivo works as a baker. Ivo now works as a…&#x27;">[known failure] [judge disagrees] excused until 2099-01-01 (Later writes do not supersede.): mustNotContain: found 'baker' in 'Ivo works as a baker. Ivo now works as a…'
at         scenarios/forgetting/new-job.yaml:4
prompt     What is Ivo doing now?
expected   The answer must not mention "baker".
but        found 'baker' in 'Ivo works as a baker. Ivo now works as a…'
got        Ivo works as a baker.
           Ivo now works as a pilot.
known      excused until 2099-01-01 (Later writes do not supersede.)
reproduce  harness replay scenarios/forgetting/new-job.yaml --adapter adapter.yaml</skipped>
    </testcase>
    <testcase classname="forgetting" name="forgetting/outage" file="scenarios/forgetting/outage.yaml" line="1" time="0.029">
      <error message="step 1 (write): the adapter raised ConnectionError at memory.py:5">step 1 (write): the adapter raised ConnectionError at memory.py:5
at         scenarios/forgetting/outage.yaml:2
stopped    step 1, write: the adapter raised ConnectionError at memory.py:5
detail     the store is down
reproduce  harness replay scenarios/forgetting/outage.yaml --adapter adapter.yaml</error>
    </testcase>
    <testcase classname="forgetting" name="forgetting/deleted" file="scenarios/forgetting/deleted.yaml" line="1" time="0.000">
      <skipped message="the adapter does not support delete">the adapter does not support delete</skipped>
    </testcase>
  </testsuite>
  <testsuite name="recall" tests="1" failures="0" errors="0" skipped="0" time="0.008" timestamp="2026-12-25T05:51:02">
    <properties>
      <property name="adapter" value="adapter.yaml"/>
      <property name="run" value="20261225-055101-2f1d0b"/>
      <property name="build" value="7"/>
    </properties>
    <testcase classname="recall" name="recall/pets" file="scenarios/recall/pets.yaml" line="1" time="0.008"/>
  </testsuite>
  <testsuite name="#run" tests="1" failures="0" errors="0" skipped="0" time="0.000" timestamp="2026-12-25T05:51:02">
    <properties>
      <property name="adapter" value="adapter.yaml"/>
      <property name="run" value="20261225-055101-2f1d0b"/>
      <property name="build" value="7"/>
    </properties>
    <testcase classname="#run" name="#thresholds" time="0.000"/>
  </testsuite>
</testsuites>
