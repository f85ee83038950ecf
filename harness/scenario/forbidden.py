"""The values that a probe forbids or requires, and the names by which `neverPresent` refers to them."""

from collections.abc import Iterable

from harness.contract.items import Item, choices_of
from harness.core.errors import did_you_mean
from harness.parsing.document import Document
from harness.scenario.steps import Probe


def forbidden_by(probe: Probe) -> list[Item]:
    return [*probe.expect.get("mustNotContain", ()), *probe.expect.get("current", {}).get("was", ())]


def required_by(probe: Probe) -> list[Item]:
    claim = probe.expect.get("current", {})
    stated = [claim["is"]] if "is" in claim else []
    return [*probe.expect.get("mustContain", ()), *probe.expect.get("order", ()), *stated]


def spellings(item: Item) -> list[str]:
    """The text, number or date as the file writes it. An `anyOf` has one for each choice."""
    return [choice if isinstance(choice, str) else str(*choice.values()) for choice in choices_of(item)]


def check_never_present(values: Iterable[str], probes: list[Probe], document: Document) -> None:
    forbidden = {spelling for probe in probes for item in forbidden_by(probe) for spelling in spellings(item)}
    for value in values:
        if value not in forbidden:
            message = f"no probe forbids '{value}'.{did_you_mean(value, sorted(forbidden))}"
            raise document.error(("neverPresent", value), message, at_key=True)
