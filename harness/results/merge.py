"""Joins runs, such as the shards of one suite, into one."""

import hashlib
import json
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from pathlib import Path
from typing import Any

from harness.contract.errors import ContractError
from harness.results.journal import Index, TrialReader, index_journal
from harness.results.journal_format import Ended, Gated, JournalRecord, Plan, RunInfo
from harness.text.display import compact_json

_Part = tuple[Path, Index]


def merge(journals: Sequence[Path]) -> Index:
    """Runs that don't belong together are refused. A missing shard leaves the merged run incomplete."""
    parts = [(journal, index_journal(journal)) for journal in journals]
    _refuse_differences(parts)
    _refuse_other_labels(parts)
    _refuse_overlaps(parts)
    # The result must not depend on the order in which a shell lists the folders.
    indexes = sorted((index for _, index in parts), key=lambda index: (_shard(index), index.plan["run"]["id"]))
    run = _merged_info(indexes)
    plan: Plan = {
        **indexes[0].plan,
        "run": run,
        "scenarios": [planned for index in indexes for planned in index.plan["scenarios"]],
        "skipped": list({item["id"]: item for index in indexes for item in index.plan["skipped"]}.values()),
    }
    return Index(
        plan,
        _merged_end(indexes, run),
        {key: place for index in indexes for key, place in index.places.items()},
        {namespace: leftover for index in indexes for namespace, leftover in index.leftovers.items()},
        _merged_gate(indexes),
        {name: places for index in indexes for name, places in index.extra.items()},
        [record for index in indexes for record in index.code],
    )


def journal_lines(index: Index) -> Iterator[str]:
    """A journal that reads back as this index, with all that `clean` needs to remove the leftovers."""
    yield _line(index.plan)
    yield from map(_line, index.code)
    if index.gate:
        yield _line(index.gate)
    for namespace, leftover in index.leftovers.items():
        yield _line({"type": "namespace", "namespace": namespace, "saved": leftover.saved})
        for memory, saved in leftover.memories.items():
            yield _line({"type": "namespace", "namespace": namespace, "memory": memory, "saved": saved})
        if leftover.error is not None and leftover.status:
            yield _line({"type": "cleanup", "namespace": namespace, "error": leftover.error, "status": leftover.status})
    with TrialReader() as reader:
        for place in chain(index.places.values(), *index.extra.values()):
            yield reader.line(place)
    if index.end:
        yield _line(index.end)


def _line(record: JournalRecord) -> str:
    return compact_json(record) + "\n"


def _shard(index: Index) -> int:
    shard = index.plan["run"].get("shard")
    return shard["index"] if shard else 0


def _must_agree(index: Index) -> dict[str, Any]:
    """Each value that all the runs must share, under the reason to give if they do not."""
    plan = index.plan
    shard = plan["run"].get("shard")
    return {
        "only one of them is a shard": shard is None,
        "they split the suite into different numbers of shards": shard and shard["count"],
        "they are shards of different suites": shard and shard["suite"],
        "they used different adapters": plan["run"]["adapter"],
        "they differ in --repeat": plan["run"]["repeat"],
        "they differ in --thresholds": plan["thresholds"],
        "they differ in knownFailures": plan["knownFailures"],
        "they differ in --gate": index.gate["mode"] if index.gate else "verdicts",
    }


def _refusal(one: Path, other: Path, reason: str) -> ContractError:
    return ContractError(f"{one} and {other} cannot be merged: {reason}")


def _refuse_differences(parts: list[_Part]) -> None:
    first, wanted = parts[0][0], _must_agree(parts[0][1])
    for journal, index in parts[1:]:
        for difference, value in _must_agree(index).items():
            if value != wanted[difference]:
                raise _refusal(first, journal, difference)


def _refuse_other_labels(parts: list[_Part]) -> None:
    """Half of a suite on one build and half on the next has tested neither."""
    seen: dict[str, tuple[Path, str]] = {}
    for journal, index in parts:
        for name, value in index.plan["run"]["labels"].items():
            first, wanted = seen.setdefault(name, (journal, value))
            if value != wanted:
                raise _refusal(first, journal, f"they differ in --label ({name}={wanted} and {name}={value})")


def _refuse_overlaps(parts: list[_Part]) -> None:
    """Refuses two results for one scenario. To pick one of them would be like retrying until it passes."""
    holders: dict[str, Path] = {}
    for journal, index in parts:
        held = [f"shard {_shard(index)}"] if _shard(index) else []
        held += [f"the scenario '{planned['id']}'" for planned in index.plan["scenarios"]]
        for name in held:
            if name in holders:
                raise _refusal(holders[name], journal, f"both hold {name}")
            holders[name] = journal


def _merged_info(indexes: list[Index]) -> RunInfo:
    runs = [index.plan["run"] for index in indexes]
    ids = [run["id"] for run in runs]
    merged: RunInfo = {
        **runs[0],
        "id": "merged-" + hashlib.sha256(json.dumps(ids).encode()).hexdigest()[:12],
        "startedAt": min(run["startedAt"] for run in runs),
        "harnessVersion": _listed(run["harnessVersion"] for run in runs),
        "labels": {name: value for run in runs for name, value in run["labels"].items()},
        "mergedFrom": ids,
    }
    if target := _listed(run["target"] for run in runs if "target" in run):
        merged["target"] = target
    missing = {number for run in runs for number in run.get("missingShards", ())}
    if shard := merged.pop("shard", None):
        missing = set(range(1, shard["count"] + 1)) - {_shard(index) for index in indexes}
    if missing:
        merged["missingShards"] = sorted(missing)
    return merged


def _merged_gate(indexes: list[Index]) -> Gated | None:
    gates = [index.gate for index in indexes if index.gate]
    if len(gates) < len(indexes):
        return None
    played = sum(len(index.plan["scenarios"]) for index in indexes)
    return {
        **gates[0],
        "nights": min(gate["nights"] for gate in gates),  # so that one shard's lost history shows
        "readOnly": any(gate.get("readOnly") for gate in gates),
        "suiteSize": max(played, *(gate["suiteSize"] for gate in gates)),
        "setupChanged": any(gate["setupChanged"] for gate in gates),
        "baselines": {name: counts for gate in gates for name, counts in gate["baselines"].items()},
        "varying": max(gate.get("varying", 0) for gate in gates),
        "noLongerPlayed": sorted({name for gate in gates for name in gate.get("noLongerPlayed", ())}),
    }


def _merged_end(indexes: list[Index], run: RunInfo) -> Ended:
    reasons = []
    if (shard := indexes[0].plan["run"].get("shard")) and (missing := run.get("missingShards")):
        numbers = f"{_listed(map(str, missing))} of {shard['count']}"
        reasons.append(f"shards {numbers} are missing" if len(missing) > 1 else f"shard {numbers} is missing")
    for index in indexes:
        if index.stopped:
            name = f"shard {_shard(index)}" if _shard(index) else index.plan["run"]["id"]
            reasons.append(f"{name}: {index.stopped}")
    finished = max((index.end["finishedAt"] for index in indexes if index.end), default=run["startedAt"])
    return {"type": "end", "finishedAt": finished, "stopped": "; ".join(reasons) or None}


def _listed(values: Iterable[str]) -> str:
    return ", ".join(dict.fromkeys(values))
