"""Uses what an attempt has written to tell a memory's own words from a wrong mapping or an error message."""

import re
from collections.abc import Collection
from typing import Any

from harness.core.protocol import Hit, Reply
from harness.transport.conventions import WHOLE_REPLY
from harness.transport.failure import Failure
from harness.transport.refusals import is_error_report
from harness.transport.reply import unreadable

# One long token of letters and digits, as ids and time stamps are, or a namespace.
_OPAQUE = re.compile(r"(?=.*[0-9])(?=.*[A-Za-z])[!-~]{8,200}|harness-…-\S+")


class Written:
    def __init__(self, own_fields: Collection[str]) -> None:
        self._answers_are_its_own = WHOLE_REPLY in own_fields or "answer" in own_fields
        self._texts: set[str] = set()
        self._ids: set[str] = set()

    def add(self, fields: dict[str, Any], remote_ids: list[str]) -> None:
        self._texts |= {fields["text"], *(turn["content"] for turn in fields.get("messages", ()))}
        self._ids |= {*remote_ids, fields["id"]}

    def doubt_about(self, reply: Reply, *, uses_hits: bool) -> Failure | None:
        """Why the reply is no evidence, if it is none."""
        answer, hits = reply.get("answer", ""), reply.get("hits", [])
        if is_error_report(answer) and not self._answers_are_its_own and not self._was_written(answer):
            return unreadable("its answer is an error message", answer)
        if uses_hits and hits and not any(map(self._has_a_memorys_text, hits)):
            problem = "every hit's text is empty or an id, so 'text' is probably mapped to the wrong field"
            return unreadable(problem, repr([hit["text"] for hit in hits[:5]]))
        return None

    def _has_a_memorys_text(self, hit: Hit) -> bool:
        text = hit["text"].strip()
        if not text or text in self._texts:
            return bool(text)
        if text in self._ids:
            return False
        return not (text == hit.get("id") or _OPAQUE.fullmatch(text)) or self._was_written(text)

    def _was_written(self, said: str) -> bool:
        """Whether it is a part of a memory, or starts with a whole one."""
        said = said.strip().casefold()
        return any(said in text or said.startswith(text) for text in map(str.casefold, self._texts))
