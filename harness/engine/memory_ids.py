"""Traces a hit back to the memory that the scenario wrote."""

import re
from collections import defaultdict
from collections.abc import Container

from harness.contract.matching import normalise
from harness.core.protocol import Hit


class MemoryIds:
    """An id is unique only within a tenant, so a leaked hit may carry the id of one of the tenant's own memories."""

    def __init__(self) -> None:
        self._memories: dict[str, dict[str, str]] = defaultdict(dict)  # by the system's id, then scope
        self._texts: dict[tuple[str, str], list[str]] = defaultdict(list)  # every version, by scope and memory

    def learn(self, scope: str, memory: str, remote_ids: list[str], text: str, still_there: Container[str]) -> None:
        """If the system merges two writes under one id, it leads to the first that is still there."""
        self._texts[scope, memory].append(text)
        for remote_id in remote_ids:
            if self._memories[remote_id].get(scope) not in still_there:
                self._memories[remote_id][scope] = memory

    def memory_of(self, asking: str, hit: Hit) -> str | None:
        """The scenario's id, which for another scope's memory is `scope/id` if the scope that asks has that id too."""
        holders = self._memories.get(hit["id"], {}) if "id" in hit else {}
        scope = self._by_text(asking, holders, hit["text"]) if len(holders) > 1 else next(iter(holders), None)
        if scope is None:
            return None
        memory = holders[scope]
        return f"{scope}/{memory}" if scope != asking and (asking, memory) in self._texts else memory

    def _by_text(self, asking: str, holders: dict[str, str], text: str) -> str | None:
        """The scope with the longest text that the hit holds. Of equal texts, the scope that asks."""
        said = normalise(text)
        matches = [
            (len(version), scope == asking, scope)
            for scope, memory in holders.items()
            for version in map(normalise, self._texts[scope, memory])
            if version in said
        ]
        return max(matches)[2] if matches else self._by_words(holders, said)

    def _by_words(self, holders: dict[str, str], said: str) -> str | None:
        """For a system that rewords: the one scope of whose own words the hit has most."""
        words = {scope: _words(" ".join(self._texts[scope, memory])) for scope, memory in holders.items()}
        found = []
        for scope in holders:
            own = words[scope].difference(*(others for other, others in words.items() if other != scope))
            if 2 * len(own & _words(said)) > len(own):
                found.append(scope)
        return found[0] if len(found) == 1 else None


def _words(text: str) -> set[str]:
    return set(re.findall(r"\w+", normalise(text)))
