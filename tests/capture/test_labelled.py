"""The reader on the labelled replies, and the properties that hold for all of them."""

import re

import pytest

from tests.capture.labelled_replies import ALLOWED, REPLIES

PROSE = [row for row in REPLIES if isinstance(row.reply, str)]


@pytest.mark.parametrize("label", ALLOWED)
def test_each_reply_gets_a_verdict_that_its_label_allows(label):
    verdicts = [(row.reply, row.verdict()) for row in REPLIES if row.label == label]
    assert verdicts
    assert [(reply, verdict) for reply, verdict in verdicts if verdict not in ALLOWED[label]] == []


def turned_round(expect):
    if "order" in expect:
        return {"order": expect["order"][::-1]}
    claim = expect.get("current", {})
    return {"current": {"is": claim["was"][0], "was": [claim["is"]]}} if len(claim) == 2 else None


def test_no_reply_passes_both_ways():
    rows = [row for row in REPLIES if row.label == "right" and turned_round(row.expect)]
    assert len(rows) > 150
    assert [row.reply for row in rows if row.verdict(expect=turned_round(row.expect)) == "pass"] == []


def in_markup(row, pattern):
    values = re.compile(r"(?<![*\w])(Oslo|Lisbon|Bergen|Caskwell|Norrivel|kayak|tent|Tomas)(?![*\w])")
    return values.sub(pattern, row.reply)


@pytest.mark.parametrize(
    "change",
    [
        lambda row: in_markup(row, r"**\1**"),
        lambda row: in_markup(row, r"[`\1`](https://example.com/a)"),
        lambda row: f"Thanks for asking! I checked my notes.\n\n{row.reply}",
        lambda row: f"<think>Lisbon, then Norrivel? No, Tomas.</think>\n{row.reply}",
    ],
    ids=["bold", "link", "preamble", "reasoning"],
)
def test_markup_and_a_preamble_change_nothing(change):
    rows = [row for row in PROSE[::2] if "outcome" not in row.expect]
    assert [row.reply for row in rows if row.verdict(reply=change(row)) != row.verdict()] == []
