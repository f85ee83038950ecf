"""A view that follows each change must answer as one that is read afresh from the file."""

import random
from datetime import UTC, datetime, timedelta

import pytest

from harness.reference.faults import create
from tests.reference.client import Client, day

START = datetime(2025, 2, 1, tzinfo=UTC)
OPTIONAL = {
    "entity": ["Mara", "Ines Holt", "札幌"],
    "attribute": ["city", "job"],
    "at": [day(1), day(2), day(3)],
    "expires": [(START + timedelta(hours=hours)).isoformat() for hours in (0, 10, 30, 900)],
    "appliesTo": [{"project": "x"}],
    "metadata": [{"kind": "position"}, {"status": "superseded"}, {"status": "open"}],
}


@pytest.mark.parametrize("asked", [{}, {"timeline": True}, {"asOf": day(2)}, {"context": {"project": "x"}}])
def test_changes_and_the_passing_of_time_reach_the_next_probe(asked):
    chance, now = random.Random(1), START
    following, restarted = (Client(create(clock=lambda: now)) for _ in range(2))
    for _ in range(60):
        now += timedelta(hours=1)
        fields = {key: chance.choice(values) for key, values in OPTIONAL.items() if chance.random() < 0.5}
        change = (
            ("write", {"text": chance.choice(["ash", "elm"]), **fields}) if chance.random() < 0.8 else ("delete", {})
        )
        memory_id, prompt = chance.choice("abcdefgh"), chance.choice(["", "Mara", "Ines Holt ash", "札幌は", "resume"])
        for client in (following, restarted):
            client.send(change[0], id=memory_id, **change[1])
        restarted.send("action", name="restart")
        assert following.send("probe", prompt=prompt, **asked) == restarted.send("probe", prompt=prompt, **asked)
