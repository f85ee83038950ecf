"""Finds one value in a text, however it was escaped or encoded on its way there."""

import base64
import html
import json
import re
from functools import cached_property

_BASE64 = "[A-Za-z0-9+/_-]"
_URL_SAFE = {"+": "-", "/": "_"}


class Spellings:
    def __init__(self, value: str) -> None:
        self._value = value
        raw = value.encode(errors="surrogateescape")
        self._hex = raw.hex()
        self._in_base64 = [_base64_core(raw, offset) for offset in range(3)]
        # The longest piece of each form that no encoder would escape.
        forms = (value, self._hex, *self._in_base64)
        self._clues = [max(re.split("[^A-Za-z0-9]", form), key=len).lower() for form in forms]

    def may_be_in(self, lowered_text: str) -> bool:
        """A quick test that spares nearly every text the slow `replace`."""
        return any(map(lowered_text.__contains__, self._clues))

    def replace(self, text: str, placeholder: str) -> str:
        return self._pattern.sub(lambda _: placeholder, text)

    @cached_property
    def _pattern(self) -> re.Pattern[str]:
        forms = [_any_spelling(self._value), self._hex]
        for offset, core in enumerate(self._in_base64):
            letters = "".join(f"(?:{_any_escape(it)}|{_URL_SAFE[it]})" if it in _URL_SAFE else it for it in core)
            # The character at each end holds some of the value's bits, and some of its neighbour's.
            forms.append(f"{_BASE64 + '?' if offset else ''}{letters}{_BASE64}?")
        return re.compile("|".join(forms), re.IGNORECASE)


def _base64_core(raw: bytes, offset: int) -> str:
    """The characters that depend on the value alone, when `offset` bytes of a group of three come before it.

    So it is also found inside a longer text that was encoded whole, such as the `user:key` of Basic authentication.
    """
    encoded = base64.b64encode(bytes(offset) + raw).decode()
    return encoded[(offset * 8 + 5) // 6 : (offset + len(raw)) * 8 // 6]


def _any_spelling(text: str) -> str:
    """Each character is matched on its own, since no two encoders agree on which of them to escape."""
    return "".join(map(_any_escape, text))


def _any_escape(char: str) -> str:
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
