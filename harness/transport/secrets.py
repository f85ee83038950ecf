"""Knows a run's secrets, and hides them by value wherever a service echoes them."""

import base64
import hashlib
import html
import json
import os
import re
import threading
from collections import deque
from collections.abc import Callable, Iterator
from functools import cached_property
from typing import Any, TypeVar, cast
from urllib.parse import unquote

_Data = TypeVar("_Data")

# Anything shorter would turn up inside ordinary text by chance, so it is hidden only as a word of its own.
SHORTEST_SECRET = 8
# Not even as a word can `test` or `1` be told from ordinary text. `k9x2` and `sesame` can.
_SHORT_SECRET = re.compile(r".{6,}|(?=.*[0-9])(?=.*[A-Za-z]).{4,}", re.DOTALL)
_WORD_START = r"(?:(?<![^\W_])|(?<=\\[nrt])|(?<=%[0-9A-F]{2}))"
_LONGEST_WORD = 11  # in a path, lower-case letters up to this length are taken for an ordinary word
_SHORTEST_REST = 6  # of a secret that was cut off, this many characters or more are hidden
# Each secret costs time on every reply, so those of removed namespaces are forgotten in the end.
_RETIRED_KEPT = 100
# How much of a reply is searched for credentials.
_DEEPEST, _LONGEST_LIST, _LONGEST_ADDRESS = 5, 20, 8000

# A service may echo only the part that matters: the token after its scheme, or the password in an address.
_INNER = re.compile(r"^(?:basic|bearer|token|(?:api-?)?key) +(\S+)$|://[^/@:]*:([^/]+)@", re.IGNORECASE)
# As in the query of an address, or in a connection string.
_SETTING = re.compile(r"(?<=[?&;])([\w-]{1,60})=([^&;#\s]+)")
_RANDOM = re.compile(r"(?=.*[0-9])(?=.*[A-Za-z])[\w+=-][\w+=./-]{19,}", re.ASCII)
_MIXED = re.compile(r"(?<![\w+./-])(?=[\w+./-]*[0-9])(?=[\w+./-]*[A-Za-z])[\w+./-]{8,}")
_KEY_ANYWHERE = re.compile(r"key|token|secret|passw|_pwd", re.IGNORECASE)
_PLACEHOLDER = re.compile(r"\[secret:([^\]]+)\]")
_WORD = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+")
_SECRET_WORD = re.compile(
    r"\w*(token|secret|password|passwd|passphrase|apikey)s?|pass|credentials?|auth|authorization|cookie|jwt|bearer"
    r"|sig|signature|pat|dsn"
)
_FILLER_WORDS = {"value", "base", "b", "prod", "production", "staging", "dev", "test", "old", "new", "json"}
_NOT_SECRET = {"page", "next", "continuation", "cursor", "public", "idempotency", "partition", "sort", "cache", "max"}
_BASE64 = "[A-Za-z0-9+/_-]"
_URL_SAFE = {"+": "-", "/": "_"}


class _Spellings:
    """Finds one value in a text, however it was escaped or encoded on its way there."""

    def __init__(self, value: str, after: str = "") -> None:
        """With `after`, the value is found only where it follows that text."""
        self._value, self._after = value, after
        raw = value.encode(errors="surrogateescape")
        self._hex = raw.hex()
        self._in_base64 = [_base64_core(raw, offset) for offset in range(3)]
        # The longest piece of each form that no encoder would escape.
        self._is_word = bool(after) or len(value) < SHORTEST_SECRET
        forms = (value,) if self._is_word else (value, self._hex, *self._in_base64)
        self._clues = [max(re.split("[^A-Za-z0-9]", form), key=len).lower() for form in forms]

    def may_be_in(self, lowered_text: str) -> bool:
        """A quick test that spares nearly every text the slow `pattern`."""
        return any(map(lowered_text.__contains__, self._clues))

    def replace(self, text: str, placeholder: str) -> str:
        return self.pattern.sub(lambda _: placeholder, text)

    def is_in(self, text: str) -> bool:
        """Whether hiding the value could change how a check on this text ends. Checks ignore case and word endings."""
        return bool(self.pattern.search(text) or re.search(_WORD_START + re.escape(self._value), text, re.IGNORECASE))

    @cached_property
    def pattern(self) -> re.Pattern[str]:
        # Each character is matched on its own, since no two encoders agree on which of them to escape.
        forms = ["".join(map(_any_escape, self._value)), self._hex]
        if self._is_word:
            start = f"(?<={re.escape(self._after)})" if self._after else _WORD_START
            return re.compile(rf"{start}{forms[0]}(?![^\W_])")
        for offset, core in enumerate(self._in_base64):
            letters = "".join(f"(?:{_any_escape(it)}|{_URL_SAFE[it]})" if it in _URL_SAFE else it for it in core)
            # The character at each end holds some of the value's bits, and some of its neighbour's.
            forms.append(f"{_BASE64 + '?' if offset else ''}{letters}{_BASE64}?")
        return re.compile("|".join(forms), re.IGNORECASE)


class Secrets:
    """Secrets come from the adapter's settings, from the environment, and from the service itself during the run."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._by_name: dict[str, str] = {}  # those that a later process can look up again
        self._ambient: set[str] = set()  # values that may be ordinary text, such as DB_PASSWORD=postgres
        self._public: set[str] = set()  # those of them that turned out to be no secret
        self._issued: dict[str, list[str]] = {}  # by namespace
        self._retired: deque[str] = deque()
        # By value, longest first. It is replaced and never changed, so that reading it needs no lock.
        self._known: dict[str, tuple[str, _Spellings]] = {}
        self.add_from_environment()

    def __bool__(self) -> bool:
        return bool(self._known)

    def add(self, name: str, value: str) -> None:
        """Adds a value that the adapter's settings give as a secret. A short one has to be named like a key."""
        for part_name, part in _parts(name, value):
            if len(part) >= SHORTEST_SECRET:
                self._by_name[part_name] = part
                self._ambient.discard(part)
                self._learn(part_name, part)
            elif part_name != name or _is_key(name, part):
                self._add_ambient(part_name, part)

    def add_setting(self, name: str, value: str, *, any_key_counts: bool = True) -> None:
        """Adds the value of a variable or of an adapter file's key, if it is named like a key, or a key inside it."""
        is_key = _is_key(name, value, any_key_counts)
        parts = _parts(name, value) if is_key or "@" in value or "=" in value else []
        # `Bearer test` is hidden whole, because `test` alone cannot be.
        has_token = any(part_name != name for part_name, _ in parts) and not re.search("[@=]", value.rstrip("="))
        for part_name, part in parts:
            if part_name != name or (is_key and not has_token):
                self._add_ambient(part_name, part)

    def add_written(self, name: str, text: str, *, is_whole: bool, any_key_counts: bool) -> None:
        """Adds the keys in a value of an adapter file.

        Without `is_whole`, the text is only the fixed part of a template, such as the `Bearer` in `Bearer {{token}}`.
        """
        self.add_setting(name if is_whole else "text", text, any_key_counts=any_key_counts)
        if is_credential(name, any_key_counts=any_key_counts):
            for word in _MIXED.findall(text):  # as in a cookie, or after a scheme of the service's own
                if word == text or not any(word in known and " " not in known for known in self._known):
                    self._add_ambient(f"{name}-part", word)
                if looks_random(word):  # it is no ordinary text, so it stays a secret even if a scenario has it
                    self._ambient.discard(word)

    def add_from_path(self, name: str, value: str) -> None:
        """Adds a part of a URL's path, such as a web hook's. A word such as `staging` is hidden only in a path."""
        is_word = value.isalpha() and value.islower() and len(value) <= _LONGEST_WORD
        for part_name, part in _parts(name, value):
            self._add_ambient(part_name, part, after="/" if is_word else "")

    def add_from_environment(self) -> None:
        """Adds the keys in the environment. A library that reads its own key there may quote it in an exception."""
        for name, value in os.environ.copy().items():
            self.add_setting(name, value)

    def add_issued(self, namespace: str, name: str, value: object) -> None:
        """Adds a credential that the service handed out for this namespace."""
        for part_name, part in _parts(name, value) if isinstance(value, str) and value != namespace else ():
            if part not in self._known and (len(part) >= SHORTEST_SECRET or part not in self._public):
                self._issued.setdefault(namespace, []).append(part)
                self._learn(part_name, part)

    def add_from_reply(self, namespace: str, data: object) -> None:
        """Adds every field of a reply that is named like a credential, whether the adapter saves it or not."""
        for name, value in _credentials_in(data):
            self.add_issued(namespace, name, value)

    def retire(self, namespace: str) -> None:
        """Notes that the namespace is gone, so its credentials may be forgotten."""
        with self._lock:
            self._retired.extend(self._issued.pop(namespace, ()))
            while len(self._retired) > _RETIRED_KEPT:
                self._forget(self._retired.popleft())

    def hide(self, text: str) -> str:
        lowered = text.lower()
        for name, spellings in self._known.values():
            if spellings.may_be_in(lowered):
                text = spellings.replace(text, f"[secret:{name}]")
        return text

    def places_in(self, text: str) -> Iterator[tuple[int, int, str]]:
        """Where each secret starts and ends in the text, with its placeholder."""
        lowered = text.lower()
        for name, spellings in self._known.values():
            for found in spellings.pattern.finditer(text) if spellings.may_be_in(lowered) else ():
                yield *found.span(), f"[secret:{name}]"

    def cut_places_in(self, text: str) -> Iterator[tuple[int, int, str]]:
        """Like `places_in`, for the rest of a secret that the text's start or end has cut."""
        for value, (name, _) in self._known.items():
            for size in range(_SHORTEST_REST, min(len(value) - 1, len(text)) + 1):
                if text.endswith(value[:size]) or (size == len(text) and text in value):
                    yield len(text) - size, len(text), f"[secret:{name}]"
                elif text.startswith(value[-size:]):
                    yield 0, size, f"[secret:{name}]"

    def hide_address(self, address: str) -> str:
        """Two services may differ only in what is hidden, so a digest is added for `is_same_address`."""
        hidden = self.hide(address)
        return address if hidden == address else f"{hidden}#{_digest_of(address)}"

    def hide_in(self, data: _Data) -> _Data:
        return cast(_Data, map_text(data, self.hide)) if self._known else data

    def reveal_in(self, data: Any) -> Any:
        """Undoes `hide_in`, as far as the secrets came from the settings or the environment."""
        return map_text(data, lambda text: _PLACEHOLDER.sub(lambda it: self._by_name.get(it[1], it[0]), text))

    def name_of_one_in(self, scenario_text: str) -> str | None:
        """Names a secret that the adapter uses, if a scenario's text holds one.

        A value that may be ordinary text stops being a secret if a scenario has it. Hiding it would cost a verdict that
        has nothing to do with it.
        """
        lowered = scenario_text.lower()
        for value, (name, spellings) in self._known.items():
            if spellings.may_be_in(lowered) and spellings.is_in(scenario_text):
                if value not in self._ambient and len(value) >= SHORTEST_SECRET:
                    return name
                with self._lock:
                    self._public.add(value)
                    self._forget(value)
        return None

    def _add_ambient(self, name: str, value: str, after: str = "") -> None:
        if value not in self._known and value not in self._public:
            self._by_name[name] = value
            self._ambient.add(value)
            self._learn(name, value, after)

    def _learn(self, name: str, value: str, after: str = "") -> None:
        with self._lock:
            known = self._known | {value: (name, _Spellings(value, after))}
            self._known = dict(sorted(known.items(), key=lambda item: -len(item[0])))

    def _forget(self, value: str) -> None:
        self._known = {other: entry for other, entry in self._known.items() if other != value}


def is_credential(name: str, *, any_key_counts: bool = False) -> bool:
    """Whether a field, header or variable is named like a credential.

    With `any_key_counts`, so is any name that ends in `key`. That suits a header, but in a body it is often an id.
    """
    words = [word for word in map(str.lower, _WORD.findall(name[-200:])) if word not in _FILLER_WORDS]
    if not words or (words[-1].endswith(("key", "keys", "token", "tokens")) and _NOT_SECRET.intersection(words)):
        return False
    if words[-1] in ("key", "keys"):
        return any_key_counts or bool({"api", "access", "secret", "private", "auth", "tenant"}.intersection(words))
    return bool(_SECRET_WORD.fullmatch(words[-1])) or (words[-1] == "pwd" and len(words) > 1)  # PWD is a folder


def looks_random(text: str) -> bool:
    return bool(_RANDOM.fullmatch(text))


def is_same_address(then: str, now: str) -> bool:
    """Whether two results of `hide_address` name one service. An earlier release added no digest, and hid less."""
    return _digest_of(then) == _digest_of(now) or then == now.partition("#")[0]


def without_credentials(address: str) -> str:
    """An address that is safe to show. It may be mistyped, so all that could be a password or a query is removed."""
    return re.sub(r"^([A-Za-z]+:?//+)?.*@", r"\1", address, flags=re.DOTALL).partition("?")[0]


def is_hidden(data: object) -> bool:
    """Whether plain data has a secret's placeholder in it."""
    return bool(_PLACEHOLDER.search(repr(data)))


def map_text(data: Any, change: Callable[[str], str]) -> Any:
    """A copy of JSON data with `change` applied to every text, keys included."""
    if isinstance(data, str):
        return change(data)
    if isinstance(data, list):
        return [map_text(item, change) for item in data]
    if isinstance(data, dict):
        return {change(key): map_text(item, change) for key, item in data.items()}
    return data


def _digest_of(address: str) -> str:
    return address.partition("#")[2] or hashlib.sha256(address.encode(errors="replace")).hexdigest()[:8]


def _is_key(name: str, value: str, any_key_counts: bool = True) -> bool:
    """A name such as API_KEY_BACKUP or KEY_PREFIX may or may not be a key's. It counts if its value looks random."""
    is_named = is_credential(name, any_key_counts=any_key_counts)
    return is_named or bool(_KEY_ANYWHERE.search(name) and looks_random(value))


def _credentials_in(data: object, under: str | None = None, depth: int = 0) -> Iterator[tuple[str, str]]:
    """`under` names a credential that is a list or an object. In an object, only what looks random is the secret."""
    if isinstance(data, str):
        yield from [(under, data)] if under else _settings_in(data[:_LONGEST_ADDRESS])
    elif type(data) is list and depth < _DEEPEST:
        for item in data[:_LONGEST_LIST]:
            yield from _credentials_in(item, under, depth + 1)
    elif type(data) is dict and depth < _DEEPEST:
        for key, value in data.items():
            inherited = None if isinstance(value, str) and not _RANDOM.fullmatch(value) else under
            name = key if isinstance(key, str) and is_credential(key) else inherited
            yield from _credentials_in(value, name, depth + 1)


def _settings_in(text: str) -> list[tuple[str, str]]:
    return [(key, unquote(value)) for key, value in _SETTING.findall(text) if is_credential(key, any_key_counts=True)]


def _parts(name: str, value: str) -> list[tuple[str, str]]:
    """The value and the secrets inside it, each with a name, as far as they are long enough to hide."""
    parts = [(name, value := value.strip())]
    if inner := _INNER.search(value):
        parts.append((f"{name}-part", unquote(inner[1] or inner[2])))
    parts += [(f"{name}-{key}", part) for key, part in _settings_in(value)]
    # What an adapter prints is filtered line by line, and a private key has many.
    parts += [(f"{name}-line", line) for line in value.splitlines() if line != value and looks_random(line)]
    return [(part_name, part) for part_name, part in parts if len(part) >= SHORTEST_SECRET or _is_short_secret(part)]


def _is_short_secret(value: str) -> bool:
    """A value such as `secret` or `password` does not count. Hiding it would garble ordinary text and placeholders."""
    return bool(_SHORT_SECRET.fullmatch(value)) and not _SECRET_WORD.fullmatch(value.lower())


def _base64_core(raw: bytes, offset: int) -> str:
    """The characters that depend on the value alone, when `offset` bytes of a group of three come before it.

    So it is also found inside a longer text that was encoded whole, such as the `user:key` of Basic authentication.
    """
    encoded = base64.b64encode(bytes(offset) + raw).decode()
    return encoded[(offset * 8 + 5) // 6 : (offset + len(raw)) * 8 // 6]


def _any_escape(char: str) -> str:
    """A pattern for one character: as it is, or escaped for HTML, a URL, JSON or Python, perhaps twice."""
    if char.isascii() and char.isalnum():
        return char
    raw, code = char.encode(errors="surrogateescape"), ord(char)
    plain = {
        char,
        html.escape(char),
        f"&#{code};",
        f"&#x{code:x};",
        raw.decode("latin-1"),
        "+" if char == " " else char,
    }
    plain |= {"".join(f"{mark}{byte:02x}" for byte in raw) for mark in ("%", "%25")}
    escaped = {f"\\{char}", f"\\u{code:04x}", json.dumps(char)[1:-1], repr(raw)[2:-1]}
    twice = {text.replace("\\", "\\\\") for text in escaped} | {json.dumps(text)[1:-1] for text in escaped}
    return f"(?:{'|'.join(map(re.escape, sorted(plain | escaped | twice, key=lambda text: (-len(text), text))))})"
