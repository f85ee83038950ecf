"""`harness recheck`: asks a kept run's closing probes again, after an upgrade, a migration or a restore."""

import shlex
from contextlib import ExitStack, closing
from dataclasses import replace
from pathlib import Path

from harness.core.display import counted
from harness.core.errors import ContractError
from harness.core.trial import Trial
from harness.core.verdict import Verdict, worst
from harness.engine.log import Log
from harness.engine.runner import is_outage
from harness.job.adapters import REFERENCE, open_adapter
from harness.job.arguments import Arguments
from harness.job.destination import claim
from harness.job.kept_run import KeptRun, KeptTrial, read_kept_run
from harness.job.ledger import JournalLedger
from harness.job.recording import Heading
from harness.job.whole_run import Finished, start_run
from harness.results.baseline import Baseline
from harness.results.folder import RunFolder, journal_of
from harness.results.journal import Journal
from harness.results.journal_format import RunInfo
from harness.scenario.steps import Scenario


def recheck(path: Path, arguments: Arguments, log: Log) -> Finished:
    with ExitStack() as stack:
        # Resolved first, because a new run moves the link `artifacts/latest`.
        journal_path = path.resolve()
        folder = RunFolder(journal_path if journal_path.is_dir() else journal_path.parent)
        if arguments.out and arguments.out.resolve() == folder.path:
            raise ContractError(f"--out would replace {path}, which is the run to ask again. Name another folder.")
        shown = folder.path if path.is_symlink() or path.parent.is_symlink() else path
        try:
            journal_path = journal_of(path).resolve()
            stack.enter_context(folder.locked())
            kept = read_kept_run(journal_path, path)
        finally:
            destination = stack.enter_context(claim(arguments.out))

        then = kept.index.plan["run"]
        arguments = _with_adapter_of(then, arguments)
        adapter = stack.enter_context(open_adapter(arguments.adapter, arguments.overrides))
        if adapter.traits.pool:
            raise ContractError("an adapter with a pool keeps no namespaces, so there is nothing to ask again.")
        journal = stack.enter_context(closing(Journal(journal_path)))
        ledger = JournalLedger(journal, adapter.traits)
        namespaces = {namespace.name: namespace for namespace in ledger.revive(kept.index.leftovers)}
        if (
            foreign := {name for it in kept.trials.values() for name in it.kept["namespaces"].values()}
            - namespaces.keys()
        ):
            raise ContractError(f"{path} names the namespace {min(foreign)}, which no run could have made.")

        labels = then["labels"] | {"recheckOf": then["id"]}
        heading = Heading(destination.run_id, replace(arguments, repeat=then["repeat"], labels=labels))
        run = stack.enter_context(start_run(destination, adapter, heading, log))
        runner, trials = run.recording.runner, []
        command = shlex.join(
            ["harness", "recheck", str(shown), *arguments.flags_to_reproduce(adapter.traits), "--keep"]
        )

        def ask(scenario: Scenario, number: int) -> Trial | None:
            before = kept.trials[scenario.id, number]
            own = {scope: namespaces[name] for scope, name in before.kept["namespaces"].items()}
            if trial := runner.ask_again(scenario, before.kept, own):
                trial["rechecked"] = {"verdict": _since(before, trial), "reproduce": command}
                _blame_the_store(before, trial)
                trials.append((trial["verdict"], is_outage(trial)))
            return trial

        runner.play_all(run.recording.plan(kept.scenarios, kept.skipped), run.recording.add, play=ask)

        is_moved = adapter.traits.target != then.get("target")
        is_recognised = not is_moved or any(verdict == "pass" for verdict, _ in trials)
        if is_moved and is_recognised and adapter.traits.target:
            journal.append({"type": "moved", "target": adapter.traits.target})
        if runner.stop.reason or any(is_down for _, is_down in trials):
            log.warning(f"the namespaces stay, so that you can ask again. `harness clean {shown}` removes them.")
        elif not is_recognised:  # the ids that the run saved could name someone else's data there
            log.warning(
                f"no scenario passed at {adapter.traits.target}, so nothing is removed. Is it the right address?"
            )
        elif not arguments.keep:
            if left := runner.remove(namespaces.values(), ledger):
                log.warning(f"{counted(len(left), 'namespace')} could not be removed. Try `harness clean {shown}`.")
            if is_moved:
                log.warning(f"the run was made at {then.get('target')}. A copy that is still there was not removed.")
        return run.finish(_baseline(kept))


def _with_adapter_of(then: RunInfo, arguments: Arguments) -> Arguments:
    """The default is the run's own adapter. The reference memory would have lost everything, and fail."""
    if arguments.adapter is None:
        flags = dict(zip(then["options"][::2], then["options"][1::2], strict=False))
        arguments = replace(arguments, adapter=then["adapter"], url=arguments.url or flags.get("--url"))
    if str(arguments.adapter).partition(":")[0] == REFERENCE:
        raise ContractError("the reference memory ends with its process. To try a recheck, use `harness serve`.")
    return arguments


def _since(before: KeptTrial, trial: Trial) -> Verdict:
    """The verdict on what had passed. A count of memories had, since it was what it was."""
    verdicts: list[Verdict] = ["pass"]
    for scored in (*trial["probes"], trial["thresholds"]):
        if scored and (report := scored["report"]) and before.verdicts.get(report["fixture"]["id"], "pass") == "pass":
            verdicts.append(report["verdict"])
    return worst(verdicts)


def _blame_the_store(before: KeptTrial, trial: Trial) -> None:
    """A diagnosis knows only its own trial. What the kept run showed was stored, and so has been lost."""
    for probe in trial["probes"]:
        if (
            "diagnosis" in probe
            and probe["diagnosis"]["cause"] == "never-stored"
            and before.verdicts.get(probe["id"]) == "pass"
        ):
            detail = f"{probe['diagnosis']['detail']} It came back in the kept run."
            probe["diagnosis"] = {"cause": "lost", "stage": "store", "detail": detail}


def _baseline(kept: KeptRun) -> Baseline:
    then = kept.index.plan["run"]
    verdicts = {scenario.id: kept.verdict_then(scenario) for scenario in kept.scenarios}
    return Baseline(then["id"], then["startedAt"], then["adapter"], verdicts)
