"""`harness explore`: plays histories in batches, and investigates the failures.

Investigating happens between batches, so a search that is cut short still has its findings.
"""

import secrets
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack
from dataclasses import dataclass, field, replace
from pathlib import Path

from harness.contract.errors import ContractError
from harness.contract.evaluator import evaluate
from harness.contract.trial import Cost, Trial, total_cost, verdict_on
from harness.engine.listing import MAY_BE_A_PAGE
from harness.engine.log import Log
from harness.engine.scoring import conclude
from harness.job.adapter_choice import open_adapter
from harness.job.arguments import Arguments
from harness.job.recording import Finished, Heading, Recording, claim, start_run
from harness.scenario.loader import parse_scenarios
from harness.scenario.steps import Scenario
from harness.text.display import printable
from harness.tools.explore.facts_file import load_words
from harness.tools.explore.finding import FINDINGS, REFUSED, Finding, Sighting, sightings_in
from harness.tools.explore.generator import histories, parse_moves, playable_moves
from harness.tools.explore.histories import History, fillers_in
from harness.tools.explore.investigator import Investigator
from harness.tools.explore.phrasebook import BUILT_IN
from harness.tools.explore.script import CATEGORY, Script, write_script

DEFAULT_HISTORIES = 200
HISTORIES = "histories.yaml"  # every history of the run, so that `harness replay` can play any of them again

_SMALLEST_BATCH = 20
_GENERATED_AT_ONCE = 200


@dataclass(frozen=True)
class Search:
    """Everything that the user asked of a search."""

    arguments: Arguments
    seed: int | None = None
    histories: int | None = None
    moves: str | None = None
    without: str | None = None
    facts: Path | None = None


@dataclass
class Standing:
    """How far a search has come."""

    seed: int
    moves: tuple[str, ...]
    wanted: int | None  # None if only the time ends it
    facts: Path | None = None
    played: int = 0
    failed: set[int] = field(default_factory=set)  # the numbers of those histories
    replayed: int = 0  # histories that were refused, and then played to their end with plain text
    unlisted: int = 0  # probes that were scored without the store's list
    findings: list[Finding] = field(default_factory=list)
    cost: Cost = field(default_factory=lambda: total_cost(()))  # with shrinking and confirming

    def add_cost(self, trials: Iterable[Trial]) -> None:
        self.cost = total_cost([self.cost, *(trial["cost"] for trial in trials)])


@dataclass(frozen=True)
class _Generated:
    number: int
    script: Script
    scenario: Scenario


def explore(search: Search, log: Log, watch: Callable[[Standing], None] = lambda _: None) -> tuple[Finished, Standing]:
    """`watch` is called at the start, and after each batch of histories."""
    arguments = search.arguments
    words = load_words(search.facts) if search.facts else BUILT_IN
    with ExitStack() as stack:
        destination = stack.enter_context(claim(arguments.out, log.warning))
        asked = None if search.moves is None else parse_moves(search.moves)
        left_out = () if search.without is None else parse_moves(search.without, "--without")
        adapter = stack.enter_context(open_adapter(arguments.adapter, arguments.overrides))
        traits = adapter.traits
        if lacking := sorted({"write", "probe"} - traits.ops):
            raise ContractError(f"the adapter has no {' and no '.join(lacking)}, so there is nothing to explore.")
        standing = Standing(
            seed=secrets.randbelow(1_000_000) if search.seed is None else search.seed,
            moves=tuple(move for move in playable_moves(asked, traits, words) if move not in left_out),
            wanted=search.histories or (None if arguments.max_time else DEFAULT_HISTORIES),
            facts=search.facts,
        )
        labels = {"seed": str(standing.seed), "moves": ",".join(("write", *standing.moves))}
        heading = Heading(destination.run_id, replace(arguments, labels=labels))
        deadline = time.monotonic() + (arguments.max_time or 0)
        run = stack.enter_context(start_run(destination, adapter, heading, log))
        for name in (HISTORIES, FINDINGS):
            destination.folder.keep_copy(name, log.warning)
        recording, folder = run.recording, destination.folder.shown
        if folder.absolute() != destination.folder.path:  # the adapter has changed the working folder
            folder = destination.folder.path

        origin = f"Found by harness explore on {printable(traits.name)} with seed {standing.seed}"
        investigator = Investigator(
            recording.runner, folder, origin, supersedes="supersede" in standing.moves, on_played=standing.add_cost
        )
        standing.findings = investigator.findings
        rounds = _Rounds(
            recording, folder / HISTORIES, investigator, standing, histories(standing.seed, standing.moves, words)
        )
        watch(standing)
        while rounds.play_batch(max(_SMALLEST_BATCH, 2 * traits.concurrency)):
            watch(standing)
        # With no number of histories to reach, running out of time is the end that was asked for.
        if standing.wanted is None and standing.played and time.monotonic() >= deadline:
            rounds.forget_unplayed()
        return run.finish(), standing


class _Rounds:
    """Generates histories a little ahead of need, and plays them batch by batch."""

    def __init__(
        self,
        recording: Recording,
        path: Path,
        investigator: Investigator,
        standing: Standing,
        source: Iterator[History],
    ) -> None:
        self._source = source
        self._recording, self._path, self._investigator, self._standing = recording, path, investigator, standing
        self._generated: list[_Generated] = []
        self._taken = 0  # how many of them have been handed to the runner
        self._played: list[_Generated] = []
        self._lines = 0  # in the file of histories
        path.write_bytes(b"")

    def play_batch(self, size: int) -> bool:
        """False if there was nothing left to play, or the run was stopped."""
        self._plan_ahead(size)
        batch = self._generated[self._taken : self._taken + size]
        if not batch or self._recording.runner.stop.reason:
            return False
        self._taken += len(batch)
        trials: dict[str, Trial] = {}
        unlisted: list[int] = []  # not a sum, since `record` runs on several threads

        def record(scenario: Scenario, number: int, trial: Trial) -> None:
            unlisted.append(_set_doubtful_lists_aside(trial))
            trials[scenario.id] = trial
            self._recording.add(scenario, number, trial)

        # The user is shown the findings, and not the histories behind them, so those need no diagnosis.
        self._recording.runner.play_all([(each.scenario, 1) for each in batch], record, diagnoses=False)
        self._standing.unlisted += sum(unlisted)
        played = [each for each in batch if each.scenario.id in trials]
        sightings = [
            (each.number, sighting)
            for each in played
            for sighting in sightings_in(each.script, trials[each.scenario.id]).values()
        ]
        self._played += played
        self._standing.add_cost(trials.values())
        self._standing.played = len(self._played)
        self._investigate(sightings)
        refused = [each for each in played if self._investigator.was_refused(each.number)]
        self._investigate([(each.number, sighting) for each in refused for sighting in self._replayed_plainly(each)])
        return True

    def _investigate(self, sightings: list[tuple[int, Sighting]]) -> None:
        self._standing.failed.update(number for number, sighting in sightings if sighting.symptom != REFUSED)
        # The shortest first, since it is the cheapest to shrink.
        sightings.sort(key=lambda each: (len(each[1].history) + fillers_in(each[1].history), each[0]))
        for number, sighting in sightings:
            if finding := self._investigator.investigate(number, sighting):
                if finding.failed:
                    self._recording.add(finding.scenario(), 1, finding.failed[0])
                self._plan(self._generated)

    def _replayed_plainly(self, refused: _Generated) -> list[Sighting]:
        """Plays a refused history again with plain text. The error ended it, so its later steps checked nothing."""
        sightings = self._investigator.sightings_with_plain_text(refused.script.history)
        self._standing.replayed += sightings is not None
        return sightings or []

    def forget_unplayed(self) -> None:
        self._plan(self._played)

    def _plan(self, histories: list[_Generated]) -> None:
        """Records what the run consists of. A finding that did not fail again has no trial, so it is left out."""
        findings = [each.scenario() for each in self._investigator.findings if each.failed]
        self._recording.plan(findings + [each.scenario for each in histories])

    def _plan_ahead(self, size: int) -> None:
        """Generates more histories if too few are left for a batch.

        Each plan in the journal lists every history so far. To keep plans few, each is half as long again as the last.
        """
        planned, wanted = len(self._generated), self._standing.wanted
        if planned - self._taken >= size or planned == wanted:
            return
        goal = planned + max(size, planned // 2, _GENERATED_AT_ONCE if wanted else 0)
        numbers = range(planned + 1, min(goal, wanted or goal) + 1)
        for start in range(0, len(numbers), _GENERATED_AT_ONCE):
            self._generate(numbers[start : start + _GENERATED_AT_ONCE])
            self._recording.runner.check_time()
            if self._recording.runner.stop.reason:
                break
        self._plan(self._generated)

    def _generate(self, numbers: range) -> None:
        seed, moves = self._standing.seed, self._standing.moves
        scripts = {n: write_script(next(self._source), supersedes="supersede" in moves) for n in numbers}
        text = "".join("---\n" + script.text(f"{CATEGORY}/history-{seed}-{n:05}") for n, script in scripts.items())
        with self._path.open("a", encoding="utf-8", newline="\n") as file:
            file.write(text)
        # Blank lines stand in for what the file already holds, so that each step knows its true line.
        scenarios = parse_scenarios("\n" * self._lines + text, self._path)
        self._lines += text.count("\n")
        for (number, script), scenario in zip(scripts.items(), scenarios, strict=True):
            self._generated.append(_Generated(number, script, replace(scenario, shares_file=True)))


def _set_doubtful_lists_aside(trial: Trial) -> int:
    """Scores probes again without the store's list, where that may be only a page. Returns how many there were.

    A list with a round number of memories may be a page, which makes a probe unknown. The author of a scenario can add
    one more memory, but some generated histories are bound to end on a round number.
    """
    count = 0
    for probe in trial["probes"]:
        if not (envelope := probe["envelope"]) or verdict_on(probe) != "unknown":
            continue
        places = envelope["actual"].get("places", [])
        whole = [place for place in places if MAY_BE_A_PAGE not in place.get("partial", "")]
        if MAY_BE_A_PAGE in str((probe["reply"] or {}).get("partial")):  # it asked for nothing but the list
            probe["envelope"] = probe["report"] = None
            count += 1
        elif whole != places:
            envelope["actual"]["places"] = whole
            probe["report"] = evaluate(envelope)
            count += 1
    if count:
        trial["verdict"], trial["reason"] = conclude(trial["probes"], trial["thresholds"], trial["cause"])
    return count
