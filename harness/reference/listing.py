"""All that a namespace holds, with what no longer counts marked as superseded."""

from collections.abc import Hashable
from datetime import datetime

from harness.core.protocol import Hit
from harness.reference import rules
from harness.reference.record import Record


def listing(history: list[Record], now: datetime) -> list[Hit]:
    """`history` is oldest first."""
    live = [record for record in history if record.expires is None or record.expires > now]
    current = {record.row for record in rules.current(live)}
    hits = []
    successors: dict[Hashable, Record] = {}
    for record in reversed(history):
        hit = record.hit()
        if record.row not in current:
            # A time lets a question about the past see that the value held until then.
            successor = successors.get(rules.rivalry(record))
            is_dated = successor and "at" in successor.fields and successor.happened <= now
            hit["superseded"] = successor.fields["at"] if successor and is_dated else True
        successors[rules.rivalry(record)] = record
        hits.append(hit)
    return hits[::-1]
