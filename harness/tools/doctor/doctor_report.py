"""Prints what the doctor sees, one check at a time."""

from collections.abc import Iterable
from itertools import groupby
from typing import TextIO

from harness.contract.documents import Verdict, worst
from harness.contract.protocol import ALL_FEATURES
from harness.reports.terminal import Terminal
from harness.reports.wording import is_reference
from harness.text.display import counted
from harness.tools.doctor.dozen import DOZEN
from harness.tools.doctor.visit import Exchange, Observation
from harness.transport.adapter import Traits
from harness.transport.failure import excerpt

_INDENT = " " * 8
# These two show how the adapter file turns into requests, which is worth a look even if all is well.
_ALWAYS_IN_FULL = ("write", "recall")
_CONCLUSIONS: dict[Verdict, str] = {
    "pass": "The adapter works.",
    "fail": "The system answered, and the answer was wrong.",
    "unknown": "A run would not get the evidence that it needs.",
}


def print_checks(observations: Iterable[Observation], traits: Traits, stream: TextIO, *, is_verbose: bool) -> Verdict:
    """Prints each observation as it comes, and then the verdict of them all. Returns that verdict."""
    terminal, notes = Terminal(stream), 0
    verdicts: list[Verdict] = []
    _print_adapter(terminal, traits)
    for observation in observations:
        _print_observation(terminal, observation, is_verbose=is_verbose)
        stream.flush()
        if observation.verdict == "note":
            notes += 1
        elif observation.verdict != "skipped":
            verdicts.append(observation.verdict)
    terminal.line()
    if is_reference(traits.name):
        terminal.line("No real system was tested: this is the built-in reference memory.")
    verdict, see_notes = worst(verdicts), f" See {counted(notes, 'note')} above." if notes else ""
    terminal.line((verdict.upper(), verdict), f" {_CONCLUSIONS[verdict]}{see_notes}")
    stream.flush()
    return verdict


def _print_adapter(terminal: Terminal, traits: Traits) -> None:
    target = f" at {traits.target}" if traits.target and traits.target != traits.name else ""
    terminal.line("adapter   ", (traits.name, "bold"), target)
    terminal.line("supports  ", ", ".join(filter(traits.can, ALL_FEATURES)) or "no optional feature")
    if traits.pool:
        terminal.line("pool      ", ", ".join(traits.pool), " (only empty ones are used, and then wiped)")
    if traits.actions:
        terminal.line("actions   ", ", ".join(sorted(traits.actions)), " (not tried: they could disturb the service)")


def _print_observation(terminal: Terminal, observation: Observation, *, is_verbose: bool) -> None:
    terminal.line()
    style = {"skipped": "dim", "note": "unknown"}.get(observation.verdict, observation.verdict)
    terminal.line(
        (observation.verdict.ljust(len(_INDENT)), style), (observation.check, "bold"), f": {observation.summary}"
    )
    for exchange, times in _worth_showing(observation, is_verbose=is_verbose):
        terminal.line(_INDENT, (f"> {excerpt(exchange.sent)}", "dim"), f" ({times} times)" if times > 1 else "")
        terminal.line(_INDENT, (f"< {excerpt(exchange.reply) or '(no body)'}", "dim"))
        if exchange.meaning:
            terminal.line(_INDENT, (f"  taken for: {excerpt(exchange.meaning)}", "dim"))
    replies = [excerpt(exchange.reply) for exchange in observation.exchanges]
    if observation.detail and not any(observation.detail[:40] in reply for reply in replies):
        terminal.line(_INDENT, observation.detail)
    if observation.fix:
        terminal.line(_INDENT, ("fix: ", "bold"), observation.fix)


def _worth_showing(observation: Observation, *, is_verbose: bool) -> list[tuple[Exchange, int]]:
    """Each exchange, with how often it happened in a row."""
    if is_verbose:
        return [(exchange, 1) for exchange in observation.exchanges]
    if observation.verdict == "pass" and observation.check not in _ALWAYS_IN_FULL:
        return []
    exchanges = observation.exchanges[-2:] if observation.check == DOZEN else observation.exchanges  # not its writes
    return [(exchange, len(list(repeats))) for exchange, repeats in groupby(exchanges)]
