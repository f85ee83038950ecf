"""A write's `messages`: how a file spells a turn, and the transcript that every adapter can play."""

from typing import Annotated, Any, cast, get_args

from pydantic import BeforeValidator, Field

from harness.core.errors import did_you_mean
from harness.core.protocol import Message, Role
from harness.parsing.fields import TEXT_SCHEMA, FieldError, Section, Text, filled_text, one_of

_ROLES: tuple[str, ...] = get_args(Role)


class LongTurn(Section):
    role: Annotated[Role, one_of(*_ROLES)]
    content: Text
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
    if not roles:
        for key in () if value.keys() & {"role", "content"} else value:
            raise FieldError(f"unknown role '{key}'.{did_you_mean(key, _ROLES)}", key, at_key=True)
        return value
    for key in value.keys() & {"role", "content"}:
        raise FieldError(f"this turn already gives its role and content, as '{roles[0]}: …'.", key, at_key=True)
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


Turn = Annotated[LongTurn, BeforeValidator(_as_long_turn), _OrShortTurn()]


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
