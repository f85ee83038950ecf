"""Reads what an earlier process left in a journal, and refuses a `--resume` or `clean` that would mislead."""

import re
from collections.abc import Container, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from harness.contract.errors import ContractError
from harness.engine.runner import is_outage
from harness.engine.workers import Job
from harness.results.journal import Leftover, read_journal, track_namespace
from harness.results.journal_format import CodeFile, Gated, GateMode, Plan, Planned, adapter_fingerprint, are_comparable
from harness.scenario.loader import BUILTIN
from harness.scenario.steps import Scenario
from harness.transport.adapter import Traits
from harness.transport.secrets import is_same_address

TrialKey = tuple[str, str, int]  # a scenario's id and planned digest, and a trial's number


@dataclass
class Earlier:
    """What a run had done before this process took it over."""

    plan: Plan | None = None
    gate: Gated | None = None
    played: set[TrialKey] = field(default_factory=set)
    leftovers: dict[str, Leftover] = field(default_factory=dict)
    code: list[CodeFile] | None = None  # None if the journal does not say what code was run
    keeps: bool = False
    is_outdated: bool = False  # its trials no longer count

    def why_outdated(self, traits: Traits) -> str | None:
        """Why the finished trials cannot count, where the adapter's fingerprint does not show it."""
        if not self.plan:
            return None
        lacks_code = traits.code and self.code is None
        if self.played and (lacks_code or not are_comparable(adapter_fingerprint(self.plan), traits.fingerprint)):
            return "an earlier release made this run, and this one cannot tell whether the adapter has changed since"
        if not traits.code or self.code is None:
            return None
        file = traits.code.changed_since(traits.secrets.reveal_in(self.code))
        return file and f"{traits.secrets.hide(file)} has changed since the run began"


def missing_trials(
    scenarios: Sequence[Scenario], repeat: int, fingerprint: str, played: Container[TrialKey]
) -> list[Job]:
    return [
        (scenario, number)
        for number in range(1, repeat + 1)
        for scenario in scenarios
        if (scenario.id, scenario.digest + fingerprint, number) not in played
    ]


def read_earlier(journal: Path, traits: Traits) -> Earlier:
    """Refuses another system's journal: its verdicts would be mixed in, and its ids could name other data there."""
    earlier = Earlier()
    also_at: set[str] = set()  # further addresses at which `recheck` found the run's namespaces
    last_digests: dict[tuple[str, int], str | None] = {}
    for _, record in read_journal(journal) if journal.exists() else ():
        track_namespace(earlier.leftovers, record)
        if record["type"] == "plan":
            earlier.plan = record
            earlier.keeps |= record.get("keep", False)
            if record.get("afresh"):
                last_digests, earlier.code = {}, None
        elif record["type"] == "code":
            earlier.code = [*(earlier.code or ()), *record["files"]]
        elif record["type"] == "gate":
            earlier.gate = record
        elif record["type"] == "moved":
            also_at.add(record["target"])
        elif record["type"] == "trial":
            earlier.keeps |= "kept" in record["trial"]  # a plan of release 1 does not say so
            # A trial that never reached the system is still to be played.
            digest = None if is_outage(record["trial"]) or not record["trial"]["history"] else record["digest"]
            last_digests[record["scenario"], record["number"]] = digest
    earlier.played = {(scenario, digest, number) for (scenario, number), digest in last_digests.items() if digest}
    if earlier.plan:
        run = earlier.plan["run"]
        then, now = run.get("target") or run["adapter"], traits.target or traits.name
        is_there = any(is_same_address(address, now) for address in (then, *also_at))
        if not is_there and ("target" in run or traits.target or not is_one_adapter(then, now)):
            raise ContractError(f"{journal} is of a run against {then}, not {now}. Pass that run's --adapter.")
    return earlier


def is_one_adapter(then: str, now: str) -> bool:
    """Whether two names mean one adapter. Its path may have been typed differently, or from another folder."""
    files = [Path(re.sub(r"(?<=\.py):[\w.]+$", "", name)) for name in (then, now)]
    are_two = all(file.exists() for file in files) and not files[0].samefile(files[1])
    return Path(then).name == Path(now).name and not are_two


def refuse_dropped_gate(earlier: Gated | None, history: Path | None, mode: GateMode, *, read_only: bool) -> None:
    """Refuses a --resume without the run's gate, whose history would keep only the first part of the run."""
    if earlier and (history is None or (earlier["mode"], mode) == ("changes", "verdicts")):
        raise ContractError(f"--resume needs the run's --history {earlier['history']} --gate {earlier['mode']}.")
    if earlier and earlier.get("readOnly") and not read_only:
        raise ContractError("--resume needs the run's --history-read-only, or the run would join the nights.")


def refuse_changes(
    earlier: Plan, loaded: list[Scenario], chosen: list[Scenario], repeat: int, labels: dict[str, str]
) -> None:
    """Refuses a --resume that would drop verdicts, or file them under another label.

    A scenario may be left out only if it no longer exists: its file is gone, or no longer holds it.
    """
    if repeat < earlier["run"]["repeat"]:
        raise ContractError(f"--resume would drop trials: the run has --repeat {earlier['run']['repeat']}.")
    for key, value in earlier["run"]["labels"].items():
        if labels.get(key, value) != value:
            raise ContractError(f"--resume would pass verdicts on {key}={value} off as those of {key}={labels[key]}.")
    kept = {scenario.id for scenario in chosen}
    still_there, read_again = {scenario.id for scenario in loaded}, {scenario.file for scenario in loaded}
    # From another folder every relative path leads nowhere, which must not be taken for a removal.
    found_again = read_again & {planned["file"] for planned in earlier["scenarios"]}
    is_same_folder = any(not file.startswith(BUILTIN) and not Path(file).is_absolute() for file in found_again)

    def exists(planned: Planned) -> bool:
        """Whether it was loaded again, or its file was not read this time and may still hold it."""
        file = planned["file"]
        can_tell = not file.startswith(BUILTIN) and (is_same_folder or Path(file).is_absolute())
        is_unread = file not in read_again and (not can_tell or Path(file).exists())
        return planned["id"] in still_there or is_unread

    dropped = [planned["id"] for planned in earlier["scenarios"] if planned["id"] not in kept and exists(planned)]
    if dropped:
        raise ContractError(
            f"--resume would drop {len(dropped)} of the run's scenarios, such as {dropped[0]}. "
            "Give it the paths and the selection that the run had."
        )
