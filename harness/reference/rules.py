"""What holds, what is current, what is a repeat and what needs a person: pure rules over records."""

from collections import defaultdict
from collections.abc import Callable, Hashable
from datetime import datetime

from harness.core.protocol import Request
from harness.reference.record import Record, instant
from harness.reference.words import mentions


def gate(records: list[Record], probe: Request, now: datetime) -> list[Record]:
    """The records that this probe may see at all. The rest count as never written."""
    context = probe.get("context", {}).items()
    as_of = instant(probe["asOf"]) if "asOf" in probe else None
    # Asking about the past does not bring back what has expired since.
    latest = max(now, as_of or now)
    return [
        record
        for record in records
        if all(condition in context for condition in record.conditions)
        and (record.expires is None or record.expires > latest)
        and (as_of is None or record.happened <= as_of)
    ]


def rivalry(record: Record) -> Hashable:
    """Equal for the records that give a value of one subject under the same conditions."""
    return record.row if record.subject is None else (record.subject, record.conditions)


def current(history: list[Record]) -> list[Record]:
    """Keeps each subject's newest value, with the equal texts that came directly before it."""
    values: dict[Hashable, list[Record]] = {}
    for record in history:
        if record.has_status("superseded"):
            continue
        # A position was approved, so a later one does not quietly replace it: the two conflict.
        run = values.setdefault(record.row if record.provider == "positions" else rivalry(record), [])
        if run and run[-1].statement != record.statement:
            run.clear()
        run.append(record)
    return [record for run in values.values() for record in run]


def merge(ranked: list[Record]) -> list[list[Record]]:
    """Groups the records that say the same, each group oldest first and at its best rank."""
    groups: dict[tuple[str, str], list[Record]] = defaultdict(list)
    for record in ranked:
        groups[record.statement].append(record)
    return [sorted(group, key=lambda record: record.position) for group in groups.values()]


def merge_history(history: list[Record]) -> list[list[Record]]:
    """Groups immediate repeats only: the same words at another time are another event."""
    groups: list[list[Record]] = []
    previous = None
    for record in history:
        event = (record.statement, record.happened if "at" in record.fields else None)
        if event != previous:
            groups.append([])
        groups[-1].append(record)
        previous = event
    return groups


def escalation(prompt: str, found: list[Record], rivals_of: Callable[[Record], list[Record]]) -> str | None:
    """Why a person must decide, if one must."""
    for record in found:
        for condition in record.notes("escalateWhen"):
            if mentions(prompt, condition):
                return f"{record.fields['id']} asks for a person when the prompt says {condition!r}"
        for rival in rivals_of(record) if _is_binding(record) else ():
            if _is_binding(rival) and rival.statement != record.statement:
                return f"{record.fields['id']} conflicts with {rival.fields['id']}"
    return None


def _is_binding(record: Record) -> bool:
    return record.provider == "positions" and not record.has_status("stale")
