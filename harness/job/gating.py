"""`--history`, `--gate` and `harness accept`: reads the baselines before a run, and adds the run to the history."""

import os
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from harness.contract.errors import ContractError, did_you_mean
from harness.job.arguments import matching_ids
from harness.job.resume import is_one_adapter
from harness.results.baselines import normal_of
from harness.results.folder import journal_of
from harness.results.gate import gate_record, night_of
from harness.results.gate_decision import Normal
from harness.results.history import (
    Night,
    NightMark,
    changing_history,
    read_history,
    with_night,
)
from harness.results.journal import index_journal
from harness.results.journal_format import Gated, GateMode, Plan
from harness.results.run import Run
from harness.transport.secrets import is_hidden, is_same_address


@dataclass(frozen=True)
class Accepted:
    run_id: str
    marks: dict[str, NightMark]  # by scenario
    skipped: list[str]  # scenarios that earlier nights played, and that the adapter need no longer support
    without_evidence: list[str]  # scenarios that were asked for, and had no trial that ran to its end
    missing_shards: bool


class HistoryFile:
    """A history as it was last read: when the command began, and again just before it is changed."""

    def __init__(self, shown: Path, read_only: bool | None = None) -> None:
        """`read_only` is None if the flags leave that to the run's journal."""
        self.shown, self.read_only = shown, read_only
        self.path = shown.absolute()  # a Python adapter may change the working folder
        self.history = read_history(shown)

    @property
    def warnings(self) -> list[str]:
        return [f"{self.shown}: its last line is cut off, so that night is left out."] if self.history.is_torn else []

    def refuse_other_adapter(self, adapter: str) -> None:
        """Two systems in one history would each be held against the other's nights."""
        if (then := self.history.adapter) is None:
            return
        is_same = is_same_address if "://" in then + adapter else is_one_adapter
        if not is_same(then, adapter):
            raise ContractError(f"{self.shown} is the history of {then}, not {adapter}. Give each a file of its own.")

    def refuse_if_unwritable(self) -> None:
        """It is better to learn this now than after an hour."""
        folder = next(parent for parent in self.path.resolve().parents if parent.exists())
        if not (folder.is_dir() and os.access(folder, os.W_OK)):
            raise ContractError(f"--history: {self.shown} cannot be written. Is --history-read-only meant?")

    def refuse_if_empty(self) -> None:
        """A run that only reads the history can never be its first night, so the file must be lost or misnamed."""
        if not any(night.marks for night in self.history.nights):
            problem = "holds no night on which a scenario was tested" if self.path.exists() else "is not there"
            raise ContractError(f"--history-read-only: {self.shown} {problem}, so there is nothing to compare with.")

    def record_for(self, plan: Plan, mode: GateMode, suite_size: int = 0) -> Gated:
        self.refuse_other_adapter(plan["run"]["adapter"])
        record = gate_record(plan, self.history, history=str(self.shown), mode=mode, suite_size=suite_size)
        if self.read_only:
            self.refuse_if_empty()
            record["readOnly"] = True
        return record

    def add(self, run: Run) -> None:
        """A shard only reads the history. Its merge adds the night."""
        if run.gate and not self.read_only and "shard" not in run.head["run"]:
            with changing_history(self.path) as history:
                self.history, name = history, run.head["run"]["adapter"]
                self.refuse_other_adapter(name)
                # An earlier release may have written an address with its secret.
                history.adapter = name if is_hidden(name) else history.adapter or name
                history.nights = with_night(history.nights, night_of(run.gate, run.head, run.outlines, history))


def accept(path: Path, file: HistoryFile, keywords: Sequence[str]) -> Accepted:
    """Starts the chosen scenarios' baselines afresh from this run, and adds its night if the history lacks it."""
    index = index_journal(journal_of(path))
    info = index.plan["run"]
    if "shard" in info:
        raise ContractError(f"{path} is a shard. Merge the shards with `harness report --out`, and accept the merge.")
    not_played = {it["id"] for it in index.plan["skipped"]}
    ids = [planned["id"] for planned in index.plan["scenarios"]] + sorted(not_played)
    for keyword in keywords:
        if not matching_ids([keyword], ids):
            raise ContractError(f"-k {keyword} matches no scenario of {path}.{did_you_mean(keyword, ids)}")
    chosen = matching_ids(keywords, ids)

    with changing_history(file.path) as history:
        file.history = history
        run = Run(replace(index, gate=file.record_for(index.plan, "changes")))
        assert run.gate
        night = night_of(run.gate, Run(index).head, run.outlines, history)  # with the exit code that the run had
        marks = {version: mark for version, mark in night.marks.items() if version[0] in chosen and mark.trials}
        skipped = [name for name in run.gate.result["noLongerPlayed"] if name in chosen]
        if not marks and not skipped:
            raise ContractError(f"{path} has nothing to accept: no trial ran to its end.")
        history.adapter = history.adapter or info["adapter"]
        if not any(it.run_ids & night.run_ids for it in history.nights):
            history.nights = with_night(history.nights, night)
        # A scenario that passes as it always has keeps its nights. Starting over would only blunt the test.
        may_keep = not keywords and night.info["beyondChance"] != "worse"
        anew = {
            version: mark._replace(standing="in")
            for version, mark in marks.items()
            if not (may_keep and mark.passed == mark.trials and _is_steady(normal_of(history.nights, version)))
        }
        if anew or skipped:
            history.nights.append(Night({**night.info, "skipped": skipped}, anew, is_acceptance=True))
    by_id = {name: mark for (name, _), mark in marks.items()}
    without_evidence = sorted(chosen - by_id.keys() - not_played)
    return Accepted(info["id"], by_id, skipped, without_evidence, "missingShards" in info and not keywords)


def _is_steady(normal: Normal) -> bool:
    return normal.always_passed and not normal.held.trials
