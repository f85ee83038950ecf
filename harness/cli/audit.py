"""`harness audit`: mutation testing for scenarios."""

import json
import sys

import click


@click.command("audit")
@click.argument("paths", metavar="PATH...", nargs=-1, required=True)
@click.option("--json", "wants_json", is_flag=True, help="Print the findings as JSON.")
def command(paths: tuple[str, ...], wants_json: bool) -> int:
    """Prove that scenarios can fail.

    Plays each against the reference memory and against each of its seeded faults. Exits 1 if a scenario fails on
    the correct memory or passes on every fault, and 2 if an unknown leaves that open. No real system is contacted.
    """
    from harness.audit.report import as_json, print_finding, print_summary
    from harness.audit.scenario_audit import audit
    from harness.core.display import inert_json
    from harness.core.verdict import EXIT_CODES, worst
    from harness.reports.terminal import Terminal
    from harness.scenario.loader import load_scenarios

    out, findings = Terminal(sys.stdout), []
    for scenario in load_scenarios(paths):
        findings.append(audit(scenario))
        if not wants_json:
            print_finding(out, findings[-1])
            sys.stdout.flush()
    if wants_json:
        click.echo(inert_json(json.dumps(as_json(findings), indent=2)))
    else:
        print_summary(out, findings)
    return EXIT_CODES[worst(finding.verdict for finding in findings)]
