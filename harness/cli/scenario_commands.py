"""The commands that check or make scenario files: validate, audit, explore, generate, import and schema."""

import json
import shlex
import sys
from pathlib import Path
from typing import Any

import click
from pydantic import TypeAdapter

from harness.cli import options
from harness.cli.config_file import config_format
from harness.cli.options import ClearingRunCommand, RunCommand
from harness.cli.streams import claim_stdout, forgiving, warn
from harness.contract.documents import EXIT_CODES
from harness.contract.envelope import envelope_schema
from harness.contract.errors import ContractError
from harness.engine.log import make_log
from harness.job.adapter_choice import check_adapter
from harness.job.arguments import Arguments
from harness.parsing.user_files import CONFIG_FILE
from harness.reference.faults import FAULTS
from harness.reports.console import print_json
from harness.reports.progress import Progress
from harness.reports.terminal import Terminal
from harness.results.results_format import Results
from harness.scenario.loader import load_scenarios, misspelt_ids
from harness.scenario.scenario_format import ScenarioFile
from harness.scenario.warnings import warnings_for
from harness.text.display import clip, counted
from harness.tools.audit.audit_report import as_json, print_audit, print_summary
from harness.tools.audit.scenario_audit import audit, overall
from harness.tools.explore.exploration import Search, explore
from harness.tools.explore.facts_file import FactsFile, load_words
from harness.tools.explore.own_scenarios import LARGEST_STORE, name_for, of_each_size, of_every_shape, save
from harness.tools.explore.search_report import SearchProgress, print_outcome
from harness.tools.importer.chat_draft import write_draft
from harness.tools.importer.chat_log import tally
from harness.tools.importer.convert import convert
from harness.transport.adapter_format import AdapterFile

_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)
_FILE_FORMATS: dict[str, Any] = {
    "scenario": ScenarioFile,
    "adapter": AdapterFile,
    "results": Results,
    "facts": FactsFile,
}


@click.command(
    "validate",
    cls=RunCommand,
    from_config=("adapter", "paths"),
    short_help="Check scenarios and an adapter without running them.",
)
@click.argument("paths", metavar="[PATH]...", nargs=-1)
@options.adapter
def validate_command(arguments: Arguments) -> int:
    """Check scenario files and an adapter. It needs no credentials, sends nothing and runs none of your code."""
    adapter, paths = arguments.adapter, [path for path in arguments.paths if Path(path) != CONFIG_FILE]
    if CONFIG_FILE.is_file() and len(paths) < len(arguments.paths):  # it was checked with the flags
        click.echo(f"{CONFIG_FILE} is valid.")
    elif not paths and adapter is None:
        raise ContractError("name something to check: scenario files or folders, or --adapter.")
    scenarios = load_scenarios(paths)
    if paths:
        warn(*(warning for scenario in scenarios for warning in warnings_for(scenario)))
        click.echo("1 scenario is valid." if len(scenarios) == 1 else f"{len(scenarios):,} scenarios are valid.")
    if adapter is not None:
        checked = check_adapter(adapter)
        files = {scenario.id: scenario.file for scenario in scenarios}
        warn(*misspelt_ids(checked.known_failures, files, is_strict=bool(paths)))
        unset = checked.unset
        click.echo("The adapter is valid." + (f" To run, it needs a value for: {', '.join(unset)}" if unset else ""))
    return 0


def _list_faults(ctx: click.Context, _: click.Parameter, is_wanted: bool) -> None:
    if is_wanted:
        width = max(map(len, FAULTS))
        click.echo("\n".join(f"{name:{width}}  {fault.description}" for name, fault in FAULTS.items()))
        ctx.exit()


@click.command("audit")
@click.argument("paths", metavar="PATH...", nargs=-1, required=True)
@click.option(
    "--json",
    "wants_json",
    is_flag=True,
    help="Print JSON: the `scenarios` with their hints and their verdict on each fault, the scenarios that "
    "each fault is `caughtBy`, and the `smoke` set.",
)
@click.option(
    "--list-faults",
    is_flag=True,
    is_eager=True,
    expose_value=False,
    callback=_list_faults,
    help="List the seeded faults, and exit. Play one with --adapter reference:FAULT.",
)
def audit_command(paths: tuple[str, ...], wants_json: bool) -> int:
    """Prove that scenarios can fail.

    Plays each against the reference memory and against each of its seeded faults. Exits 1 if a scenario fails on
    the correct memory or passes on every fault, and 2 if an unknown leaves that open. No real system is contacted.

    It also names a smoke set: a few scenarios that catch the same faults with few writes.
    """
    scenarios, audits = load_scenarios(paths), []
    with Progress(len(scenarios), sys.stderr) as progress:
        for scenario in scenarios:
            audits.append(audit(scenario))
            progress.count(audits[-1].verdict)
    if wants_json:
        print_json(as_json(audits), sys.stdout)
    else:
        out = Terminal(sys.stdout)
        for audited in audits:
            print_audit(out, audited)
        print_summary(out, audits)
    verdict = overall(audits)
    return 0 if verdict == "skipped" else EXIT_CODES[verdict]


@click.command(
    "explore", cls=ClearingRunCommand, short_help="Search for faults with generated histories, and shrink them."
)
@options.connection
@options.concurrency
@click.option(
    "--seed",
    type=click.IntRange(0, 2**63),
    metavar="N",
    help="The same seed gives the same histories. [default: a new one]",
)
@click.option(
    "--histories",
    type=click.IntRange(1, 1_000_000),
    metavar="N",
    help="How many to play. [default: 200, or as many as fit in --max-time]",
)
@click.option(
    "--moves",
    metavar="LIST",
    help="The moves to use, with commas between. [default: all that the adapter supports]",
)
@click.option("--without", metavar="LIST", help="Moves to leave out, such as full-store, which makes many writes.")
@click.option("--facts", type=_FILE, help="Make the histories from your own sentences, as 'generate' does.")
@click.option("--max-time", type=options.Duration(), help="Stop after this long, shrinking included.")
@options.out
@options.logs
def explore_command(
    arguments: Arguments,
    seed: int | None,
    histories: int | None,
    moves: str | None,
    without: str | None,
    facts: Path | None,
    verbose: int,
    log_json: bool,
) -> int:
    """Play generated histories against a memory system, and shrink those that fail.

    Each kind of failure is played again to confirm it, and saved as a short scenario under DIR/findings.
    DIR/histories.yaml has all the histories. They are built from these moves:

    \b
    write                       plain writes, which every history has
    update, rewrite, delete     edits a value; edits a subject; deletes
    supersede, revert           contradicts a fact; goes from A to B to A
    backfill, timeline, expire  writes late; writes shuffled; sets an expiry
    repeat, near-repeat         says a sentence again; says one nearly alike
    look-alike, speakers        similar names; several people who say "I"
    scopes, members, sharing    a second tenant; private notes; shared notes
    trespass                    changes a colleague's private note
    labels, relabel             filters by metadata; edits only metadata
    erase-member, erase-tenant  erases one beside another of a similar name
    odd-names, odd-ids          unusual names and ids
    odd-prompts                 symbols or a long preamble in a question
    tight-limit, many-hits      asks for one hit; asks for up to 53
    full-store                  writes hundreds of fillers
    chat, extract               conversations; with jokes and corrections
    store                       looks in the list for what nobody told
    aliases                     a name, its acronym and its lower case
    together, race              writes at once; edits and deletes at once
    background, recall          waits seconds; asks up to 30 times
    bad-extractor, bad-embedder makes that model fail during a change
    consolidate, restart        takes that action, and asks again
    """
    search = Search(arguments, seed, histories, moves, without, facts)
    stdout = forgiving(claim_stdout())
    finished, standing = explore(search, make_log(verbose, as_json=log_json), SearchProgress(stdout))
    print_outcome(finished, standing, stdout)
    return finished.exit_code


def _sizes(ctx: click.Context, param: click.Parameter, text: Any) -> list[int] | None:
    size = click.IntRange(1, LARGEST_STORE)
    return None if text is None else sorted({size.convert(part, param, ctx) for part in text.split(",")})


@click.command("generate", short_help="Write scenarios in your own words.")
@click.argument("facts", type=_FILE)
@click.option("--out", metavar="DIR", required=True, type=options.GivenPath(file_okay=False), help="Where to write.")
@click.option("--count", metavar="N", type=click.IntRange(1, 10_000), help="How many to write. [default: 50]")
@click.option(
    "--sizes",
    metavar="LIST",
    callback=_sizes,
    help=f"Write a recall scenario for each size of store instead, such as 10,100,1000. Up to {LARGEST_STORE}.",
)
@click.option(
    "--limit",
    metavar="N",
    type=click.IntRange(1, 1000),
    help="With --sizes: how many hits your application uses. [default: 10]",
)
@click.option(
    "--seed", metavar="N", type=click.IntRange(0, 2**63), default=0, help="The same seed gives the same files."
)
def generate_command(
    facts: Path, out: Path, count: int | None, sizes: list[int] | None, limit: int | None, seed: int
) -> int:
    """Write scenarios from the sentences and questions in the file FACTS, which 'harness schema facts' describes.

    It replaces only the files that it wrote itself and that nobody has edited, and deletes nothing.
    """
    if count if sizes else limit:
        raise click.UsageError("--limit goes with --sizes, and --count without it.")
    words, name, terminal = load_words(facts), name_for(facts), Terminal(sys.stdout)
    made = (
        of_each_size(words, name, seed, sizes, limit or 10) if sizes else of_every_shape(words, name, seed, count or 50)
    )
    written, earlier = save(made, out)
    terminal.line(f"Wrote {counted(len(written), 'scenario')} to {out}.")
    if earlier:
        terminal.line(
            f"It also holds {counted(len(earlier), 'scenario')} of an earlier run, such as {earlier[0].name}."
        )
    if sizes:
        terminal.line(f"Playing them makes {counted(sum(sizes), 'write')}.")
    elif not any(topic.change for topic in words.facts):
        terminal.line("No fact has a 'change' sentence, so none of them tests a contradiction.")
    command = ["harness", "replay", str(out), *([] if sizes else ["--skip-unsupported"])]
    terminal.line("Next: ", (shlex.join(command), "command"))
    return 0


@click.command("import", short_help="Turn a chat log or a benchmark file into scenarios.")
@click.argument(
    "format_name", metavar="FORMAT", type=click.Choice(["chat", "babi", "factconsolidation", "locomo", "longmemeval"])
)
@click.argument("file", type=_FILE)
@click.option(
    "--out", metavar="DIR", type=options.GivenPath(), help="Where to write them. [default for chat: this folder]"
)
@click.option("--exclude", type=_FILE, help="A JSON list of questions to drop, such as the audit of LoCoMo.")
@click.option(
    "--limit",
    metavar="N",
    type=click.IntRange(min=1),
    help="Of a log, keep the N newest chats, those of the user who asks first. "
    "Of a benchmark, write N scenarios, spread over the file.",
)
@click.option("--members", is_flag=True, help="A log's users are colleagues in one tenant, and not a tenant each.")
def import_command(
    format_name: str, file: Path, out: Path | None, exclude: Path | None, limit: int | None, members: bool
) -> int:
    """Turn a chat log or a benchmark FILE into ordinary scenarios.

    With the FORMAT chat, FILE is JSON or JSON Lines: OpenAI's or Anthropic's messages or requests, Langfuse traces,
    OpenTelemetry spans, ChatGPT's or Claude's export, or ShareGPT. Its earlier chats become writes, and its last
    question becomes a probe for you to give an `expect`.

    With babi, factconsolidation, locomo or longmemeval, each history becomes a scenario. A question that cannot be
    checked without a judge is left out, and counted by reason.
    """
    if format_name == "chat":
        if exclude:
            raise click.UsageError("--exclude is for benchmarks. A chat log makes one scenario.")
        return _import_chat(file, out, limit, members)
    if members:
        raise click.UsageError("--members is for chat logs.")
    if out is None or out.is_file():
        raise click.UsageError("Name a folder for the scenarios with '--out'.")
    return _import_benchmark(format_name, file, out, exclude, limit)


def _import_chat(file: Path, out: Path | None, limit: int | None, members: bool) -> int:
    draft, terminal = write_draft(file, out, limit, members=members), Terminal(sys.stdout)
    terminal.line(f"Wrote {draft.path}: {counted(draft.writes, 'chat')} to remember, and this question:")
    terminal.line(f"  {clip(draft.question, 200)}")
    if draft.scopes and not members:
        terminal.line(f"Other users' chats are in {counted(len(draft.scopes), 'scope')}, apart from the user who asks.")
        terminal.line("If they are colleagues, import it with --members, or a leak between them cannot show.")
    if "unnamed" in draft.scopes and members:
        terminal.line("Chats that name no user have 'as: unnamed'. Change that to who speaks.")
    elif "unnamed" in draft.scopes:
        terminal.line("Chats that name no user have 'scope: unnamed'. Delete that line where the same user speaks.")
    if draft.left_out:
        terminal.line("Left out: ", tally(draft.left_out))
    if unread := draft.unread_times:
        terminal.line(f"Left out {counted(len(unread), 'timestamp')}, so check the chats' order and add `at` by hand:")
        terminal.line(f"  {clip(unread[0], 200)}")
    terminal.line("It holds real people's words. Take out what is private before you commit it.")
    terminal.line(f"Next, fill in 'expect' at {draft.path}:{draft.line_to_fill}, and replay the file.")
    return 0


def _import_benchmark(format_name: str, file: Path, out: Path, exclude: Path | None, limit: int | None) -> int:
    if not file.is_file():
        raise click.BadParameter("it is read twice, so it cannot be a pipe.", param_hint="FILE")
    summary = convert(format_name, file, out, exclude, limit)
    rows = [(summary.probes, "became probes")]
    if summary.unsampled:
        rows.append((summary.unsampled, "left out: beyond --limit"))
    rows += [(count, f"left out: {reason}") for reason, count in summary.left_out.most_common()]
    click.echo(f"Scenarios written to {click.format_filename(out)}: {summary.scenarios:,} ({summary.writes:,} writes)")
    click.echo(f"Questions in the file: {sum(count for count, _ in rows):,}")
    for count, what in rows:
        click.echo(f"{count:>8,} {what}")
    return 0


@click.command("schema", short_help="Print a JSON Schema.")
@click.argument("name", type=click.Choice(["scenario", "adapter", "facts", "config", "envelope", "results"]))
def schema_command(name: str) -> int:
    """Print the JSON Schema of a kind of file, for an editor or a script. `config` is harness.yaml."""
    if name == "envelope":
        schema = envelope_schema()
    else:
        generated = TypeAdapter(config_format() if name == "config" else _FILE_FORMATS[name]).json_schema()
        schema = {"$schema": "https://json-schema.org/draft/2020-12/schema", **generated, "title": name}
    click.echo(json.dumps(schema, indent=2))
    return 0
