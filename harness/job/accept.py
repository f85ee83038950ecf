"""`harness accept`: takes a run as the new normal."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from harness.core.errors import ContractError, did_you_mean
from harness.job.gating import HistoryFile
from harness.job.selection import matching_ids
from harness.results.folder import journal_of
from harness.results.history.file import changing_history
from harness.results.history.gate import night_of
from harness.results.history.nights import Night, NightMark, normal_of, with_night
from harness.results.index import index_journal
from harness.results.run import Run


@dataclass(frozen=True)
class Accepted:
    run_id: str
    marks: dict[str, NightMark]  # by scenario
    without_evidence: list[str]  # scenarios that were asked for, and had no trial that ran to its end
    missing_shards: bool


def accept(path: Path, file: HistoryFile, keywords: Sequence[str]) -> Accepted:
    index = index_journal(journal_of(path))
    info = index.plan["run"]
    if "shard" in info:
        raise ContractError(f"{path} is a shard. Merge the shards with `harness report --out`, and accept the merge.")
    ids = [planned["id"] for planned in index.plan["scenarios"]]
    for keyword in keywords:
        if not matching_ids([keyword], ids):
            raise ContractError(f"-k {keyword} matches no scenario of {path}.{did_you_mean(keyword, ids)}")
    chosen = matching_ids(keywords, ids)

    with changing_history(file.path) as history:
        file.history = history
        run = Run(replace(index, gate=file.record_for(index.plan, "changes")))
        assert run.gate
        night = night_of(run.gate, run.head, run.outlines)
        marks = {version: mark for version, mark in night.marks.items() if version[0] in chosen and mark.trials}
        if not marks:
            raise ContractError(f"{path} has nothing to accept: no trial ran to its end.")
        history.adapter = history.adapter or info["adapter"]
        if not any(it.run_ids & night.run_ids for it in history.nights):
            history.nights = with_night(history.nights, night)
        # A scenario that passes as it always has keeps its nights. Starting over would only blunt the test.
        may_keep = not keywords and night.info["beyondChance"] != "worse"
        anew = {
            version: mark._replace(standing="in")
            for version, mark in marks.items()
            if not (may_keep and mark.passed == mark.trials and normal_of(history.nights, version).always_passed)
        }
        if anew:
            history.nights.append(Night(night.info, anew, is_acceptance=True))
    by_id = {name: mark for (name, _), mark in marks.items()}
    return Accepted(info["id"], by_id, sorted(chosen - by_id.keys()), "missingShards" in info and not keywords)
