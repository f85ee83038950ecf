"""A scenario file, key by key. The JSON Schema for editors is made from this."""

import re
from collections.abc import Callable
from typing import Annotated, Any, Literal, Self, cast, get_args

from pydantic import AfterValidator, BeforeValidator, ConfigDict, Field, WithJsonSchema, model_validator

from harness.contract.documents import Kind
from harness.contract.errors import did_you_mean
from harness.contract.protocol import ALL_FEATURES, Feature, Message, ModelFault, Role
from harness.parsing.key_types import (
    TEXT_SCHEMA,
    FieldError,
    Many,
    Seconds,
    Section,
    Text,
    Time,
    Version,
    filled_text,
    keys_of,
    one_of,
)
from harness.parsing.times import is_duration, parse_duration, parse_from_now, parse_time
from harness.parsing.yaml_documents import typed
from harness.scenario.expectations import Expect, Rivals, Thresholds

MAX_STEPS = 20_000
MAX_FILLER = 50_000
MAX_TOGETHER = 200
MAX_TURNS = 5_000

_ROLES: tuple[str, ...] = get_args(Role)


# A write's `messages`: how a file spells a turn, and the transcript that every adapter can play.


class LongTurn(Section):
    role: Annotated[Role, one_of(*_ROLES)] = Field(
        description="Who speaks. `user: Hello.` is short for `{role: user, content: Hello.}`."
    )
    content: Text = Field(description="What is said.")
    name: Text | None = Field(None, description="Who speaks, where several people share a role.")
    entity: Text | None = Field(None, description="Whom or what the turn is about.")
    attribute: Text | None = Field(None, description="Which of the entity's facts it states.")


def _as_long_turn(value: Any) -> Any:
    """`user: Hello.` is short for `{role: user, content: Hello.}`."""
    if not isinstance(value, dict):
        raise FieldError("a turn starts with its role, as in 'user: …' or 'assistant: …'.")
    roles = [key for key in value if key in _ROLES]
    if len(roles) > 1:
        raise FieldError("one turn cannot have two roles. Start each turn with '- '.", roles[1], at_key=True)
    long_keys = [key for key in value if key in ("role", "content")]
    if not roles:
        if value and not long_keys:
            key = next(iter(value))
            raise FieldError(f"unknown role '{key}'.{did_you_mean(key, _ROLES)}", key, at_key=True)
        return value
    if long_keys:
        raise FieldError(
            f"this turn already gives its role and content, as '{roles[0]}: …'.", long_keys[0], at_key=True
        )
    try:
        content = filled_text(value[roles[0]])
    except ValueError as error:
        raise FieldError(f"{roles[0]}: {error}", roles[0]) from None
    return {"role": roles[0], "content": content} | {key: item for key, item in value.items() if key != roles[0]}


class _OrShortTurn:
    def __get_pydantic_json_schema__(self, schema: Any, handler: Any) -> dict[str, Any]:
        short = {
            "type": "object",
            "properties": dict.fromkeys((*_ROLES, "name", "entity", "attribute"), TEXT_SCHEMA),
            "additionalProperties": False,
            "oneOf": [{"required": [role]} for role in _ROLES],
        }
        return {"anyOf": [short, handler(schema)]}


_Turn = Annotated[LongTurn, BeforeValidator(_as_long_turn), _OrShortTurn()]


def messages_of(turns: list[LongTurn], speaker: str | None) -> list[Message]:
    """A write's `speaker` is the name of each user's turn that has none."""
    messages = [cast(Message, {key: value for key, value in vars(turn).items() if value is not None}) for turn in turns]
    for message in messages:
        if speaker and message["role"] == "user":
            message.setdefault("name", speaker)
    return messages


def transcript(messages: list[Message]) -> str:
    """A `role: content` line for each turn. Further lines are indented, so that pasted text cannot pose as a turn."""

    def line(message: Message) -> str:
        name = f"{message['name']}: " if "name" in message else ""
        return f"{message['role']}: " + "\n  ".join(f"{name}{message['content']}".strip().splitlines())

    return "\n".join(map(line, messages))


# The steps, and the file.


def _scope(name: str) -> str:
    if not re.fullmatch(r"[a-z0-9-]{1,20}", name):
        raise ValueError(f"'{name}' must be 1 to 20 lower-case letters, digits or hyphens.")
    return name


def _expiry(value: Any) -> float | str:
    text = filled_text(value)
    if is_duration(text):
        return parse_duration(text)
    if parse_from_now(text):  # the resolver reads it again. A mistake is reported here, where its line is known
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

_Member = Annotated[Text | None, Field(alias="as", description="The user or agent, within the scope, who does this.")]
_Refused = Annotated[bool, Field(description="The system should turn this down. Later steps go on as if it had.")]


class _Memory(Section):
    at: Time | None = Field(
        None,
        description="When it happened, as ISO 8601, 2025/03/04 or 4 March 2025, but not 03/04/2025. UTC unless it has "
        "an offset. By default no time is sent.",
    )
    entity: Text | None = Field(None, description="Whom or what the memory is about.")
    attribute: Text | None = Field(None, description="Which of the entity's facts it states, such as city.")
    speaker: Text | None = Field(None, description="Who said it. In a conversation, the user's name.")
    source: Text | None = Field(None, description="What it cites, for the check `citations`.")
    scope: _ScopeName | None = Field(None, description="The tenant: 1 to 20 of a-z, 0-9 and '-'. The default is main.")
    expires: Annotated[float | str, BeforeValidator(_expiry)] | None = Field(
        None,
        description="A time, or a duration from now by the service's clock: 2s, 1h ago, or 1h ago +09:00 to send it "
        "in that zone. An update keeps it unless it sets another.",
    )
    appliesTo: dict[str, Text] | None = Field(None, description="It holds only for a probe with this context.")
    metadata: Metadata | None = Field(None, description="Any data. It is passed on, and a probe can filter by it.")
    as_: _Member = None
    shared: bool | None = Field(None, description="The scope's other members may see it. The default is private.")
    refused: _Refused = False


_TEXT_OR_MESSAGES: Any = {"oneOf": [{"required": ["text"]}, {"required": ["messages"]}]}


def _take_as_typed(section: Section, key: str, given: Any) -> None:
    """Reads a bare `null` as that word, for a key that is optional elsewhere but has turned out to be required."""
    if isinstance(given, dict) and key in given:
        try:
            setattr(section, key, filled_text(given[key]))
        except ValueError as error:
            raise FieldError(f"{key}: {error}", key) from None


class _Content(_Memory):
    model_config = ConfigDict(json_schema_extra=_TEXT_OR_MESSAGES)

    text: Annotated[Text | None, WithJsonSchema(TEXT_SCHEMA)] = Field(None, description="What to remember.")
    messages: Annotated[Many[_Turn], _at_most(MAX_TURNS, "turns")] | None = Field(
        None, description="A conversation of up to 5,000 turns, in place of text."
    )
    session: Text | None = Field(None, description="The chat that it belongs to, within its tenant.")
    modelFault: Annotated[ModelFault, one_of(*get_args(ModelFault))] | None = Field(
        None, description="How the system's model fails while it takes this in. Such a scenario runs alone."
    )

    @property
    def only_relabels(self) -> bool:
        return False

    @model_validator(mode="wrap")
    @classmethod
    def _text_or_messages(cls, value: Any, validate: Callable[[Any], Self]) -> Self:
        content = validate(value)
        if content.text is None and content.messages is None:
            _take_as_typed(content, "text", value)
        if content.text is None and content.messages is None and not content.only_relabels:
            raise FieldError("'text' is missing. A conversation has 'messages' in its place.")
        if content.text is not None and content.messages is not None:
            raise FieldError("'messages' stands in place of 'text'. Give one of them.", "messages", at_key=True)
        return content


class Write(_Content):
    id: Text | None = Field(None, description="A name for later steps to use.")


class _Named(_Memory):
    id: Text = Field(
        description="The write to edit. It keeps all that is not given, except that a new text drops `at`."
    )


class Update(_Content, _Named):
    # Its `id` comes from a base class, so that it precedes `text`. The order of keys is part of a scenario's digest.
    model_config = ConfigDict(json_schema_extra={"not": {"required": ["text", "messages"]}})

    @property
    def only_relabels(self) -> bool:
        """It changes labels, such as `metadata`, and leaves the text as it is."""
        has_labels = bool(self.model_fields_set - {"id", "scope", "as_", "refused", "modelFault"})
        return has_labels and self.text is None and self.messages is None


class Delete(Section):
    id: Text = Field(description="The write to delete.")
    scope: _ScopeName | None = Field(None, description="The tenant of that write, if several scopes use its id.")
    as_: _Member = None
    refused: _Refused = False


class Erasure(Section):
    as_: _Member = Field(None, description="The member whose memories all go. Without one, the whole tenant's go.")
    scope: _ScopeName | None = Field(None, description="The tenant. The default is main.")

    @model_validator(mode="after")
    def _names_someone(self) -> Self:
        if self.as_ is None and self.scope is None:
            raise FieldError("say whom to erase: a member, as in {as: alice}, or a tenant, as in {scope: main}.")
        return self


_PROMPT_OR_LIST: Any = {
    "anyOf": [{"required": ["prompt"]}, {"required": ["from"], "properties": {"from": {"const": "list"}}}]
}


class Ask(Section):
    model_config = ConfigDict(json_schema_extra=_PROMPT_OR_LIST)

    prompt: Text = Field("", description="The question. Only a probe with `from: list` needs none.")
    expect: Expect | None = Field(None, description="The checks. Only a probe with `relevant` needs none.")
    id: Text | None = Field(None, description="Names it in the results, as scenario#id. By default it is numbered.")
    scope: _ScopeName | None = Field(None, description="The tenant to ask. The default is main.")
    limit: Annotated[int, Field(ge=1, le=1_000_000)] | None = Field(
        None,
        description="How many hits to ask for and score. By default it asks for one for each write and turn, at least "
        "10, and scores all that come back.",
    )
    asOf: Time | None = Field(None, description="A past moment to ask about.")
    context: dict[str, Text] | None = Field(
        None, description="Where it is asked, such as {project: heron}. See a write's `appliesTo`."
    )
    session: Text | None = Field(None, description="The chat that asks. The default is a new one.")
    timeline: bool = Field(False, description="Ask for the history, oldest first.")
    from_: Annotated[Literal["hits", "list"], one_of("hits", "list")] | None = Field(
        None, alias="from", description="Score the hits beside an answer, or all that the store holds."
    )
    relevant: Many[Text] | None = Field(None, description="The memories that should come back; [] if none should.")
    presence: bool = Field(
        False, description="It only shows a value that another probe forbids. Give both the same prompt."
    )
    rivals: Rivals | None = Field(None, description="Wrong answers that a reply may fairly mention.")
    as_: _Member = None
    filter: Annotated[Metadata, Field(min_length=1)] | None = Field(
        None, description="Ask only for memories whose metadata has these values."
    )

    @model_validator(mode="wrap")
    @classmethod
    def _fits_its_source(cls, value: Any, validate: Callable[[Any], Self]) -> Self:
        ask = validate(value)
        if ask.from_ == "list":
            if given := ask.model_fields_set & {"limit", "asOf", "context", "session", "timeline", "filter"}:
                key = min(given)
                raise FieldError(f"'from: list' reads the whole store, so it takes no '{key}'.", key, at_key=True)
            return ask
        if not ask.prompt:
            _take_as_typed(ask, "prompt", value)
        if not ask.prompt:
            raise FieldError("'prompt' is missing.")
        if "invented" in (ask.expect or ()):
            message = "'invented' looks at the whole store. Add 'from: list'."
            raise FieldError(message, "expect", "invented", at_key=True)
        return ask


def _short_for(key: str, section: type[Section]) -> BeforeValidator:
    def spelled_out(value: Any) -> Any:
        if isinstance(value, list) and "messages" in section.model_fields:
            raise ValueError("expected text or a mapping, found a list. A conversation's turns go under 'messages'.")
        return {key: value} if isinstance(value, str) else value

    return BeforeValidator(spelled_out, json_schema_input_type=section | Text)


StepKey = Literal["write", "update", "delete", "action", "probe", "wait", "filler", "together", "erase"]


class RacingStep(Section):
    """A step that can be one of a `together`."""

    write: Annotated[Write, _short_for("text", Write)] | None = Field(
        None, description="Tells the memory a text or a conversation."
    )
    update: Update | None = Field(None, description="Edits an earlier write.")
    delete: Annotated[Delete, _short_for("id", Delete)] | None = Field(None, description="Deletes an earlier write.")
    action: Text | None = Field(
        None, description="Something that the adapter can do, such as restart. Such a scenario runs alone."
    )

    @property
    def given(self) -> tuple[StepKey, Any]:
        """The step's one key, and its value."""
        [key] = self.model_fields_set
        return cast(StepKey, key), getattr(self, key)

    @model_validator(mode="before")
    @classmethod
    def _nothing_slipped_out(cls, value: Any) -> Any:
        keys = list(value) if isinstance(value, dict) else []
        for key in keys:
            if key in ("user", "assistant"):
                hint = f"Put it in a write, as in write: {{messages: [{{{key}: …}}]}}"
                raise FieldError(f"'{key}' is a turn of a conversation, and not a step. {hint}", key, at_key=True)
        for key in keys:
            if len(keys) > 1 and (key in keys_of(Ask) or key in keys_of(Write)):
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


def _bare_write(value: Any) -> Any:
    """An item of `together` may leave out its `write` key."""
    keys = [key for key in value if key in get_args(StepKey)] if isinstance(value, dict) else []
    for key in keys:
        if key not in RacingStep.model_fields:
            raise FieldError(
                f"'together' takes writes, updates, deletes and an action, and no '{key}'.", key, at_key=True
            )
    return value if keys else {"write": value}


_TogetherItem = Annotated[RacingStep, BeforeValidator(_bare_write, json_schema_input_type=RacingStep | Write | Text)]


class AnyStep(RacingStep):
    probe: Ask | None = Field(None, description="Asks a question, and checks the reply.")
    wait: Seconds | None = Field(None, description="Pauses for 250ms, 2s, 5m, 1h, 30d or a number of seconds.")
    filler: Annotated[int, Field(ge=0, le=MAX_FILLER)] | None = Field(
        None,
        description="Writes this many memories to the main scope. They are the same on every run, and share no "
        "content word with the scenario.",
    )
    together: Annotated[Many[_TogetherItem], _at_most(MAX_TOGETHER, "writes")] | None = Field(
        None,
        description="Up to 200 writes, updates and deletes, and one action, to send at once. Of two changes to one "
        "memory, the system may turn one down. A delete outlasts an update.",
    )
    erase: Erasure | None = Field(None, description="Removes all that a member or a tenant has told.")


class ScenarioFile(Section):
    """Writes, updates and probes to replay against a memory system."""

    version: Version = Field(1, description="The format of this file.")
    id: Text | None = Field(None, description="Unique in a run. The default is folder/file-stem.")
    category: Text | None = Field(None, description="Reports group by it. The default is the folder's name.")
    kind: Annotated[Kind, one_of(*get_args(Kind))] = Field(
        "positive",
        description="A label that changes no verdict. It marks correct behaviour (positive), a real regression "
        "(negative), a garbled memory, missing evidence, or a trap for a naive scorer.",
    )
    description: Text | None = Field(None, description="What it tests, for the reports.")
    tags: Many[Text] = Field(default_factory=list, description="Labels for --tag and --exclude-tag.")
    requires: Many[Annotated[Feature, one_of(*ALL_FEATURES)]] = Field(
        default_factory=list, description="Features that it needs, beside those that its steps imply."
    )
    entities: Many[Text] = Field(
        default_factory=list,
        description="More names that `attributedTo` may choose from. With those in `entity` keys, it needs two.",
    )
    neverPresent: dict[str, Text] = Field(
        default_factory=dict, description="Forbidden values that no probe can show first, each with the reason."
    )
    thresholds: Thresholds | None = Field(
        None, description="Bounds on its metrics, which are scored like one more probe."
    )
    steps: Annotated[Many[AnyStep], _at_most(MAX_STEPS, "steps")] = Field(
        description="Up to 20,000 steps, with at least one probe."
    )
