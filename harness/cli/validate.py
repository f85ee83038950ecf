"""`harness validate`."""

import click

from harness.cli import options
from harness.cli.streams import warn
from harness.core.errors import ContractError


@click.command("validate", short_help="Check scenarios and an adapter without running them.")
@click.argument("paths", metavar="[PATH]...", nargs=-1)
@options.adapter
def command(paths: tuple[str, ...], **flags: str | None) -> int:
    """Check scenario files and an adapter. It needs no credentials, sends nothing and runs none of your code."""
    from harness.job.adapters import check_adapter
    from harness.job.arguments import checked_arguments
    from harness.scenario.loader import load_scenarios
    from harness.scenario.misspelt_ids import misspelt_ids
    from harness.scenario.warnings import warnings_for

    adapter = checked_arguments(**flags).adapter
    if not paths and adapter is None:
        raise ContractError("name something to check: scenario files or folders, or --adapter.")
    scenarios = load_scenarios(paths)
    if paths:
        warn(warning for scenario in scenarios for warning in warnings_for(scenario))
        click.echo("1 scenario is valid." if len(scenarios) == 1 else f"{len(scenarios):,} scenarios are valid.")
    if adapter is not None:
        checked = check_adapter(adapter)
        files = {scenario.id: scenario.file for scenario in scenarios}
        warn(misspelt_ids(checked.known_failures, files, is_strict=bool(paths)))
        unset = checked.unset
        click.echo("The adapter is valid." + (f" To run, it needs a value for: {', '.join(unset)}" if unset else ""))
    return 0
