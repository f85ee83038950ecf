"""Remarks on an adapter that do not change the doctor's verdict."""

from collections.abc import Iterator
from contextlib import suppress

from harness.doctor import canary
from harness.doctor.observation import Observation
from harness.doctor.visit import Visit
from harness.scenario.steps import MAIN_SCOPE
from harness.transport.failure import Failure


def notes(visit: Visit) -> Iterator[Observation]:
    """What would leave scenarios without a fair verdict, or the service untidy, though the operations work."""
    for feature, gap in visit.traits.unsent.items():
        yield Observation(
            feature,
            "note",
            f"{gap}, so its scenarios cannot run",
            "Send it, or take the feature out of 'supports'.",
        )
    if "setup" in visit.traits.ops and "cleanup" not in visit.traits.ops:
        summary = "memories are deleted one by one, but whatever 'setup' makes will stay after every trial"
        yield Observation("setup", "note", summary, "Add a 'cleanup' that removes it.")
    hits = (visit.last()["reply"] or {}).get("hits", ())
    times = [hit.get("at") for hit in hits if visit.names.first.lower() in hit["text"].lower()]
    if times and visit.traits.can("event-time") and not any(map(canary.is_when_it_was_written, times)):
        problem = f"the canary came back dated {times[0]}" if times[0] else "hits have no 'at'"
        fix = "Map the event's own time to 'at' in a hit, or leave event-time out of 'supports'."
        yield Observation("event-time", "note", f"{problem}, so no order by event time can pass", fix)


def unmarked_history(visit: Visit) -> Iterator[Observation]:
    """After an update that worked. A list that keeps the old text as if it were true misleads every diagnosis."""
    with suppress(Failure):
        hits = visit.runner.list_memories(visit.attempt.namespaces[MAIN_SCOPE])["hits"]
        old, new = visit.names.first.lower(), visit.names.renamed.lower()
        texts = [hit["text"].lower() for hit in hits if not hit.get("superseded")]
        if any(old in text and new not in text for text in texts):
            summary = "it still has the text from before the update, so a failure may be blamed on the wrong stage"
            fix = "If the system marks an outdated fact, give each hit of the list 'superseded': true, or a time."
            yield Observation("list", "note", summary, fix)
