"""`harness schema`."""

import json
from typing import Any

import click


def _schema(name: str) -> dict[str, Any]:
    from pydantic import TypeAdapter

    from harness.contract.envelope import envelope_schema
    from harness.results.results_format import Results
    from harness.scenario.file_format import ScenarioFile
    from harness.transport.file_format import AdapterFile

    if name == "envelope":
        return envelope_schema()
    shapes: dict[str, Any] = {"scenario": ScenarioFile, "adapter": AdapterFile, "results": Results}
    schema = TypeAdapter(shapes[name]).json_schema()
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", **schema, "title": name}


@click.command("schema", short_help="Print a JSON Schema.")
@click.argument("name", type=click.Choice(["scenario", "adapter", "envelope", "results"]))
def command(name: str) -> int:
    """Print the JSON Schema of a kind of file, for an editor or a script."""
    click.echo(json.dumps(_schema(name), indent=2))
    return 0
