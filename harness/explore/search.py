"""`harness explore` from start to finish."""

import secrets
import time
from collections.abc import Callable, Iterable
from contextlib import ExitStack
from dataclasses import dataclass, field, replace
from functools import partial

from harness.core.cost import Cost, total_cost
from harness.core.display import printable
from harness.core.errors import ContractError
from harness.core.trial import Trial
from harness.engine.log import Log
from harness.explore.finding import Finding
from harness.explore.histories import Generated, Histories
from harness.explore.history import fillers_in
from harness.explore.investigator import Investigator
from harness.explore.moves import offers, parse_moves, playable_moves
from harness.explore.symptoms import REFUSED, Sighting, sightings_in
from harness.job.adapters import open_adapter
from harness.job.arguments import Arguments
from harness.job.destination import claim
from harness.job.recording import Heading, Recording
from harness.job.whole_run import Finished, start_run
from harness.scenario.steps import Scenario

DEFAULT_HISTORIES = 200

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


@dataclass
class Standing:
    """How far a search has come."""

    seed: int
    moves: tuple[str, ...]
    wanted: int | None  # None if only the time ends it
    played: int = 0
    failed: set[int] = field(default_factory=set)  # the numbers of those histories
    replayed: int = 0  # histories that were refused, and then played to their end with plain text
    findings: list[Finding] = field(default_factory=list)
    cost: Cost = field(default_factory=lambda: total_cost(()))  # with shrinking and confirming

    def add_cost(self, trials: Iterable[Trial]) -> None:
        self.cost = total_cost([self.cost, *(trial["cost"] for trial in trials)])


def explore(search: Search, log: Log, watch: Callable[[Standing], None] = lambda _: None) -> tuple[Finished, Standing]:
    """`watch` is called at the start, and after each batch of histories."""
    arguments = search.arguments
    with ExitStack() as stack:
        destination = stack.enter_context(claim(arguments.out))
        asked = None if search.moves is None else parse_moves(search.moves)
        left_out = () if search.without is None else parse_moves(search.without, "--without")
        adapter = stack.enter_context(open_adapter(arguments.adapter, arguments.overrides))
        traits = adapter.traits
        if lacking := sorted({"write", "probe"} - traits.ops):
            raise ContractError(f"the adapter has no {' and no '.join(lacking)}, so there is nothing to explore.")
        standing = Standing(
            seed=secrets.randbelow(1_000_000) if search.seed is None else search.seed,
            moves=tuple(move for move in playable_moves(asked, partial(offers, traits)) if move not in left_out),
            wanted=search.histories or (None if arguments.max_time else DEFAULT_HISTORIES),
        )
        labels = {"seed": str(standing.seed), "moves": ",".join(("write", *standing.moves))}
        heading = Heading(destination.run_id, replace(arguments, labels=labels))
        deadline = time.monotonic() + (arguments.max_time or 0)
        run = stack.enter_context(start_run(destination, adapter, heading, log))
        recording, folder = run.recording, destination.folder.shown
        if folder.absolute() != destination.folder.path:  # the adapter has changed the working folder
            folder = destination.folder.path

        origin = f"Found by harness explore on {printable(traits.name)} with seed {standing.seed}"
        investigator = Investigator(
            recording.runner, folder, origin, supersedes="supersede" in standing.moves, on_played=standing.add_cost
        )
        standing.findings = investigator.findings
        rounds = _Rounds(recording, Histories(folder, standing.seed, standing.moves), investigator, standing)
        watch(standing)
        while rounds.play_batch(max(_SMALLEST_BATCH, 2 * traits.concurrency)):
            watch(standing)
        # With no number of histories to reach, running out of time is the end that was asked for.
        if standing.wanted is None and standing.played and time.monotonic() >= deadline:
            rounds.forget_unplayed()
        return run.finish(), standing


class _Rounds:
    """Plays in batches and investigates between them, so that a search which is cut short still has its findings."""

    def __init__(
        self, recording: Recording, histories: Histories, investigator: Investigator, standing: Standing
    ) -> None:
        self._recording, self._histories, self._investigator = recording, histories, investigator
        self._standing = standing
        self._played: list[Scenario] = []

    def play_batch(self, size: int) -> bool:
        """False if there was nothing left to play, or the run was stopped."""
        self._plan_ahead(size)
        waiting = self._histories.waiting
        if not waiting or self._recording.runner.stop.reason:
            return False
        batch = [waiting.popleft() for _ in range(min(size, len(waiting)))]
        trials: dict[str, Trial] = {}
        self._recording.play(
            [(each.scenario, 1) for each in batch],
            lambda scenario, _number, trial: trials.update({scenario.id: trial}),
            diagnoses=False,  # the user is shown the findings, and not the histories behind them
        )
        played = [each for each in batch if each.scenario.id in trials]
        sightings = [
            (each.number, sighting)
            for each in played
            for sighting in sightings_in(each.script, trials[each.scenario.id]).values()
        ]
        self._played += [each.scenario for each in played]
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
                self._plan(self._histories.scenarios)

    def _replayed_plainly(self, refused: Generated) -> list[Sighting]:
        """An error ends a history, so its later steps have checked nothing yet."""
        sightings = self._investigator.sightings_when_tamed(refused.script.history)
        self._standing.replayed += sightings is not None
        return sightings or []

    def forget_unplayed(self) -> None:
        self._plan(self._played)

    def _plan(self, histories: list[Scenario]) -> None:
        """A finding that did not fail again has no trial to show. The history that it came from stands for it."""
        self._recording.plan([*(each.scenario() for each in self._investigator.findings if each.failed), *histories])

    def _plan_ahead(self, size: int) -> None:
        """A plan lists every history so far. Each is half as long again as the last, to keep the journal small."""
        histories, wanted = self._histories, self._standing.wanted
        planned = len(histories.scenarios)
        if len(histories.waiting) >= size or planned == wanted:
            return
        goal = planned + max(size, planned // 2, _GENERATED_AT_ONCE if wanted else 0)
        goal = min(goal, wanted or goal)
        while left := goal - len(histories.scenarios):
            histories.add(min(left, _GENERATED_AT_ONCE))
            self._recording.runner.check_time()
            if self._recording.runner.stop.reason:
                break
        self._plan(histories.scenarios)
