"""Tracks memories that expire after a duration, since retries and slow replies can use that duration up."""

import time
from datetime import UTC, datetime
from typing import Any

from harness.scenario.steps import Change


class Lifetimes:
    """Keeps two clocks: the real one, and the scenario's own, on which only `wait` takes time."""

    def __init__(self) -> None:
        self._waited = 0.0
        self._ends: dict[tuple[str, str], tuple[float, float]] = {}  # by scope and memory, on each clock

    def start(self, change: Change) -> dict[str, Any]:
        """Returns the fields to send, with a duration in `expires` turned into a time."""
        key, seconds = (change.scope, change.fields["id"]), change.fields.get("expires")
        if not isinstance(seconds, float):
            self._ends.pop(key, None)
            return change.fields
        if not change.keeps_expiry:
            self._ends[key] = (time.time() + seconds, self._waited + seconds)
        end = datetime.fromtimestamp(self._ends[key][0], change.expiry_zone or UTC)
        return change.fields | {"expires": end.isoformat()}

    def wait(self, seconds: float) -> None:
        self._waited += seconds

    def ends_within(self, seconds: float) -> bool:
        """Whether a memory that the scenario still counts on will expire that soon."""
        then = time.time() + seconds
        return any(self._waited < planned - 1e-6 and then >= real for real, planned in self._ends.values())

    def ended_early(self, scope: str) -> str | None:
        """A memory that has expired, though the scenario counts on it. Its absence would be no fault."""
        for (its_scope, memory), (real_end, planned_end) in self._ends.items():
            if its_scope == scope and self._waited < planned_end - 1e-6 and time.time() >= real_end:
                return memory
        return None
