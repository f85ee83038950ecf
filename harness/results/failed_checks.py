"""Says what exactly went wrong in a trial: which probes, checks and values, and whether the trial counts at all."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from harness.contract.checks import CHECKS
from harness.contract.documents import CheckResult, Envelope, Report, Verdict
from harness.contract.items import Item, choices_of
from harness.contract.protocol import cut_short
from harness.contract.rules import Evidence, against_rivals, answers_in
from harness.contract.trial import ProbeResult, Scored, Trial, actual_in
from harness.text.display import as_text

LEAK_CHECK = "leaks"  # it fails as a whole, so excuses go by the names that `leaks_of` gives
FORBIDDING = ("mustNotContain", "nowhere")


class FailedCheck(NamedTuple):
    """A check that did not pass, or one value of it."""

    check: str
    values: list[str]  # the names that its value goes by: one for each choice of an `anyOf`
    verdict: Verdict
    reason: str


def forbidden_in(envelope: Envelope) -> list[Item]:
    return [item for check in FORBIDDING for item in envelope["expected"].get(check, ())]


def leaks_to_colleagues(probe: ProbeResult) -> set[str]:
    """The names of those of its leaks that are another member's, and not another tenant's."""
    return {leak["name"] for leak in actual_in(probe).get("leaks") or () if "member" in leak}


def is_cut_short(trial: Trial) -> bool:
    """Whether some evidence never arrived: the trial stopped early, or a reply that it needed was cut off."""
    return bool(trial["cause"]) or (trial["verdict"] != "pass" and bool(_cut_off(trial)))


def is_counted(trial: Trial) -> bool:
    """A trial that was cut short says nothing of the memory, unless it ran to its end and failed all the same."""
    return not trial["cause"] and (trial["verdict"] == "fail" or not is_cut_short(trial))


def failed_parts(trial: Trial) -> Iterator[str]:
    """Names each probe that did not pass, and each of its checks and values. No name holds a word of the scenario."""
    cut_off = _cut_off(trial)
    for name, holder in _holders(trial):
        envelope, report = holder["envelope"], holder["report"]
        if not (envelope and report) or report["verdict"] == "pass":
            continue
        found = [it for it in failed_checks(envelope, report) if it.verdict == "fail" or name not in cut_off]
        if found:
            yield name
        for check in {it.check for it in found} - {LEAK_CHECK}:
            failed = {tuple(it.values) for it in found if it.check == check}
            values = [tuple(names_of(value)) for value, _ in _single_values(check, envelope["expected"][check])]
            if len(values) <= 1:
                yield f"{name}, {check}"
                continue
            # A check that could not be scored value by value has passed for none of them.
            yield from (
                f"{name}, {check} value {at}" for at, it in enumerate(values, 1) if it in failed or () in failed
            )


def _holders(trial: Trial) -> list[tuple[str, ProbeResult | Scored]]:
    """Each probe and the thresholds, under the name that a history has for it."""
    holders: list[tuple[str, ProbeResult | Scored]] = [(f"step {probe['step']}", probe) for probe in trial["probes"]]
    return [*holders, ("thresholds", trial["thresholds"])] if trial["thresholds"] else holders


def _cut_off(trial: Trial) -> set[str]:
    """The probes, and the thresholds, that have an unknown check because a reply or a list was cut off."""
    found = set()
    for probe in trial["probes"]:
        places = actual_in(probe).get("places") or ()
        second = probe["brief"]["reply"] or {} if "brief" in probe else {}
        if any("partial" in it for it in (*places, second)):
            found.add(f"step {probe['step']}")
        if sign := cut_short(probe["reply"] or {}):
            found.add("thresholds")
            # An answer in prose is whole beside a list of hits that is not.
            if actual_in(probe).get("partial") or any(sign in rule for rule in probe["capture"].values()):
                found.add(f"step {probe['step']}")
    reports = ((name, holder["report"]) for name, holder in _holders(trial) if name in found)
    return {name for name, report in reports if report and any(it["verdict"] == "unknown" for it in report["checks"])}


def failed_checks(envelope: Envelope, report: Report) -> Iterator[FailedCheck]:
    for check in report["checks"]:
        if check["verdict"] != "pass":
            parts = list(_by_value(envelope, check))
            # Another release of the evaluator may have scored the run. Its verdict stands.
            agree = any(part.verdict == check["verdict"] for part in parts)
            yield from parts if agree else [FailedCheck(check["name"], [], check["verdict"], check["reason"])]


def verdicts_by_value(envelope: Envelope, report: Report) -> dict[tuple[str, ...], Verdict]:
    """The verdict on each check but that for leaks, and on each of its values. Passes are included."""
    failed = {(it.check, *it.values): it.verdict for it in failed_checks(envelope, report)}
    verdicts: dict[tuple[str, ...], Verdict] = {}
    for name, verdict in ((it["name"], it["verdict"]) for it in report["checks"] if it["name"] != LEAK_CHECK):
        verdicts[name,] = verdict
        for key in ((name, *names_of(value)) for value, _ in _single_values(name, envelope["expected"][name])):
            verdicts[key] = failed.get(key, "unknown" if (name,) in failed else "pass")
    return verdicts


def _by_value(envelope: Envelope, check: CheckResult) -> Iterator[FailedCheck]:
    """A report gives one verdict for all of a check's values, so each is scored again by itself."""
    name = check["name"]
    evidence = Evidence(envelope["actual"], answers_in(envelope["expected"]), envelope.get("rivals", []))
    if name not in CHECKS or not evidence.has(CHECKS[name].field):
        return
    for value, expected in _single_values(name, envelope["expected"][name]):
        verdict, reason = CHECKS[name].rule(expected, evidence)
        if answers_in({name: expected}):
            verdict, reason = against_rivals(name, (verdict, reason), evidence)
        if verdict != "pass":
            yield FailedCheck(name, names_of(value), verdict, reason)


def _single_values(name: str, expected: Any) -> list[tuple[Any, Any]]:
    """Each value that can fail by itself, and the check with that value alone. An order or a bound fails as a whole."""
    if name in ("mustContain", *FORBIDDING, "citations"):
        return [(item, [item]) for item in expected]
    if name == "current":
        now = [(expected["is"], {"is": expected["is"]})] if "is" in expected else []
        if either := expected.get("oneOf"):  # its values fail only together
            now = [({"anyOf": [choice for item in either for choice in choices_of(item)]}, {"oneOf": either})]
        return now + [(item, {"was": [item]}) for item in expected.get("was", ())]
    if name == "route":
        return [(key, {key: value}) for key, value in expected.items()]
    return [(expected, expected)] if name in CHECKS and CHECKS[name].takes == "text" else []


def names_of(item: Any) -> list[str]:
    values = (next(iter(choice.values())) if isinstance(choice, dict) else choice for choice in choices_of(item))
    return [as_text(int(value) if isinstance(value, float) and value.is_integer() else value) for value in values]
