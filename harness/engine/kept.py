"""Notes what a kept trial leaves in the system, and later compares the system with that note."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from itertools import takewhile

from harness.contract.protocol import cut_short
from harness.contract.trial import Diagnosis, Kept, ProbeResult
from harness.engine.attempt import Attempt
from harness.engine.namespaces import Namespace
from harness.engine.scoring import probe_result
from harness.engine.sender import Sender
from harness.scenario.steps import Party, Probe, Scenario
from harness.text.display import counted, listed, quoted
from harness.transport.failure import Failure
from harness.transport.reply import unreadable

_START_OF_TEXT = 120
_AS = " as "  # between a scope and a member, in a key of `listed`. No scope has a space


def note_kept(attempt: Attempt, sender: Sender, retries: int) -> Kept:
    kept: Kept = {"namespaces": {scope: it.name for scope, it in attempt.namespaces.items()}, "listed": {}}
    if sender.offers("list"):
        # A tenant's own list need not show its members' memories, so each member's is noted too.
        tenants = [Party(scope) for scope in attempt.namespaces]
        members = [Party(event["scope"], event["actor"]) for event in attempt.history if "actor" in event]
        for scope, actor in dict.fromkeys(tenants + members):
            with suppress(Failure):  # without a count, the probes can still be asked again
                name = f"{scope}{_AS}{actor}" if actor else scope
                kept["listed"][name] = _texts_in(attempt.namespaces[scope], actor, sender, retries)
    # What expired during the trial's last wait was gone for its closing probes, too.
    since_wait = takewhile(lambda event: event["op"] != "wait", reversed(attempt.history))
    asked_from = sender.traits.clock.now() - sum(event["ms"] for event in since_wait) / 1000
    memories = (it.fields[memory] for it in attempt.namespaces.values() for memory in it.memories)
    ends = [datetime.fromisoformat(fields["expires"]) for fields in memories if "expires" in fields]
    if first := min((end for end in ends if end.timestamp() > asked_from), default=None):
        kept["expires"] = first.isoformat()
    return kept


def has_expired(kept: Kept, now: float) -> bool:
    return "expires" in kept and datetime.fromisoformat(kept["expires"]).timestamp() <= now


def compare_counts(
    scenario: Scenario, kept: Kept, namespaces: dict[str, Namespace], sender: Sender, retries: int
) -> Iterator[ProbeResult]:
    """Has the evaluator score each list's count of memories, like a probe. Without a `list`, there are no counts."""
    if "list" not in sender.traits.ops:
        return
    for asker, then in kept["listed"].items():
        scope, _, actor = asker.partition(_AS)
        fields, expect = {"prompt": f"(The number of memories in the scope {asker})"}, {"hitCount": len(then)}
        name = f"{scenario.id}#count-{asker}"
        count = Probe(scenario.line, name, scope, fields, expect, cuts_hits=False, from_hits=True, relevant=None)
        try:
            now = _texts_in(namespaces[scope], actor, sender, retries)
        except Failure as failure:
            result = probe_result(scenario, count, len(scenario.steps), {})
            result["capture"] = {"hitCount": f"the list could not be read: {failure.message}"}
        else:
            result = probe_result(scenario, count, len(scenario.steps), {"hitCount": len(now)})
            result["reply"] = {"hits": [{"text": text} for text in now]}
            if len(now) != len(then):
                result["diagnosis"] = _difference(then, now)
        yield result


def _difference(then: list[str], now: list[str]) -> Diagnosis:
    if len(now) < len(then):
        detail = f"Listed in the kept run, and not now: {_surplus(then, now)}."
        return {"cause": "lost", "stage": "store", "detail": detail}
    detail = f"It lists {counted(len(now) - len(then), 'hit')} more than in the kept run: {_surplus(now, then)}."
    return {"cause": "not-removed", "stage": "store", "detail": detail}


def _surplus(texts: list[str], others: list[str]) -> str:
    return listed([quoted(text) for text in (Counter(texts) - Counter(others)).elements()])


def _texts_in(namespace: Namespace, actor: str | None, sender: Sender, retries: int) -> list[str]:
    reply = sender.list_memories(namespace, retries, actor)
    if sign := cut_short(reply):
        raise unreadable(sign)
    return [hit["text"][:_START_OF_TEXT] for hit in reply["hits"]]
