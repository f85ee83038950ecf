"""An expiry may be counted back from now, and be sent with an offset."""

from datetime import UTC, datetime

import pytest

import harness as api

PROBE = "  - probe: {prompt: Where is the boat?, expect: {mustContain: Dovray}}\n"


def play(tmp_path, *steps):
    """The expiries that the adapter got, and those that the trial's history shows."""
    sent = []

    def memory(request):
        sent.append(request.get("expires"))
        return {"hits": ["Dovray"]} if request["op"] == "probe" else None

    (tmp_path / "boat.yaml").write_text("steps:\n" + "".join(f"  - {step}\n" for step in steps) + PROBE)
    [trial] = api.replay(tmp_path / "boat.yaml", memory)["scenarios"][0]["trials"]
    assert trial["verdict"] == "pass"
    return list(filter(None, sent)), [event["expires"] for event in trial["history"] if "expires" in event]


@pytest.mark.parametrize(
    ("written", "seconds", "offset"),
    [
        ("1h ago +09:00", -3600, "+09:00"),
        ("1h ago", -3600, "+00:00"),
        ("30m -03:30", 1800, "-03:30"),
        ("1.5 d  ago  +0545", -129_600, "+05:45"),
        ("2h -8", 7200, "-08:00"),
    ],
)
def test_the_time_is_sent_and_shown_with_its_offset(tmp_path, written, seconds, offset):
    before = datetime.now(UTC).timestamp()
    [sent], shown = play(tmp_path, f"write: {{text: Dovray, expires: {written}}}")
    assert before - 0.001 <= datetime.fromisoformat(sent).timestamp() - seconds <= datetime.now(UTC).timestamp()
    assert (sent[-6:], shown) == (offset, [sent])


def test_an_update_keeps_the_time_as_it_was_written_until_it_sets_another(tmp_path):
    updates = (f"update: {{id: a, text: Dovray{more}}}" for more in ("", ", expires: 2h -08:00", ", expires: 3h", ""))
    sent, _ = play(tmp_path, "write: {id: a, text: Dovray, expires: 1h +09:00}", *updates)
    assert [time[-6:] for time in sent] == ["+09:00", "+09:00", "-08:00", "+00:00", "+00:00"]
    assert sent[0] == sent[1]


@pytest.mark.parametrize(
    ("written", "complaint"),
    [
        ("1h ago +25:00", "'+25:00' is not an offset"),
        ("1h +09:00 ago", "'+09:00 ago' is not an offset"),
        ("1 hour ago", "is written as 30m, 1h ago or 1h ago +09:00"),
        ("1h ago UTC+9", "is written as 30m, 1h ago or 1h ago +09:00"),
        ("1.2.3h ago", "is not a duration"),
        ("99999d ago", "longer than 100 years"),
    ],
)
def test_a_mistake_is_named(harness, tmp_path, written, complaint):
    (tmp_path / "boat.yaml").write_text(f"steps:\n  - write: {{text: Dovray, expires: {written}}}\n{PROBE}")
    done = harness("validate", "boat.yaml")
    assert (done.code, complaint in done.err, "boat.yaml:2" in done.err) == (3, True, True)
