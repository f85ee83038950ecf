"""How values are shown in reasons and messages. Reasons are part of a report, so nothing here may vary."""

from collections.abc import Sequence
from typing import Any

import rfc8785

_LONGEST = 160
_MOST = 10


def quoted(text: str) -> str:
    return f"'{_shortened(' '.join(text.split()))}'"


def shown(value: Any) -> str:
    """A JSON value in canonical form, so that envelopes with one digest get one report."""
    return _shortened(rfc8785.dumps(value).decode())


def _shortened(text: str) -> str:
    return text if len(text) <= _LONGEST else f"{text[:_LONGEST]}…"


def listed(parts: Sequence[str], separator: str = ", ") -> str:
    more = f"{separator}and {len(parts) - _MOST} more" if len(parts) > _MOST else ""
    return separator.join(parts[:_MOST]) + more
