"""Scores the replies of one attempt, in the light of what that attempt has written."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from typing import Any

from harness.core.protocol import Reply
from harness.core.trial import Measured, ProbeResult
from harness.engine.memory_ids import MemoryIds
from harness.engine.namespace import Namespace, without_namespaces
from harness.engine.roster import Roster
from harness.engine.scoring import answered
from harness.engine.written import Written
from harness.scenario.steps import Change, Probe, Scenario
from harness.transport.adapter import Traits
from harness.transport.failure import Failure


class Scorer:
    def __init__(self, scenario: Scenario, traits: Traits, namespaces: Mapping[str, Namespace]) -> None:
        self._scenario, self._traits, self._namespaces = scenario, traits, namespaces
        self._ids = MemoryIds()
        self._roster = Roster(scenario.entities)
        self._written = Written(traits.own_fields)

    def learn(self, change: Change, fields: dict[str, Any]) -> None:
        """Takes note of a change that was made, so that hits can be traced back to it."""
        namespace, memory = self._namespaces[change.scope], fields["id"]
        if change.op == "delete":
            namespace.memories.pop(memory, None)
            return
        saved, namespace.fields[memory] = namespace.memories.setdefault(memory, {}), fields
        remote_ids = saved["remoteIds"] if isinstance(saved.get("remoteIds"), list) else [saved.get("remoteId", memory)]
        as_in_a_reply = [without_namespaces(self._traits.secrets.hide(str(it))) for it in remote_ids]
        self._written.add(fields, as_in_a_reply)
        self._ids.learn(change.scope, memory, as_in_a_reply, fields["text"], namespace.memories)

    def doubt_about(self, probe: Probe, reply: Reply) -> Failure | None:
        """Why the reply is no evidence, if it is none."""
        return self._written.doubt_about(reply, uses_hits=probe.from_hits or not reply.get("answer"))

    def score(self, probe: Probe, step: int, reply: Reply, timing: Measured) -> ProbeResult:
        scenario = replace(self._scenario, entities=self._roster.for_probe(probe.fields["prompt"], reply))
        memory_of = partial(self._ids.memory_of, probe.scope)
        return answered(scenario, probe, step, reply, memory_of, timing, live=self._namespaces[probe.scope].memories)
