"""What an earlier process left in a journal, for `--resume` and `clean`."""

from dataclasses import dataclass, field
from pathlib import Path, PurePath

from harness.contract.errors import ContractError
from harness.replay.runner import is_outage
from harness.results.index import well_formed
from harness.results.journal import Leftover, read_journal, track_namespace
from harness.results.records import RunInfo
from harness.transport.adapter import Traits


@dataclass
class Earlier:
    run: RunInfo | None = None
    played: set[tuple[str, str, int]] = field(default_factory=set)  # a scenario's id and digest, and a trial's number
    leftovers: dict[str, Leftover] = field(default_factory=dict)


def read_earlier(journal: Path, traits: Traits) -> Earlier:
    """Refuses another system's journal: its verdicts would be mixed in, and its ids could name other data there."""
    earlier = Earlier()
    last_digests: dict[tuple[str, int], str | None] = {}
    with well_formed(journal):
        for _, record in read_journal(journal) if journal.exists() else ():
            track_namespace(earlier.leftovers, record)
            if record["type"] == "plan":
                earlier.run = record["run"]
            elif record["type"] == "trial":
                # A trial that never reached the system is still to be played.
                digest = None if is_outage(record["trial"]) or not record["trial"]["history"] else record["digest"]
                last_digests[record["scenario"], record["number"]] = digest
        earlier.played = {(scenario, digest, number) for (scenario, number), digest in last_digests.items() if digest}
        if earlier.run:
            then = earlier.run.get("target") or PurePath(earlier.run["adapter"]).name
            now = traits.target or PurePath(traits.name).name
            if then != now:
                raise ContractError(f"{journal} is of a run against {then}, and this adapter leads to {now}.")
    return earlier
