"""Parses and fills in the placeholders of an adapter file: `${VARIABLE}` and `{{name}}`.

A template is parsed once, so nothing that fills it is ever read as a template.
"""

import hashlib
import json
import os
import re
import time
from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import dataclass, replace
from datetime import datetime
from itertools import combinations
from typing import Any
from urllib.parse import quote, unquote, urlencode

from harness.contract.errors import did_you_mean
from harness.parsing.key_types import FieldError
from harness.parsing.yaml_documents import Trail
from harness.text.display import as_text
from harness.transport.failure import Failure
from harness.transport.secrets import Secrets, is_credential, without_credentials
from harness.transport.service_clock import iso_time
from harness.transport.wire import NOTHING

VARIABLE = r"\$(?P<escaped>\$)?\{(?P<variable>[A-Za-z_][A-Za-z0-9_]*)(?::-(?P<fallback>[^}]*))?\}"
CHAT_FIELDS = ("messages", "session")

_CHAT_API_KEYS = ("role", "content", "name")
_TIMES = ("at", "asOf", "expires")
_MAPPINGS = ("metadata", "appliesTo", "context", "filter")
_OPTIONAL_FIELDS = frozenset({"entity", "attribute", "speaker", "source", "timeline", "actor", *_TIMES, *_MAPPINGS})
_CONTENT = frozenset({"text", "utterance", "prompt", "limit", "shared", "version", "op", "requestId"})

_PLACEHOLDER = re.compile(VARIABLE + r"|\{\{\s*(?P<name>[A-Za-z_][\w.-]*)\s*(?:\|(?P<filters>[^{}]*))?\}\}")
# Nobody escapes a letter or a digit, so a value with `%41` or a lone `%` in it is not percent-encoded.
_PERCENT_ENCODED = re.compile(r"(?=.*%)([^%?#\s]|%(?!3[0-9]|[46][1-9A-F]|[57][0-9A]|[01].)[0-9A-F]{2})+", re.IGNORECASE)
_INDEXED = re.compile(r"\{\{\s*(?P<name>[A-Za-z_][\w-]*)[\w.-]*\[[^{}]*\}\}")
_FOR_EACH_ID = " With 'each: remoteIds', the request is sent once for each id, as {{remoteId}}."
# What APIs often call a field. The closest spelling would be a wrong guess for these.
_USUAL_NAMES = {
    **dict.fromkeys(("question", "query", "q"), "prompt"),
    **dict.fromkeys(("user", "userId", "user_id", "tenant"), "namespace"),
    **dict.fromkeys(("k", "topK", "top_k"), "limit"),
    **dict.fromkeys(("member", "agent", "as"), "actor"),
    "content": "text",
}
_FILTERS: dict[str, Callable[[Any], Any]] = {
    "orNow": lambda time: time,  # `value_in` has put the present in the place of an absent time
    "epoch": lambda time: int(datetime.fromisoformat(time).timestamp()),
    "json": lambda value: json.dumps(value, ensure_ascii=False),
    "key": lambda mapping: _only_pair(mapping)[0],
    "value": lambda mapping: _only_pair(mapping)[1],
    "tag": lambda conditions: _tag(conditions.items()),
    "tags": lambda context: [
        _tag(pairs) for size in range(1, len(context) + 1) for pairs in combinations(context.items(), size)
    ],
}


class Variables:
    """Looks variables up, and keeps track of the secrets that it gave out and of the names that were not set."""

    def __init__(self, secrets: Secrets) -> None:
        self.secrets = secrets
        self.unset: list[str] = []
        self.used: dict[str, str] = {}  # for the fingerprint. Keys, limits and hosts change no verdict, so are left out

    def value_of(self, found: re.Match[str], *, is_secret: bool = True) -> str:
        if found["escaped"]:
            return found[0][1:]
        name = found["variable"]
        # CI systems hand over a secret that does not exist as an empty one.
        value = os.environ.get(name, "")
        if value.strip():
            is_key = is_credential(name, any_key_counts=True)
            if is_secret or is_key:
                self.secrets.add(name, value)
            if is_secret and not is_key:
                self.used[name] = without_credentials(value) if "://" in value else value
            return value
        if found["fallback"] is not None:
            self.secrets.add_setting(name, found["fallback"])
            return found["fallback"]
        if name not in self.unset:
            self.unset.append(name)
        return name

    def are_set_in(self, text: str) -> bool:
        """Ask this after the text has been expanded or parsed."""
        return not any(found["variable"] in self.unset for found in re.finditer(VARIABLE, text))

    def expand(self, text: str, *, is_secret: bool = True) -> str:
        return re.sub(VARIABLE, lambda found: self.value_of(found, is_secret=is_secret), text)

    def expand_url(self, url: str) -> str:
        """A variable in the credentials, the path or the query is a secret, and stays text there."""
        done, end = "", 0
        for found in re.finditer(VARIABLE, url):
            done, end = done + url[end : found.start()], found.end()
            done += self._in_url(found, done, re.sub(VARIABLE, "x", url[end:]))
        return done + url[end:]

    def _in_url(self, found: re.Match[str], before: str, after: str) -> str:
        name, value = found["variable"], self.value_of(found, is_secret="?" in before)
        if found["escaped"] or not os.environ.get(name, "").strip():
            return value
        value, (_, has_scheme, place) = value.strip(), before.partition("://")
        if "?" in before:
            safe = "=&+" if before.endswith(("?", "&")) else ""  # it may hold whole parameters
        elif "/" in place:
            safe = "/:@!$&'()*+,;="
        elif has_scheme and re.match("[^/?#]*@", after):
            safe = "" if ":" in place or after.startswith(":") else ":"  # it may hold `user:password`
        else:
            return value
        is_encoded = _is_percent_encoded(value, safe + ("" if "?" in before else "&"))
        if "/" in place or "?" in before:
            self.secrets.add_from_path(name, unquote(value) if is_encoded else value)
        return value if is_encoded else quote(value, safe=safe, errors="surrogateescape")


@dataclass(frozen=True, slots=True)
class Scope:
    """The values that fill the templates of one request."""

    values: dict[str, Any]
    is_destructive: bool = False  # a request that removes things may lose no key: it could be its filter
    now: Callable[[], float] = time.time


@dataclass(frozen=True)
class TemplateSlot:
    """One `{{name|filter}}` in a template."""

    name: str
    trail: tuple[str, ...]  # the name, split at its dots
    field: str  # the name less any `previous.` before it and any key after it
    filters: tuple[str, ...]
    default: str | None
    is_of_page: bool = False  # it says which page is wanted, and may be absent for the first

    @property
    def is_optional(self) -> bool:
        return self.is_of_page or self.field in _OPTIONAL_FIELDS

    @property
    def identifies(self) -> bool:
        """Whether it stands for a namespace, an id or a saved value."""
        return not self.is_optional and self.field not in _CONTENT

    def may_be_left_out(self, scope: Scope) -> bool:
        """A removal may lose no key but `actor`. A delete still names its memory, and a member's erasure has one."""
        return self.is_of_page or self.field == "actor" or (self.is_optional and not scope.is_destructive)

    def value_in(self, scope: Scope) -> Any:
        value: Any = scope.values
        for key in self.trail:
            value = value.get(key) if isinstance(value, dict) else None
        if (self.identifies or (self.field == "actor" and value is not None)) and names_nothing(value):
            state = "absent" if value is None else json.dumps(value)
            raise Failure("unsafe", f"not sent, because {{{{{self.name}}}}} is {state}")
        if value is None and "orNow" in self.filters:
            value = iso_time(scope.now())
        if value is None:
            return NOTHING if self.default is None else self.default
        for name in self.filters:
            value = _FILTERS[name](value)
        return value


@dataclass(frozen=True, slots=True)
class Template:
    parts: tuple[str | TemplateSlot, ...]
    has_empty_variable: bool

    @property
    def slots(self) -> list[TemplateSlot]:
        return [part for part in self.parts if isinstance(part, TemplateSlot)]

    def fill(self, scope: Scope) -> Any:
        """The value, of its own type if it stands alone; or NOTHING, if its key is to be dropped."""
        values = [part if isinstance(part, str) else part.value_in(scope) for part in self.parts]
        if NOTHING in values:
            if not all(slot.may_be_left_out(scope) for slot in self.slots):
                raise self._absent(self.parts[values.index(NOTHING)])
            return NOTHING
        if len(values) == 1:
            return values[0]
        return "".join(map(as_text, values)) if values or not self.has_empty_variable else NOTHING

    def fill_path(self, scope: Scope) -> str:
        pieces = []
        for part in self.parts:
            if isinstance(part, str):
                pieces.append(part)
            elif (value := part.value_in(scope)) is NOTHING or names_nothing(value):
                raise self._absent(part)
            else:
                pieces.append(quote(as_text(value), safe=""))
        return "".join(pieces)

    @staticmethod
    def _absent(part: str | TemplateSlot) -> Failure:
        name = part.name if isinstance(part, TemplateSlot) else part
        hint = f"Write {{{{{name}|default:…}}}}, or use 'when'"
        return Failure("unsafe", f"not sent, because this step has no {name} and it cannot be left out here. {hint}")


@dataclass(frozen=True)
class TemplateParser:
    """Parses the values of an adapter file. It raises FieldError, with the `trail` of the value that is wrong."""

    variables: Variables
    names: Collection[str] = ()  # what a template may name
    of_page: Collection[str] = ()  # further names, which say which page is wanted

    def data(self, value: Any, trail: Trail, *, in_path: bool = False) -> Any:
        """JSON data with a template in place of each text."""
        if isinstance(value, dict):
            for key in value:
                if "{{" in key:
                    message = "a key cannot be filled in: text never becomes structure."
                    raise FieldError(message, *trail, key, at_key=True)
            return {key: self.data(item, (*trail, key)) for key, item in value.items()}
        if isinstance(value, list):
            return [self.data(item, (*trail, index)) for index, item in enumerate(value)]
        if type(value) is int and re.search("password|secret|key", str(trail[-1]), re.IGNORECASE):
            self._find_secrets(Template((str(value),), has_empty_variable=False), trail)
        if not isinstance(value, str):
            return value
        try:
            template = self.parse(value, in_path=in_path)
        except ValueError as error:
            raise FieldError(str(error), *trail) from None
        if self.variables.are_set_in(value):
            self._find_secrets(template, trail)
        return template

    def parse(self, text: str, *, in_path: bool = False) -> Template:
        """Raises ValueError, since it does not know where in the file the text is."""
        if (indexed := _INDEXED.search(text)) and indexed["name"] in self.names:
            hint = _FOR_EACH_ID if indexed["name"] == "remoteIds" else " Pick the item where you 'save' the value."
            raise ValueError(f"{indexed[0]}: a template cannot pick an item of a list.{hint}")
        parts: list[str | TemplateSlot] = []
        has_empty_variable, end = False, 0
        for found in _PLACEHOLDER.finditer(text):
            parts.append(text[end : found.start()])
            end = found.end()
            if found["name"]:
                parts.append(self._slot(found["name"], found["filters"] or ""))
            else:
                value = self.variables.value_of(found)
                has_empty_variable |= not value
                if in_path and names_nothing(value):
                    raise ValueError(f"${{{found['variable']}}} must name something, or the path would be another one.")
                parts.append(quote(value, safe="", errors="surrogateescape") if in_path else value)
        parts.append(text[end:])
        return Template(tuple(part for part in parts if part != ""), has_empty_variable)

    def _slot(self, name: str, filters: str) -> TemplateSlot:
        trail, names = tuple(name.split(".")), [*self.names, *self.of_page]
        depth = 2 if trail[0] == "previous" else 1
        known, field = ".".join(trail[:depth]), trail[:depth][-1]
        if known not in names:
            raise ValueError(f"{{{{{name}}}}} is neither a field of this request nor saved.{_instead_of(known, names)}")

        before, has_default, default = filters.partition("default:")
        chain = tuple(filter(None, map(str.strip, before.split("|"))))
        slot = TemplateSlot(name, trail, field, chain, default if has_default else None, known in self.of_page)
        has_key = len(trail) > depth
        for position, step in enumerate(chain):
            if step not in _FILTERS:
                raise ValueError(f"unknown filter '{step}'.{did_you_mean(step, [*_FILTERS, 'default:'])}")
            if step in ("orNow", "epoch") and (field not in _TIMES or chain[:position] not in ((), ("orNow",))):
                raise ValueError(f"'{step}' comes straight after a time: {', '.join(_TIMES)}.")
            if step in ("tag", "tags") and (field not in ("appliesTo", "context") or has_key or position):
                raise ValueError(f"'{step}' comes straight after appliesTo or context.")
            if step in ("key", "value") and (name not in _MAPPINGS or position):
                raise ValueError(f"'{step}' comes straight after one of {', '.join(_MAPPINGS)}.")
        if has_key and field not in _MAPPINGS and not (slot.identifies or slot.is_of_page):
            raise ValueError(f"{{{{{name}}}}}: '{field}' has no keys.")
        if has_default and slot.identifies:
            raise ValueError(f"{{{{{name}}}}} can have no default: a request without it must not be sent.")
        return slot

    def _find_secrets(self, template: Template, trail: Trail) -> None:
        """A key may be written into the file, or come from a variable that is not named like one."""
        self.variables.secrets.add_written(
            next(part for part in reversed(trail) if isinstance(part, str)),
            "".join(part if isinstance(part, str) else " " for part in template.parts),
            is_whole=not (template.slots or template.has_empty_variable),
            any_key_counts=not {"headers", "query", "env"}.isdisjoint(trail),  # in a body, `key` names a memory
        )

    def headers(self, headers: dict[str, str], trail: Trail) -> dict[str, Template]:
        for name, value in headers.items():
            if "\xa0" in value:
                raise FieldError(f"the header {name} has a no-break space. Use a plain one.", *trail, name)
            if not re.fullmatch(r"[A-Za-z0-9!#$%&'*+.^_`|~-]+", name):
                raise FieldError(f"'{name}' is not a valid header name.", *trail, name, at_key=True)
        return {name.lower(): template for name, template in self.data(headers, trail).items()}


def fill(value: Any, scope: Scope) -> Any:
    """JSON data with its templates filled in. An absent value drops its key, and so does a mapping that lost all."""
    if isinstance(value, Template):
        return value.fill(scope)
    if isinstance(value, dict) and value:
        return {key: filled for key, item in value.items() if (filled := fill(item, scope)) is not NOTHING} or NOTHING
    if isinstance(value, list):
        return [filled for item in value for filled in _items_for(item, scope) if filled is not NOTHING]
    return value


def fill_headers(headers: dict[str, Template], scope: Scope) -> dict[str, str]:
    filled = {}
    for name, template in headers.items():
        # `Bearer ${KEY:-}` without a key is no header at all.
        is_blank = template.has_empty_variable and not template.slots
        if not is_blank and (value := template.fill(scope)) is not NOTHING:
            filled[name] = as_text(value).strip()
            if re.search(r"[\x00-\x08\x0a-\x1f\x7f]", filled[name]):
                message = f"not sent, because the header {name} would hold a line break or a control code"
                raise Failure("unsafe", message)
    return filled


def parts_in(value: Any) -> Iterator[Any]:
    """Each plain value, piece of text and slot in JSON data that has templates."""
    if isinstance(value, Template):
        yield from value.parts
    elif isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from parts_in(item)
    else:
        yield value


def names_in(value: Any) -> set[str]:
    """The fields and saved values that the templates in JSON data name."""
    return {part.trail[0] for part in parts_in(value) if isinstance(part, TemplateSlot)}


def names_nothing(value: Any) -> bool:
    """Whether the value is useless as an id. In a path or a filter, it would widen the request."""
    if isinstance(value, list):
        return not value or any(map(names_nothing, value))
    return value.strip() in ("", ".", "..") if isinstance(value, str) else value is None or value == {}


def derived_fields(fields: dict[str, Any]) -> dict[str, Any]:
    """What templates have beside a step's own fields."""
    if "prompt" in fields:
        return {"session": session_of(fields), "messages": [{"role": "user", "content": fields["prompt"]}]}
    if "text" not in fields:
        return {}
    # Few APIs have a field for the speaker, and without one a first-person memory would lose its subject.
    has_prefix = "speaker" in fields and "messages" not in fields
    utterance = f"{fields['speaker']}: {fields['text']}" if has_prefix else fields["text"]
    turns = fields.get("messages") or [{"role": "user", "content": utterance}]
    messages = [{key: turn[key] for key in _CHAT_API_KEYS if key in turn} for turn in turns]
    is_shared = fields.get("shared", True)  # what no member wrote is the whole tenant's
    return {"utterance": utterance, "messages": messages, "session": session_of(fields), "shared": is_shared}


def session_of(fields: dict[str, Any]) -> str:
    """The name of the step's chat. A memory or a probe that names none is a chat of its own."""
    if "session" in fields:
        return str(fields["session"])
    return "chat-" + hashlib.sha256(str(fields.get("id") or fields["requestId"]).encode()).hexdigest()[:12]


def _is_percent_encoded(value: str, safe: str) -> bool:
    """Whether its owner has escaped it for a URL already. `safe` holds what may stand unescaped in its place."""
    is_escaped = _PERCENT_ENCODED.fullmatch(value) and "\ufffd" not in unquote(value)
    return bool(is_escaped) and all(char in safe for char in "/&" if char in value)


def _instead_of(name: str, names: Collection[str]) -> str:
    if name == "remoteId" and "remoteIds" in names:
        return _FOR_EACH_ID
    usual = _USUAL_NAMES.get(name)
    return did_you_mean(usual if usual and usual in names else name, names)


def _items_for(item: Any, scope: Scope) -> list[Any]:
    """In a list, `{{messages}}` stands for its turns, and an item with `{{filter|key}}` is repeated for each key."""
    if name := _mapping_in(item):
        pairs = scope.values.get(name, {}).items()
        return [fill(item, replace(scope, values=scope.values | {name: {key: value}})) for key, value in pairs]
    filled = fill(item, scope)
    is_turns = isinstance(item, Template) and isinstance(filled, list) and item.slots[0].field == "messages"
    return filled if is_turns else [filled]


def _mapping_in(item: Any) -> str | None:
    """The mapping whose key or value an item names. A list inside the item repeats its own items."""
    if isinstance(item, dict):
        return next(filter(None, map(_mapping_in, item.values())), None)
    slots = item.slots if isinstance(item, Template) else []
    return next((slot.name for slot in slots if slot.filters[:1] in (("key",), ("value",))), None)


def _only_pair(mapping: dict[str, Any]) -> tuple[str, Any]:
    if len(mapping) != 1:
        raise Failure("unsafe", "not sent, because '|key' and '|value' take several keys only in an item of a list")
    return next(iter(mapping.items()))


def _tag(pairs: Iterable[tuple[str, str]]) -> str:
    """One text for all of a memory's conditions, since few systems can ask for "every tag is among these"."""
    return urlencode(sorted(pairs))
