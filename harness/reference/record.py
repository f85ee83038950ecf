"""One stored memory, and what its fields mean to the reference memory."""

import re
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import cached_property
from typing import Any

from harness.core.protocol import Hit, Request
from harness.reference.words import fold, word_pairs, words

_PROVIDERS = {"position": "positions", "procedure": "procedures"}
# Unfinished work is asked for by its state more often than by its subject.
_OPEN_WORK = ("unfinished", "unresolved", "outstanding", "still open", "left off", "carry on", "resume", "continue")


def instant(text: str) -> datetime:
    moment = datetime.fromisoformat(text)
    return moment if moment.tzinfo else moment.replace(tzinfo=UTC)


def check_times(request: Request) -> None:
    """A bad time is a ValueError. Once stored, it would break every probe of the namespace."""
    for time in (request.get("at"), request.get("expires")):
        if time is not None:
            instant(time)


@dataclass(frozen=True)
class Record:
    fields: Request
    arrived: datetime
    row: int = 0  # grows with each write and update

    @cached_property
    def happened(self) -> datetime:
        """An undated memory happened when it arrived."""
        return instant(self.fields["at"]) if "at" in self.fields else self.arrived

    @property
    def position(self) -> tuple[datetime, int]:
        """Its place in the history. Of two at the same instant, the later write is the newer."""
        return self.happened, self.row

    @cached_property
    def expires(self) -> datetime | None:
        return instant(self.fields["expires"]) if "expires" in self.fields else None

    @cached_property
    def entity(self) -> str | None:
        """Whom it is about: the stated entity, or else a speaker who says "I"."""
        if "entity" in self.fields:
            return self.fields["entity"]
        return self.fields.get("speaker") if re.search(r"\bI\b", self.fields["text"]) else None

    @cached_property
    def subject(self) -> tuple[str, str] | None:
        """The entity and attribute of which it gives a value, if it has both."""
        if self.entity is None or "attribute" not in self.fields:
            return None
        return fold(self.entity), fold(self.fields["attribute"])

    @cached_property
    def conditions(self) -> frozenset[tuple[str, str]]:
        return frozenset(self.fields.get("appliesTo", {}).items())

    @cached_property
    def statement(self) -> tuple[str, str]:
        """Equal for two memories that say the same thing. The same words about two people are two statements."""
        return fold(self.fields["text"]), fold(self.entity or self.fields.get("speaker", ""))

    @cached_property
    def names(self) -> list[str]:
        return [*([self.entity] if self.entity else []), *self.notes("aliases")]

    @cached_property
    def cues(self) -> list[str]:
        """The phrases that make it a hit if the prompt has one, however long the prompt is."""
        return [*self.names, *(_OPEN_WORK if self.has_status("open") else ())]

    @cached_property
    def text_words(self) -> list[str]:
        return words(self.fields["text"])

    @cached_property
    def index_words(self) -> list[str]:
        labels = [*self.names, self.fields.get("attribute", ""), self.fields.get("speaker", ""), *self.notes("kind")]
        return self.text_words + words("\n".join(labels))

    @cached_property
    def spellings(self) -> frozenset[str | tuple[str, str]]:
        """Its words as they are spelled, alone and in pairs."""
        return frozenset(self.index_words) | word_pairs(self.text_words)

    @cached_property
    def provider(self) -> str:
        return next((_PROVIDERS[kind] for kind in self.notes("kind") if kind in _PROVIDERS), "notes")

    def has_status(self, status: str) -> bool:
        return status in self.notes("status")

    def notes(self, key: str) -> list[str]:
        """The texts under a metadata key. Metadata is free-form, so anything else there is passed over."""
        value: Any = self.fields.get("metadata", {}).get(key)
        return [item for item in (value if isinstance(value, list) else [value]) if isinstance(item, str)]

    def hit(self) -> Hit:
        mark = "[stale] " if self.has_status("stale") else ""
        hit: Hit = {"id": self.fields["id"], "text": mark + self.fields["text"]}
        if "at" in self.fields:
            hit["at"] = self.fields["at"]
        if self.entity is not None:
            hit["entity"] = self.entity
        if "source" in self.fields:
            hit["source"] = self.fields["source"]
        return hit
