"""Writes the files of runs that have ended, without losing what is already on the disk."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from harness.core.errors import ContractError
from harness.reports.files import REPORT_FILES, write_atomically, write_reports
from harness.results.baseline import Baseline
from harness.results.index import RESULTS, Index, index_journal, journal_of, well_formed
from harness.results.journal import JOURNAL, SET_ASIDE
from harness.results.merge import journal_lines, merge
from harness.results.run import Run, load_run
from harness.results.saved import read_results

_ADVICE = "Give --out a folder of its own."


def rebuild(path: Path, baseline: Baseline | None) -> tuple[Run, Path]:
    """Writes the reports beside the journal, and returns the run with that folder."""
    journal = journal_of(path)
    folder = journal.parent
    if journal.name != JOURNAL and any((folder / name).exists() for name in (JOURNAL, *REPORT_FILES)):
        raise ContractError(f"the reports in {folder} belong to another run. Name a folder for these with --out DIR.")
    index = index_journal(journal)
    with well_formed(journal):
        run = Run(index, baseline or _earlier_baseline(folder, index.plan["run"]["id"]))
        write_reports(run, folder)
    return run, folder


def merge_into(folder: Path, paths: Sequence[Path], baseline: Baseline | None) -> Run:
    """The folder gets a journal of its own, and so is a run like any other."""
    journal = folder / JOURNAL
    earlier = clear_merge(folder, paths)
    index = merge([journal_of(path) for path in paths])
    write_atomically(journal, journal_lines(index))
    if earlier and earlier.leftovers.keys() <= index.leftovers.keys():
        _set_aside_path(folder, earlier).unlink()
    run = load_run(journal, baseline)
    with well_formed(journal):
        write_reports(run, folder)
    return run


def clear_merge(folder: Path, paths: Sequence[Path]) -> Index | None:
    """Yesterday's pass must not outlive today's error. Returns that merge, whose journal is now set aside."""
    if not (earlier := _earlier_merge(folder, paths)):
        return None
    for name in REPORT_FILES:
        (folder / name).unlink(missing_ok=True)
    (folder / JOURNAL).replace(_set_aside_path(folder, earlier))
    return earlier


def _set_aside_path(folder: Path, earlier: Index) -> Path:
    return folder / SET_ASIDE.replace("*", earlier.plan["run"]["id"])


def _earlier_baseline(folder: Path, run_id: str) -> Baseline | None:
    """What the run was last marked against. Only its results hold that."""
    with suppress(ContractError, OSError), well_formed(folder):
        head, outlines = read_results(folder / RESULTS)
        if head["run"]["id"] == run_id and (marked := head["baseline"]):
            verdicts = {outline["id"]: was for outline in outlines if (was := outline["baseline"]["was"])}
            return Baseline(marked["id"], marked["startedAt"], marked["adapter"], verdicts | marked["absent"])
    return None


def _earlier_merge(folder: Path, paths: Sequence[Path]) -> Index | None:
    """A merge may replace an earlier merge, but nothing that is the only record of a run."""
    journal = folder / JOURNAL
    if not journal.exists():
        if taken := [name for name in REPORT_FILES if (folder / name).exists()]:
            raise ContractError(f"{folder} has a {taken[0]} that could not be made again. {_ADVICE}")
        return None
    if any(path.exists() and (path.samefile(folder) or path.samefile(journal)) for path in paths):
        raise ContractError(f"{folder} is one of the runs to merge. {_ADVICE}")
    earlier = index_journal(journal)
    if "mergedFrom" not in earlier.plan["run"]:
        raise ContractError(f"{folder} holds another run, whose journal would be lost. {_ADVICE}")
    return earlier
