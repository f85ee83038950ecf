"""Works out from a history's nights what is normal: for each scenario, and for each part of one."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from itertools import dropwhile, groupby, takewhile

from harness.results.chance import Count, tails, total
from harness.results.gate_decision import OTHER_PARTS, UNNAMED_LEAK, Normal
from harness.results.history import Night, NightMark, ScenarioVersion

BASELINE_NIGHTS = 30

# A night of an earlier release does not say which parts failed, only the cause of the first failure. If that cause was
# always an unwanted value, the first probe never lacked a wanted one. So this one part still has a baseline.
FIRST_VALUE_MISSING = "its first probe, for a missing value"
CAUSES_OF_A_MISSING_VALUE = (
    "not-used",
    "outranked",
    "not-retrieved",
    "lost-in-silence",
    "lost",
    "never-stored",
    "missing",
)
_CAUSES_OF_AN_UNWANTED_VALUE = ("leaked", "not-from-hits", "stale-index", "not-removed", "stale")

_LONGEST_FLUKE = 2  # nights
_CLEARLY_MENDED = 0.001  # the chance of so long a streak of passes, if nothing had changed


def normal_of(nights: Sequence[Night], version: ScenarioVersion) -> Normal:
    """A scenario's baseline: its counts over the latest nights that were normal."""
    marks, held = _marks_of(nights, version)
    normal = _normal([Count(it.passed, it.trials) for it in marks], [Count(it.passed, it.trials) for it in held])
    if normal.passed == normal.trials:
        return normal
    leaks = frozenset().union(*(it.leaks for it in marks))
    return normal._replace(leaks=leaks - {UNNAMED_LEAK} or leaks, parts=_normal_parts(marks, held))


def count_varying(nights: Sequence[Night]) -> int:
    """How many scenarios have lately had trials that differ from one another."""
    outcomes: defaultdict[ScenarioVersion, set[NightMark]] = defaultdict(set)
    for night in nights[-BASELINE_NIGHTS:]:
        for version, mark in night.marks.items():
            outcomes[version].add(mark)
    return sum(map(_differ, outcomes.values()))


def played_before(nights: Sequence[Night], versions: Collection[ScenarioVersion]) -> list[str]:
    """Of scenarios that are skipped now, those that some night played, unless skipping them was accepted since."""
    undecided, found = set(versions), set()
    for night in reversed(nights):
        played = {name for name, _ in night.marks.keys() & undecided}
        found |= played
        if decided := played.union(night.info.get("skipped", ())):
            undecided = {version for version in undecided if version[0] not in decided}
    return sorted(found)


def _marks_of(nights: Sequence[Night], version: ScenarioVersion) -> tuple[list[NightMark], list[NightMark]]:
    """The marks of the baseline, back to the last acceptance, and those held out of it since. The latest come first."""
    marks: list[NightMark] = []
    held: list[NightMark] = []
    between: list[NightMark] = []  # the latest stretch of nights that did not join the baseline
    for night in reversed(nights):
        if (mark := night.marks.get(version)) is None or not mark.trials:
            continue
        if mark.standing != "in":
            between.append(mark)
            continue
        if between and not marks:
            held = _from_first_held(between)
        elif between and _was_chance(cleared := _from_first_held(between)):
            marks += cleared  # were a flaky scenario's failures all left out, it would seem to have always passed
        between = []
        marks.append(mark)
        if night.is_acceptance or len(marks) >= BASELINE_NIGHTS:
            break
    return marks[:BASELINE_NIGHTS], held


def _from_first_held(marks: list[NightMark]) -> list[NightMark]:
    """The marks since the first that was held, less those that stayed out only because the whole run was worse."""
    since = dropwhile(lambda it: it.standing != "held", reversed(marks))
    return [it for it in since if it.standing == "held" or it.finding][::-1]


def _was_chance(held: list[NightMark]) -> bool:
    """Whether held nights that have ended were bad luck, and no break that was since mended."""
    if any(it.standing == "out" or it.finding == "beyond-chance" for it in held):
        return False
    in_a_row = (len(list(nights)) for was_red, nights in groupby(held, lambda it: bool(it.finding)) if was_red)
    return max(in_a_row, default=0) <= _LONGEST_FLUKE


def _normal(counts: list[Count], held: list[Count]) -> Normal:
    whole, streak = total(counts), _streak(counts)
    # Once it is clearly mended, its bad nights must not excuse it if it breaks again.
    chance = tails(Count(whole.passed - streak, whole.trials - streak), Count(streak, streak)).as_many
    passed, trials = (streak, streak) if chance <= _CLEARLY_MENDED else whole
    return Normal(passed, trials, total(held), _streak(held))


def _streak(counts: Iterable[Count]) -> int:
    """How many trials have passed since the last night with a failure. The latest count comes first."""
    return sum(it.trials for it in takewhile(lambda it: not it.failed, counts))


def _normal_parts(marks: list[NightMark], held: list[NightMark]) -> tuple[tuple[str, Normal], ...]:
    """The baseline of each part that has failed, and one for all other parts."""
    detailed, held = list(takewhile(_says_what_failed, marks)), list(filter(_says_what_failed, held))
    if not detailed:
        if all(it.passed == it.trials or it.cause in _CAUSES_OF_AN_UNWANTED_VALUE for it in marks):
            trials = sum(it.trials for it in marks)
            return ((FIRST_VALUE_MISSING, Normal(trials, trials)),)
        return ()
    before, since = ([(dict(it.failed), it.trials) for it in each] for each in (detailed, held))

    def counts(name: str, nights: list[tuple[dict[str, int], int]]) -> list[Count]:
        return [Count(trials - failed.get(name, 0), trials) for failed, trials in nights]

    names = sorted({OTHER_PARTS}.union(*(failed for failed, _ in [*before, *since])))
    return tuple((name, _normal(counts(name, before), counts(name, since))) for name in names)


def _says_what_failed(mark: NightMark) -> bool:
    """A night of an earlier release does not."""
    return mark.passed == mark.trials or bool(mark.failed)


def _differ(marks: set[NightMark]) -> bool:
    """Whether a scenario's trials differed, within one of these nights or from one night to another."""
    if any(0 < it.passed < it.trials or any(count < it.trials for _, count in it.failed) for it in marks):
        return True
    return len({(it.passed > 0, tuple(name for name, _ in it.failed)) for it in marks}) > 1
