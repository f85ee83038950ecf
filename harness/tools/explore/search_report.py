"""Prints how `harness explore` is getting on, and what it found."""

import copy
import shlex
import time
from contextlib import suppress
from typing import TextIO

from harness.contract.trial import cost_in_words
from harness.job.recording import Finished
from harness.reports.console import print_summary
from harness.reports.terminal import Terminal
from harness.text.display import clip, counted
from harness.tools.explore.episodes import FULL_STORE_PERIOD, fillers_for
from harness.tools.explore.exploration import Standing
from harness.tools.explore.finding import REFUSED, Finding
from harness.tools.explore.histories import odd_texts_in

_HEARTBEAT_SECONDS = 5


class SearchProgress:
    """Prints the seed at the start, each finding as it is made, and a count now and then."""

    def __init__(self, stream: TextIO) -> None:
        self._stream, self._out = stream, Terminal(stream)
        self._last_line: float | None = None
        self._told: set[str] = set()

    def __call__(self, standing: Standing) -> None:
        if self._last_line is None:
            self._line(f"Exploring with seed {standing.seed}: {', '.join(('write', *standing.moves))}")
            if fillers := _most_fillers(standing):
                self._line(f"full-store adds up to {fillers}. To leave it out: --without full-store")
            return
        count = f"[{standing.played}/{standing.wanted}]" if standing.wanted else f"[{standing.played}]"
        for finding in standing.findings:
            if finding.name not in self._told:
                self._told.add(finding.name)
                self._line(f"{count} found: {finding.description}")
        if time.monotonic() - self._last_line >= _HEARTBEAT_SECONDS:
            self._line(f"{count} so far: {len(standing.failed):,} failed")

    def _line(self, text: str) -> None:
        self._last_line = time.monotonic()
        # A reader that has gone away, as `head` does, must not cost the run its results.
        with suppress(OSError):
            self._out.line(text)
            self._stream.flush()


def print_outcome(finished: Finished, standing: Standing, stream: TextIO) -> None:
    """Prints the usual summary, with the findings in place of the failed histories behind them."""
    run = copy.copy(finished.run)
    run.outlines = [each for each in run.outlines if each["verdict"] != "fail" or each["kind"] == "negative"]
    print_summary(run, stream, finished.folder)

    out = Terminal(stream)
    out.line()
    found = counted(len(standing.findings), "finding")
    out.line((f"{found}: {len(standing.failed):,} of {_histories(standing.played)} failed", "bold"))
    for finding in standing.findings:
        out.line("  ", finding.description)
        if finding.symptom == REFUSED:
            _print_refusal(out, finding)
        steps = counted(len(finding.script.steps), "step")
        out.line("    ", (f"{steps}; seen in {_histories(len(finding.histories))}; {finding.confirmation}", "dim"))
        out.line("    ", (str(finding.path), "command"))
    if standing.findings:
        out.line("The summary above counts each finding as one more scenario.")
        out.line(f"With shrinking and confirming, the search sent {cost_in_words(standing.cost)}.")
    if standing.unlisted:
        out.line(f"The store was left out of {counted(standing.unlisted, 'probe')}, where its list may be only a page.")
    _print_advice_on_refusals(out, standing)
    head = run.head["run"]
    same = ["--seed", head["labels"]["seed"], "--histories", str(standing.wanted or max(standing.played, 1))]
    same += ["--facts", str(standing.facts)] if standing.facts else []
    command = ["harness", "explore", *head["options"], *same, "--moves", head["labels"]["moves"]]
    out.line("The same histories again: ", (shlex.join(command), "command"))
    stream.flush()


def _print_refusal(out: Terminal, finding: Finding) -> None:
    odd = dict.fromkeys(f"the {each.kind} '{clip(each.text, 100)}'" for each in odd_texts_in(finding.script.history))
    out.line("    refused: ", ", ".join(odd))
    if cause := finding.failed[0]["cause"]:
        out.line(f"    {cause['op']}: ", ": ".join(filter(None, (cause["message"], cause.get("detail")))))


def _print_advice_on_refusals(out: Terminal, standing: Standing) -> None:
    """Says how to go on after a refusal. Only the user knows whether that is a fault or a rule of the system."""
    refusals = [finding for finding in standing.findings if finding.symptom == REFUSED]
    if not refusals:
        return
    moves = sorted({odd.move for finding in refusals for odd in odd_texts_in(finding.script.history)})
    out.line("A history that meets an error is unknown, so this search cannot pass.")
    if standing.replayed:
        out.line(
            f"It played {_histories(standing.replayed)} again with plain text, to check the steps after the error."
        )
    out.line("If your system is right to refuse such text, add: ", (f"--without {','.join(moves)}", "command"))


def _most_fillers(standing: Standing) -> str | None:
    """How many filler writes the search may make, in words. Users pay for each, so they are told first."""
    first = min(standing.wanted or FULL_STORE_PERIOD, FULL_STORE_PERIOD)
    most = sum(sizes[-1] for number in range(1, first + 1) if (sizes := fillers_for(number, standing.moves)))
    return f"{most:,} writes to {'' if first == standing.wanted else 'every '}{_histories(first)}" if most else None


def _histories(count: int) -> str:
    return counted(count, "history", "histories")
