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
    """
    from harness.audit.report import as_json, print_audit, print_summary
    from harness.audit.scenario_audit import audit, overall
    from harness.core.display import inert_json
    from harness.core.verdict import EXIT_CODES
    from harness.reports.terminal import Terminal
    from harness.scenario.loader import load_scenarios

    out, audits = Terminal(sys.stdout), []
    for scenario in load_scenarios(paths):
        audits.append(audit(scenario))
        if not wants_json:
            print_audit(out, audits[-1])
            sys.stdout.flush()
    if wants_json:
        click.echo(inert_json(json.dumps(as_json(audits), indent=2)))
    else:
        print_summary(out, audits)
    verdict = overall(audits)
    return 0 if verdict == "skipped" else EXIT_CODES[verdict]
