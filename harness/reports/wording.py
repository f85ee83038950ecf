"""The sentences that every report shares, so that no two of them tell a run differently."""

import json
from collections import Counter
from collections.abc import Iterable, Mapping

from harness.contract.trial import cost_in_words
from harness.reports.tables import percent
from harness.results.journal_format import is_one_of_several_shards
from harness.results.results_format import (
    Finding,
    Head,
    KnownFailureResult,
    Measure,
    Outline,
    RunCost,
    TrialCount,
    VerdictChange,
)
from harness.text.display import as_text, counted

CHANGE_WORDS: dict[VerdictChange, str] = {
    "newly-failing": "newly failing",
    "newly-unknown": "newly unknown",
    "fixed": "fixed",
    "new": "new",
    "unchanged": "unchanged",
}
MEASURES: dict[Measure, tuple[str, str]] = {"passRate": ("pass rate", "scenario"), "recallRate": ("recall", "question")}
_STATUS_BADGES = {
    "excused": "",
    "exceeded": ", and a new one",
    "expired": ", expired",
    "passing": ", now passing",
    "unknown": ", not excused",
}


def counts(head: Head) -> str:
    summary = head["summary"]
    excused = sum(entry["status"] == "excused" for entry in head["knownFailures"].values())
    failed = f"{summary['fail']:,} failed" + (f" ({excused:,} known)" if excused else "")
    return f"{summary['pass']:,} passed, {failed}, {summary['unknown']:,} unknown, {summary['skipped']:,} skipped"


def facts(head: Head) -> list[tuple[str, str]]:
    """What was run, as names and values."""
    run = head["run"]
    found = [("adapter", run["adapter"])]
    if "target" in run and run["target"] != run["adapter"]:
        found.append(("target", run["target"]))
    found.append(("run", run["id"]))
    if "shard" in run:
        found.append(("shard", f"{run['shard']['index']} of {run['shard']['count']}"))
    if "mergedFrom" in run:
        found.append(("merged from", counted(len(run["mergedFrom"]), "run")))
    if run["repeat"] > 1:
        found.append(("repeat", counted(run["repeat"], "trial") + " of each scenario"))
    if cost := head.get("cost"):
        # A trial that was under way when the run stopped is in no journal.
        found.append(("sent", ("" if run["complete"] else "at least ") + run_cost(cost)))
        if model := cost.get("model"):
            tokens = f"{model['inputTokens']:,} input and {counted(model['outputTokens'], 'output token')}"
            found.append(("model", f"{counted(model['calls'], 'call')}, with {tokens}"))
    return [*found, *run["labels"].items()]


def run_cost(cost: RunCost) -> str:
    trials = f"{counted(cost['trials'], 'trial')} of " if cost["trials"] != cost["scenarios"] else ""
    return f"{cost_in_words(cost)}, in {trials}{counted(cost['scenarios'], 'scenario')}"


def started(head: Head) -> tuple[str, str]:
    return "started", f"{head['run']['startedAt'][:16].replace('T', ' ')} UTC"


def warnings(head: Head, outlines: Iterable[Outline] = ()) -> list[str]:
    """What a reader must know before believing the verdict."""
    run = head["run"]
    found = []
    if not run["complete"]:
        found.append(f"The run is incomplete, so it cannot pass: {str(run['stopped']).rstrip('.')}.")
    elif not (head["summary"]["pass"] or head["summary"]["fail"] or head["summary"]["unknown"]):
        found.append("No scenario was played.")
    if is_one_of_several_shards(run):
        found.append("This is one shard. Only the merged run speaks for the suite, and scores run-wide thresholds.")
    if blind := sum(map(has_blind_baseline, outlines)):
        found.append(f"The baseline has no evidence on {counted(blind, 'scenario')}, so it shows no change there.")
    if is_reference(run["adapter"]):
        found.append("No real system was tested: this run used the built-in reference memory.")
    return found


def has_blind_baseline(outline: Outline) -> bool:
    """Whether this run has evidence on the scenario, and the baseline had none."""
    return "baseline" in outline and outline["baseline"]["was"] == "unknown" and outline["verdict"] != "unknown"


def has_other_cause(outline: Outline) -> bool:
    """Whether its verdict is that of the baseline, and its failure is not."""
    return (
        "baseline" in outline and "otherCause" in outline["baseline"] and outline["baseline"]["change"] == "unchanged"
    )


def is_watched(outline: Outline) -> bool:
    """Whether it may have fallen, and the gate waits for more nights."""
    return "gate" in outline and "suspect" in outline["gate"] and not outline["gate"]["finding"]


def change_in_words(change: VerdictChange, was: str | None) -> str:
    """After an outage, a pass is not fixed and a failure need not be new."""
    return "was unknown" if was == "unknown" and change != "unchanged" else CHANGE_WORDS[change]


def rates(finding: Finding, then: str, now: str) -> str:
    """`then` and `now` say in which run each rate was seen."""
    change, low, high = (
        f"{100 * it:+.1f}".removesuffix(".0") if it else "0"
        for it in (finding["now"] - finding["before"], *finding["interval"])
    )
    ruling = f"{shift} beyond chance" if (shift := finding["beyondChance"]) else "within chance"
    seen = f"{percent(finding['before'])} {then}, {percent(finding['now'])} {now}"
    return f"{seen}: {ruling} ({change} points, interval {low} to {high})."


def fixed_and_broke(finding: Finding, places: Mapping[str, str]) -> str:
    """`places` has the name, such as a category, under which a scenario is counted if not its own."""

    def counted_by_place(word: str, by_scenario: Mapping[str, int]) -> str:
        found = Counter(places.get(name, name) for name in Counter(by_scenario).elements())
        where = some_of([f"{count:,} in {place}" if len(found) > 1 else place for place, count in found.most_common()])
        return f"{found.total():,} {word}" + (f" ({where})" if where else "")

    both = f"{counted_by_place('fixed', finding['fixed'])} and {counted_by_place('broke', finding['broke'])}"
    paired = counted(finding["paired"], MEASURES[finding["measure"]][1])
    trials = f" The rates count up to {finding['trials']:,} trials of each." if finding["trials"] > 1 else ""
    rest = f" Left out: {finding['leftOut']:,} that one run has no evidence on." if finding["leftOut"] else ""
    return f"{both}, of {paired} in both runs.{trials}{rest}"


def is_reference(adapter: str) -> bool:
    """Whether it is the reference memory, with or without a seeded fault. Every output then has to say so."""
    return adapter.partition(":")[0] == "reference"


def badges(outline: Outline, repeat: int) -> list[str]:
    """A few words each on what sets this scenario's result apart."""
    found = _change_badges(outline)
    if outline["flaky"]:
        found.append("flaky")
    if repeat > 1:
        found.append(f"{outline['passedTrials']} of {repeat} passed")
    if "knownFailure" in outline:
        found.append("known failure" + _STATUS_BADGES[outline["knownFailure"]["status"]])
    if outline["retries"]:
        found.append(counted(outline["retries"], "retry", "retries"))
    if outline["restarts"]:
        found.append(counted(outline["restarts"], "restart"))
    if "judgeDisagreed" in outline:
        found.append("judge disagrees")
    return found


def bracketed(outline: Outline, head: Head) -> str:
    """The badges, to follow the scenario's id in plain text."""
    return "".join(f" [{badge}]" for badge in badges(outline, head["run"]["repeat"]))


def named(outline: Outline, head: Head) -> str:
    return outline["id"] + bracketed(outline, head)


def known_failure(entry: KnownFailureResult) -> str:
    beyond = "more fails than its 'checks' lists" if "checks" in entry else "only 'checks' can excuse a leak"
    status = {
        "excused": f"excused until {entry['until']}" if "until" in entry else "excused",
        "exceeded": f"not excused, because {beyond}",
        "expired": f"expired after {entry.get('until')}, so it excuses nothing",
        "passing": "passes now, so the entry can go",
        "unknown": "evidence is missing, which no entry excuses",
    }[entry["status"]]
    return f"{status} ({entry['reason']})"


def failing_lines(entry: KnownFailureResult) -> list[str]:
    """Every failing check. Each starts with the words that the entry's `checks` takes for it."""
    failing = entry.get("failing", [])
    lines = [f"{'' if each['listed'] else 'NEW '}{each['check']} - {each['reason']}" for each in failing]
    if entry["status"] == "exceeded":
        unnamed = (each["check"] for each in failing if not (each["listed"] and "checks" in entry))
        checks = [*entry.get("checks", ()), *unnamed]
        lines.append(f"To excuse all of it, write checks: {json.dumps(checks, ensure_ascii=False)}")
    return lines


def known_failure_in_full(entry: KnownFailureResult) -> str:
    """The entry and its failing checks, on one line."""
    return ": ".join(filter(None, [known_failure(entry), "; ".join(failing_lines(entry))]))


def once_each(remarks: Iterable[tuple[str, str]]) -> list[str]:
    """Takes pairs of a name and a remark on it. Gives each remark once, after the names that it is about."""
    about: dict[str, list[str]] = {}
    for name, remark in remarks:
        about.setdefault(remark, []).append(name)
    return [f"{some_of(names)}: {remark}" for remark, names in about.items()]


def pairs_in_words(values: Mapping[str, object]) -> str:
    return ", ".join(f"{name}={as_text(value)}" for name, value in values.items())


def out_of(count: TrialCount) -> str:
    return f"{count['passed']:,} of {count['trials']:,}"


def some_of(names: list[str], most: int = 3) -> str:
    return ", ".join(names[:most]) + (f" and {len(names) - most:,} more" if len(names) > most else "")


def _change_badges(outline: Outline) -> list[str]:
    """How the scenario compares with the baseline run, and with the history."""
    found: list[str] = []
    if since := outline.get("baseline"):
        is_notable = outline["verdict"] != "pass" or since["change"] != "unchanged"
        if has_other_cause(outline):
            found += ["cause changed", f"was {since['otherCause']}"]
        elif is_notable:
            found.append(change_in_words(since["change"], since["was"]))
        if shift := since.get("beyondChance"):
            found.append(shift)
        if is_notable and "before" in since and since["before"]["trials"] > 1:
            found.append(f"{out_of(since['before'])} before")
    if is_watched(outline):
        found.append("watched")
    elif (change := outline.get("change")) and (outline["verdict"] != "pass" or change == "better"):
        found.append({"same": "no worse", "new": "no baseline"}.get(change, change))
    return list(dict.fromkeys(found))
