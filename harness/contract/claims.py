"""The rule behind `current`. Capture says which values a reply states as true now, and this only compares."""

from typing import Any

from harness.contract.canonical import same
from harness.contract.items import Item, may_appear, name_of
from harness.contract.matching import normalise
from harness.contract.quoting import listed
from harness.contract.rules import Evidence, Ruling, absence_of, required


def values_of(expected: dict[str, Any]) -> list[Item]:
    return [*([expected["is"]] if "is" in expected else []), *expected.get("was", ())]


def holds_now(expected: dict[str, Any], evidence: Evidence) -> Ruling:
    if not evidence.has("current"):
        return _without_a_reading(expected.get("is"), evidence)
    stated = evidence.actual["current"]
    if stale := [item for item in expected.get("was", ()) if _is_among(item, stated)]:
        return "fail", f"{_names(stale)} {'are' if stale[1:] else 'is'} stated as true now"
    if "is" not in expected:
        return "pass", f"{_names(expected['was'], ' or ')} is not stated as true now"
    if not _is_among(expected["is"], stated):
        return "fail", f"{name_of(expected['is'])} is not stated as true now"
    others = f", and not {_names(expected['was'], ' or ')}" if "was" in expected else ""
    return "pass", f"{name_of(expected['is'])} is stated as true now{others}"


def _without_a_reading(wanted: Item | None, evidence: Evidence) -> Ruling:
    """Without `actual.current`, the check can still fail: the wanted value may be nowhere in the answer."""
    if wanted is None or may_appear(wanted, evidence.answer):
        return "unknown", absence_of("current")
    return required(wanted, evidence)


def _is_among(item: Item, stated: list[Item]) -> bool:
    if isinstance(item, str):
        return any(isinstance(other, str) and normalise(other) == normalise(item) for other in stated)
    return any(same(item, other) for other in stated) or any(
        _is_among(choice, stated) for choice in item.get("anyOf", ())
    )


def _names(items: list[Item], joiner: str = ", ") -> str:
    return listed([name_of(item) for item in items], joiner)
