"""`harness audit`: mutation testing for scenarios."""

import json
import sys

import click


@click.command("audit")
@click.argument("paths", metavar="PATH...", nargs=-1, required=True)
@click.option("--json", "wants_json", is_flag=True, help="Print the result as JSON.")
def command(paths: tuple[str, ...], wants_json: bool) -> int:
    """Prove that scenarios can fail.

    Plays each against the reference memory and against each of its seeded faults. Exits 1 if a scenario fails on
    the correct memory or passes on every fault, and 2 if an unknown leaves that open. No real system is contacted.

    It also names a smoke set: a few scenarios that catch the same faults with few writes.
    """
    from harness.audit.report import as_json, print_audit, print_summary
    from harness.audit.scenario_audit import audit, overall
    from harness.core.display import inert_json
    from harness.core.verdict import EXIT_CODES
    from harness.reports.progress import Progress
    from harness.reports.terminal import Terminal
    from harness.scenario.loader import load_scenarios

    scenarios, audits = load_scenarios(paths), []
    with Progress(len(scenarios), sys.stderr) as progress:
        for scenario in scenarios:
            audits.append(audit(scenario))
            progress.count(audits[-1].verdict)
    if wants_json:
        click.echo(inert_json(json.dumps(as_json(audits), indent=2)))
    else:
        out = Terminal(sys.stdout)
        for audited in audits:
            print_audit(out, audited)
        print_summary(out, audits)
    verdict = overall(audits)
    return 0 if verdict == "skipped" else EXIT_CODES[verdict]
