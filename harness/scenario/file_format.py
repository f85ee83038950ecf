"""A scenario file, key by key. The JSON Schema for editors is made from this."""

import re
from collections.abc import Callable
from typing import Annotated, Any, Literal, Self, cast, get_args

from pydantic import AfterValidator, BeforeValidator, ConfigDict, Field, WithJsonSchema, model_validator

from harness.contract.checks import METRICS
from harness.core.documents import Kind
from harness.core.protocol import ALL_FEATURES, Feature
from harness.parsing.document import typed
from harness.parsing.fields import (
    TEXT_SCHEMA,
    FieldError,
    Many,
    Seconds,
    Section,
    Text,
    Time,
    Version,
    filled_text,
    one_of,
)
from harness.parsing.times import is_duration, is_from_now, parse_duration, parse_from_now, parse_time
from harness.scenario.conversation import Turn
from harness.scenario.expectations import PROBE_CHECKS, read_expect, read_thresholds, schema_of

MAX_STEPS = 20_000
MAX_FILLER = 50_000
MAX_TOGETHER = 200
MAX_TURNS = 5_000


def _scope(name: str) -> str:
    if not re.fullmatch(r"[a-z0-9-]{1,20}", name):
        raise ValueError(f"'{name}' must be 1 to 20 lower-case letters, digits or hyphens.")
    return name


def _expiry(value: Any) -> float | str:
    text = filled_text(value)
    if is_duration(text):
        return parse_duration(text)
    if is_from_now(text):
        parse_from_now(text)  # a mistake is reported here, where its line is known
        return text
    try:
        return parse_time(text).isoformat()
    except ValueError as error:
        raise ValueError(f"{error} A time from now is written as 30m, 1h ago or 1h ago +09:00.") from None


def _at_most(limit: int, things: str) -> BeforeValidator:
    def check(value: Any) -> Any:
        if isinstance(value, list) and not 0 < len(value) <= limit:
            raise ValueError(f"found {len(value):,} {things}; there must be at least 1, and the limit is {limit:,}.")
        return value

    return BeforeValidator(check)


_ScopeName = Annotated[Text, AfterValidator(_scope)]
Metadata = Annotated[dict[str, Any], BeforeValidator(lambda value: typed(value, keep_spelling=True))]


class _Memory(Section):
    at: Time | None = Field(None, description="When it happened. UTC unless it has an offset.")
    entity: Text | None = Field(None, description="Whom or what the memory is about.")
    attribute: Text | None = Field(None, description="Which of the entity's facts it states.")
    speaker: Text | None = None
    source: Text | None = None
    scope: _ScopeName | None = Field(None, description="The tenant. The default is main.")
    expires: Annotated[float | str, BeforeValidator(_expiry)] | None = Field(
        None, description="A time, or a duration such as 2s, 1h ago or 1h ago +09:00."
    )
    appliesTo: dict[str, Text] | None = Field(None, description="It holds only for a probe with this context.")
    metadata: Metadata | None = None


_TEXT_OR_MESSAGES: Any = {"oneOf": [{"required": ["text"]}, {"required": ["messages"]}]}


class _Content(_Memory):
    model_config = ConfigDict(json_schema_extra=_TEXT_OR_MESSAGES)

    text: Annotated[Text | None, WithJsonSchema(TEXT_SCHEMA)] = None
    messages: Annotated[Many[Turn], _at_most(MAX_TURNS, "turns")] | None = Field(
        None, description="A conversation, in place of text."
    )
    session: Text | None = Field(None, description="The chat that it belongs to, within its tenant.")

    @model_validator(mode="wrap")
    @classmethod
    def _text_or_messages(cls, value: Any, validate: Callable[[Any], Self]) -> Self:
        content = validate(value)
        if content.text is None and content.messages is None and isinstance(value, dict) and "text" in value:
            try:
                content.text = filled_text(value["text"])  # a bare `null` is a word here, and no absence
                content.model_fields_set.add("text")
            except ValueError as error:
                raise FieldError(f"text: {error}", "text") from None
        if content.text is None and content.messages is None:
            raise FieldError("'text' is missing. A conversation has 'messages' in its place.")
        if content.text is not None and content.messages is not None:
            raise FieldError("'messages' stands in place of 'text'. Give one of them.", "messages", at_key=True)
        return content


class Write(_Content):
    id: Text | None = Field(None, description="A name for later steps to use.")


class _Named(_Memory):
    id: Text


class Update(_Content, _Named):
    # Its `id` comes from a base class, so that it precedes `text`. The order of keys is part of a scenario's digest.
    pass


class Delete(Section):
    id: Text
    scope: _ScopeName | None = None


class Ask(Section):
    prompt: Text
    expect: Annotated[dict[str, Any], BeforeValidator(read_expect), WithJsonSchema(schema_of(PROBE_CHECKS))] | None = (
        None
    )
    id: Text | None = None
    scope: _ScopeName | None = None
    limit: Annotated[int, Field(ge=1, le=1_000_000)] | None = Field(None, description="Score only this many hits.")
    asOf: Time | None = None
    context: dict[str, Text] | None = None
    session: Text | None = Field(None, description="The chat that asks. The default is a new one.")
    timeline: bool = Field(False, description="Ask for the history, oldest first.")
    from_: Annotated[Literal["hits"], one_of("hits")] | None = Field(None, alias="from")
    relevant: Many[Text] | None = Field(None, description="The memories that should come back; [] if none should.")
    presence: bool = Field(False, description="It shows a value that another probe forbids.")


def _short_for(key: str, section: type[Section]) -> BeforeValidator:
    def spelled_out(value: Any) -> Any:
        if isinstance(value, list) and "messages" in section.model_fields:
            raise ValueError("expected text or a mapping, found a list. A conversation's turns go under 'messages'.")
        return {key: value} if isinstance(value, str) else value

    return BeforeValidator(spelled_out, json_schema_input_type=section | Text)


def _bare_write(value: Any) -> Any:
    """An item of `together` that leaves out its `write` key."""
    return value if isinstance(value, dict) and "write" in value else {"write": value}


WriteOrText = Annotated[Write, _short_for("text", Write)]


class WriteStep(Section):
    write: WriteOrText


TogetherItem = Annotated[WriteStep, BeforeValidator(_bare_write, json_schema_input_type=WriteStep | Write | Text)]


StepKey = Literal["write", "update", "delete", "probe", "wait", "filler", "together", "action"]


class AnyStep(Section):
    write: WriteOrText | None = None
    update: Update | None = None
    delete: Annotated[Delete, _short_for("id", Delete)] | None = None
    probe: Ask | None = None
    wait: Seconds | None = None
    filler: Annotated[int, Field(ge=0, le=MAX_FILLER)] | None = None
    together: Annotated[Many[TogetherItem], _at_most(MAX_TOGETHER, "writes")] | None = None
    action: Text | None = None

    @property
    def given(self) -> tuple[StepKey, Any]:
        """The step's one key, and its value."""
        [key] = self.model_fields_set
        return cast(StepKey, key), getattr(self, key)

    @model_validator(mode="before")
    @classmethod
    def _nothing_slipped_out(cls, value: Any) -> Any:
        for key in value if isinstance(value, dict) else ():
            if key in ("user", "assistant"):
                hint = f"Put it in a write, as in write: {{messages: [{{{key}: …}}]}}"
                raise FieldError(f"'{key}' is a turn of a conversation, and not a step. {hint}", key, at_key=True)
        for key in value if isinstance(value, dict) and len(value) > 1 else ():
            if key in Ask.model_fields or key in Write.model_fields:
                raise FieldError(f"'{key}' belongs inside its step. Indent it further.", key, at_key=True)
        return value

    @model_validator(mode="after")
    def _one_thing(self) -> Self:
        given = sorted(self.model_fields_set)
        if not given:
            raise FieldError("this step is empty.")
        if len(given) > 1:
            raise FieldError(f"one step cannot be both '{given[0]}' and '{given[1]}'. Start each with '- '.")
        return self


class ScenarioFile(Section):
    """Writes, updates and probes to replay against a memory system."""

    version: Version = 1
    id: Text | None = Field(None, description="The default is folder/file-stem.")
    category: Text | None = Field(None, description="The default is the folder's name.")
    kind: Annotated[Kind, one_of(*get_args(Kind))] = "positive"
    description: Text | None = None
    tags: Many[Text] = Field(default_factory=list)
    requires: Many[Annotated[Feature, one_of(*ALL_FEATURES)]] = Field(default_factory=list)
    entities: Many[Text] = Field(default_factory=list, description="More names that an answer could be pinned on.")
    neverPresent: dict[str, Text] = Field(
        default_factory=dict, description="Forbidden values that no probe can show first, each with the reason."
    )
    thresholds: (
        Annotated[dict[str, Any], BeforeValidator(read_thresholds), WithJsonSchema(schema_of(METRICS))] | None
    ) = None
    steps: Annotated[Many[AnyStep], _at_most(MAX_STEPS, "steps")]
