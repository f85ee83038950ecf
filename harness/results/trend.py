"""Works out what a history shows over time: each night's figures, and the night on which each change began."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from statistics import median
from typing import Literal, NamedTuple

from harness.results.chance import Count, total
from harness.results.history import Night, NightInfo, NightMark
from harness.results.journal_format import was_edited

EpisodeKind = Literal["leaking", "worse", "failing", "better"]  # "failing" is not shown to be worse

_PARTIAL = 0.9  # of the usual number of scenarios


@dataclass
class TrendNight:
    number: int  # in the whole history, from 1
    info: NightInfo
    marks: dict[str, NightMark]  # by scenario
    setup_changed: bool
    edits: int  # of the adapter, up to this night
    accepted: set[str] = field(default_factory=set)
    is_partial: bool = False  # its rate is of other scenarios than its neighbours'

    @property
    def outcome(self) -> str:
        """What its exit code said, unless no trial ran to its end."""
        return self.info["verdict"] if self.marks else "outage"

    @property
    def had_red_gate(self) -> bool:
        """A night of an earlier release does not say whether it was gated."""
        return self.outcome == "fail" and not self.info.get("ungated")

    @property
    def count(self) -> Count:
        return total(Count(mark.passed, mark.trials) for mark in self.marks.values())

    @property
    def causes(self) -> Counter[str]:
        return Counter(mark.cause for mark in self.marks.values() if mark.cause)


class Onset(NamedTuple):
    """A change came after one night and by another. No night between them tested it."""

    night: TrendNight
    before: TrendNight | None
    had_passed: bool = False  # in every trial of `before`


@dataclass(eq=False)
class TrendEpisode:
    """A stretch of nights on which a scenario, or the run as a whole, differed from its baseline in one way."""

    kind: EpisodeKind
    onset: Onset
    last_seen: TrendNight
    is_going_on: bool
    is_slow: bool = False  # no one night showed the fall, and several together did
    is_accepted: bool = False


@dataclass(frozen=True)
class Trend:
    adapter: str
    all_nights: int
    nights: list[TrendNight]  # those to show, the oldest first
    # Those that were seen in these nights, whenever they began. Each has its scenario, or None for the run as a whole.
    episodes: list[tuple[str | None, TrendEpisode]]


def trend_of(adapter: str, history: Sequence[Night], most_nights: int) -> Trend:
    runs = [night for night in history if not night.is_acceptance]
    first_shown = len(runs) - most_nights + 1
    nights: list[TrendNight] = []
    courses: defaultdict[str, _Course] = defaultdict(_Course)
    whole = _Course()
    setup, edits = "", 0
    for night in history:
        marks = {name: mark for (name, _), mark in night.marks.items()}
        if night.is_acceptance:
            for run in nights:
                if run.info["id"] == night.info["id"]:
                    run.accepted |= marks.keys()
            for name, mark in marks.items():
                courses[name].accept(is_failure=not _passes(mark))
            if nights and nights[-1].marks and marks.keys() >= nights[-1].marks.keys():
                whole.accept(is_failure=True)
            continue
        has_changed = bool(setup and night.info["setup"] and was_edited(setup, night.info["setup"]))
        setup, edits = night.info["setup"] or setup, edits + has_changed
        if nights and nights[-1].number < first_shown:  # not sooner, since an acceptance may follow that night
            nights[-1].marks.clear()  # a thousand nights of a thousand scenarios need not stay in memory
        tonight = TrendNight(len(nights) + 1, night.info, marks, has_changed, edits)
        nights.append(tonight)
        for name, mark in marks.items():
            courses[name].follow(tonight, mark)
        if marks and (night.info["complete"] or night.info["beyondChance"]):
            whole.follow_run(tonight)
    for course in courses.values():
        course.note_relapse(first_shown)
    shown = nights[-most_nights:]
    usual = median([len(night.marks) for night in shown if night.marks] or [0])
    for each in shown:
        each.is_partial = not each.info["complete"] or len(each.marks) < usual * _PARTIAL
    may_be_untested = all(night.is_partial for night in shown)  # an outage ends no break
    episodes = [
        (name, episode)
        for name, course in [*courses.items(), (None, whole)]
        for episode in course.episodes
        if episode.last_seen.number >= first_shown or (episode.is_going_on and may_be_untested)
    ]
    return Trend(adapter, len(nights), shown, episodes)


@dataclass
class _Course:
    """Follows one scenario, or the run as a whole, through the nights that tested it."""

    episodes: list[TrendEpisode] = field(default_factory=list)
    going: list[TrendEpisode] = field(default_factory=list)  # those of them that have not ended
    night: TrendNight | None = None  # the latest
    mark: NightMark | None = None  # of that night
    failing_since: Onset | None = None  # since when it has failed every trial, in the same way
    held_since: Onset | None = None  # since when the gate has held its nights out of the baseline

    def follow(self, night: TrendNight, mark: NightMark) -> None:
        if self.going or mark != self.mark or not _passes(mark):  # most nights of most scenarios show nothing
            self._note(night, mark)
        self.night, self.mark = night, mark

    def follow_run(self, night: TrendNight) -> None:
        shift = night.info["beyondChance"]
        self._go_on(night, [it for it in self.going if it.kind == shift])
        if shift and not self.going:
            self._begin(shift, Onset(night, self.night), night)
        self.night = night

    def accept(self, *, is_failure: bool) -> None:
        """Ends each episode that goes on, unless the scenario passed in the accepted run."""
        self.failing_since = self.held_since = None
        if is_failure:
            for episode in self.going:
                episode.is_accepted, episode.is_going_on = episode.kind != "better", False
            self.going = []

    def note_relapse(self, first_shown: int) -> None:
        """Adds an episode if the scenario broke, was mended, and now fails again without the gate finding it worse.

        Otherwise the trend would show only the first break, as over.
        """
        if self.episodes and self.night and self.mark and not (self.going or _passes(self.mark)):
            last = self.episodes[-1]
            is_shown_as_over = not last.is_accepted and last.last_seen.number >= first_shown
            if is_shown_as_over and last.onset.had_passed and self.failing_since:
                self._begin("failing", self.failing_since, self.night)

    def _note(self, night: TrendNight, mark: NightMark) -> None:
        now = Onset(night, self.night, self.mark is not None and _passes(self.mark))
        if not (self.failing_since and self.mark and _fails_alike(self.mark, mark)):
            self.failing_since = now
        if mark.standing == "in":
            self.held_since = None
        elif mark.standing == "held":
            self.held_since = self.held_since or now
        kind = _kind_shown_by(mark)
        self._go_on(night, [it for it in self.going if _lasts(it, mark)], is_seen=not _passes(mark))
        # A break that goes on is still the same one when its scenario is edited, and so loses its baseline.
        alike = ("worse", "failing") if kind in ("worse", "failing") else (kind,)
        if kind and not any(it.kind in alike for it in self.going):
            # A slow fall is found late. It began on the first night that was held.
            is_slow = (mark.finding, mark.standing) == ("beyond-chance", "held")
            onset = self.held_since if is_slow else self.failing_since if kind != "better" else now
            self._begin(kind, onset or now, night).is_slow = is_slow

    def _go_on(self, night: TrendNight, lasting: list[TrendEpisode], *, is_seen: bool = True) -> None:
        """Ends each episode that is not in `lasting`. `is_seen` is false if trouble lasts, and did not show tonight."""
        for episode in self.going:
            episode.is_going_on = episode in lasting and episode.kind != "better"
            if episode in lasting and (is_seen or episode.kind == "better"):
                episode.last_seen = night
        self.going = lasting

    def _begin(self, kind: EpisodeKind, onset: Onset, night: TrendNight) -> TrendEpisode:
        self.episodes.append(episode := TrendEpisode(kind, onset, night, is_going_on=kind != "better"))
        self.going.append(episode)
        return episode


def _passes(mark: NightMark) -> bool:
    return mark.passed == mark.trials and not mark.leaks


def _fails_alike(earlier: NightMark, mark: NightMark) -> bool:
    """Whether the earlier night failed every trial, and showed all that is wrong on this one."""
    return (
        not earlier.passed and mark.leaks <= earlier.leaks and dict(mark.failed).keys() <= dict(earlier.failed).keys()
    )


def _lasts(episode: TrendEpisode, mark: NightMark) -> bool:
    if episode.kind == "better":
        return _kind_shown_by(mark) == "better"
    if episode.kind == "leaking":
        return bool(mark.leaks)
    if _passes(mark):
        return episode.is_slow and mark.standing == "held"  # one pass does not end a fall to half
    # A scenario that did not pass before the break is mended once the gate finds it as it was.
    return episode.onset.had_passed or episode.kind == "failing" or mark.standing != "in"


def _kind_shown_by(mark: NightMark) -> EpisodeKind | None:
    if mark.finding == "leak":
        return "leaking"
    if mark.finding:
        return "failing" if mark.finding == "no-baseline" else "worse"
    return "better" if mark.change == "better" else None
