"""Derives an order from a reply. It sees the labels as a sorted set, never in the expected order."""

import email.utils
import re
from collections.abc import Sequence
from datetime import UTC, datetime
from fractions import Fraction

from harness.capture.masked import read_mentions
from harness.capture.prose_order import may_disagree, order_in_prose
from harness.core.protocol import Hit

Derived = tuple[list[str] | None, str]

_NUMBER = re.compile(r"-?[0-9]{1,30}(\.[0-9]{1,30})?")
_COMPACT_DATE = re.compile(r"[12][0-9]{3}[01][0-9][0-3][0-9]")


def derive_order(
    prose: str | None, hits: list[Hit] | None, labels: Sequence[str], prompt: str, *, is_timeline: bool
) -> Derived:
    """The order, or None; and the rule that gave it, or why none did."""
    if not prose or not prose.strip():
        if hits is None:
            return (None, "the reply has no hits and no answer") if prose is None else ([], "the answer is empty")
        return _as_returned(hits, labels) if is_timeline else _by_event_time(hits, labels)

    reading = read_mentions(prose, labels)
    told = order_in_prose(reading, prompt)
    order, rule = derive_order(None, hits or None, labels, prompt, is_timeline=is_timeline)
    if order is None:
        return told, "the order of the prose" if told else "the prose does not read as a list that runs forward"
    if not told and may_disagree(reading, order):
        return None, "the prose gives no order that can be read, and may disagree with the hits"
    if told and [label for label in told if label in order] != [label for label in order if label in told]:
        return None, "the prose and the hits disagree on the order"
    return order, rule


def _as_returned(hits: list[Hit], labels: Sequence[str]) -> Derived:
    order: list[str] = []
    for hit in hits:
        new = [label for label in read_mentions(hit["text"], labels).named if label not in order]
        if len(new) > 1:
            return None, "one hit holds two labels"
        order += new
    return order, "the hits as returned"


def _by_event_time(hits: list[Hit], labels: Sequence[str]) -> Derived:
    earliest: dict[str, Fraction] = {}
    for hit in hits:
        named = read_mentions(hit["text"], labels).named
        if len(named) > 1:
            return None, "one hit holds two labels"
        if named:
            if (time := instant(hit.get("at"))) is None:
                return None, "a hit has no readable time in 'at'"
            earliest[named[0]] = min(time, earliest.get(named[0], time))
    if len(set(earliest.values())) < len(earliest):
        return None, "two hits have the same time"
    return sorted(earliest, key=earliest.__getitem__), "the hits' event times"


def instant(at: str | float | None) -> Fraction | None:
    if at is None:
        return None
    if not isinstance(at, str) or (_NUMBER.fullmatch(at) and not _COMPACT_DATE.fullmatch(at)):
        return Fraction(at)
    for parse in (datetime.fromisoformat, email.utils.parsedate_to_datetime):
        try:
            time = parse(at.strip())
            return Fraction(time.replace(tzinfo=time.tzinfo or UTC).timestamp())
        except (ValueError, OverflowError):
            continue
    return None
