"""`harness.yaml` in the working folder: defaults for the flags of `replay`, which are its keys."""

import os
from collections.abc import Collection, Mapping
from contextlib import suppress
from functools import cache, partial
from pathlib import Path
from typing import Annotated, Any

import click
from pydantic import BeforeValidator, Field, WithJsonSchema, create_model

from harness.contract.errors import ContractError
from harness.job.arguments import Arguments, checked_value
from harness.parsing.key_types import TEXT_SCHEMA, Section, as_list, filled_text, validate
from harness.parsing.user_files import CONFIG_FILE, is_config, read_text
from harness.parsing.yaml_documents import only_document, read_documents, typed
from harness.results.comparison import read_outlines

# How to reach the system. The other keys describe a replay, so no other command may fill its history or its folder.
CONNECTION = frozenset({"adapter", "url", "timeout", "retries", "concurrency"})
_VARIABLES = {"adapter": "HARNESS_ADAPTER", "judge": "HARNESS_JUDGE_COMMAND"}
_PATHS = "The scenario files and folders to play when the command names none."
_SELECTION = ("paths", "keywords", "tags", "exclude_tags", "shard")


def with_defaults(given: Mapping[str, Any], wanted: Collection[str] | None = None) -> dict[str, Any]:
    """Fills each None in `given` from its variable, or else from the file if it is `wanted`. By default all are.

    `given["no_config"]` leaves the file unread. In the result, it says whether a command that repeats this run needs
    that flag.
    """
    values = dict(given)
    for name, variable in _VARIABLES.items():
        if name in values and values[name] is None:
            values[name] = os.environ.get(variable)
    if values.get("no_config"):
        return values
    file = _read()
    # Some keys cannot change what a repeating command does. It names its own adapter and scenario, and a scenario that
    # was played in spite of `skip-unsupported` is played again.
    harmless = {"adapter", "paths"} | (set() if values.get("skip_unsupported") is False else {"skip_unsupported"})
    values["no_config"] = bool(file.keys() - harmless)
    defaults = {name: value for name, value in file.items() if wanted is None or name in wanted}
    if values.get("failed") and "adapter" in defaults:
        head, _ = read_outlines(Path(values["failed"]))
        if not _is_same_adapter(head["run"]["adapter"], defaults["adapter"]):
            del defaults["adapter"]  # another system's failures would look fixed

    adapter = defaults.get("adapter") if values["adapter"] is None else values["adapter"]
    left_out: list[str] = []
    if "adapter" in file and not _is_same_adapter(adapter, file["adapter"]):  # these belong to the file's own adapter
        left_out += ["url", "history"] if values.get("history") else ["url", "history", "history_read_only", "gate"]
    if values.get("failed"):  # a failure that the file's selection left out would look fixed
        left_out += _SELECTION
    return {
        name: defaults.get(name) if value is None and name not in left_out else value for name, value in values.items()
    }


def as_written() -> dict[str, Any]:
    """What can be read of the file, even if some key or value in it is wrong."""
    with suppress(ContractError):
        for document in read_documents(read_text(CONFIG_FILE), str(CONFIG_FILE)):
            if isinstance(document.value, dict):
                return dict(typed(document.value))
    return {}


@cache
def config_format() -> type[Section]:
    from harness.cli.run_commands import replay_command  # not at the top, because that module needs this one

    fields: dict[str, Any] = {
        str(flag.name): (
            Annotated[Any, BeforeValidator(partial(_value_of, flag)), WithJsonSchema(_schema_of(flag))],
            Field(None, alias=max(flag.opts, key=len).lstrip("-"), description=getattr(flag, "help", None) or _PATHS),
        )
        for flag in replay_command.params
        if flag.name != "no_config"
    }
    return create_model("ConfigFile", __base__=Section, **fields)


def _read() -> dict[str, Any]:
    """The file's values, by the names that the flags have in Python."""
    if not os.path.lexists(CONFIG_FILE):  # a link that leads nowhere is an error below
        if is_config(misnamed := CONFIG_FILE.with_suffix(".yml")):
            raise ContractError(f"{misnamed} is not read. Name it {CONFIG_FILE}.")
        return {}
    if not (document := only_document(CONFIG_FILE)):
        return {}
    file = validate(config_format(), document)
    values = {name: getattr(file, name) for name in file.model_fields_set}
    if "adapter" in document.value and "adapter" not in values:  # as with an empty variable, there is no default
        raise document.error(["adapter"], "adapter: this must not be empty.", at_key=True)
    if "url" in values and "adapter" not in values:
        raise document.error(["url"], "'url' needs 'adapter' beside it, to say whose URL it is.", at_key=True)
    return values


def _value_of(flag: click.Parameter, written: Any) -> object:
    """Reads a value as the command line would, and checks it now, while its line is known."""
    if isinstance(written, dict) and flag.name == "labels":
        written = [f"{key}={filled_text(label)}" for key, label in written.items()]
    if getattr(flag, "count", False) and isinstance(typed(written), bool):
        written = int(typed(written))
    try:
        items = [flag.type(filled_text(item)) for item in (as_list(written) if _takes_many(flag) else [written])]
    except click.BadParameter as error:
        raise ValueError(error.message) from None
    value = items if _takes_many(flag) else items[0]
    return checked_value(flag.name, value) if flag.name in Arguments.__annotations__ else value


def _schema_of(flag: click.Parameter) -> dict[str, Any]:
    if isinstance(flag.type, click.Choice):
        return {"enum": list(flag.type.choices)}
    if isinstance(flag.type, click.types.IntParamType):
        return {"type": ["integer", "boolean"] if getattr(flag, "count", False) else "integer"}
    if isinstance(flag.type, click.types.BoolParamType):
        return {"type": "boolean"}
    if not _takes_many(flag):
        return TEXT_SCHEMA
    mapping = [{"type": "object", "additionalProperties": TEXT_SCHEMA}] if flag.name == "labels" else []
    return {"anyOf": [TEXT_SCHEMA, {"type": "array", "items": TEXT_SCHEMA}, *mapping]}


def _takes_many(flag: click.Parameter) -> bool:
    return flag.multiple or flag.nargs != 1


def _is_same_adapter(named: object, in_file: str) -> bool:
    """One file's path may be typed in several ways."""
    return isinstance(named, str | os.PathLike) and Path(named).resolve() == Path(in_file).resolve()
