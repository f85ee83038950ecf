"""A system that answers odd text with an error."""

import json
import re

import pytest

from harness.tools.explore.correct_memory import tidy
from harness.tools.explore.generator import MOVES, generate
from harness.tools.explore.histories import odd_texts_in, with_plain_text
from tests.support.misbehave import reply
from tests.support.service import Service


def refuse_odd_ids(seen):
    if not re.fullmatch(r"m\d+", seen.body.get("id", "m1")):
        return reply(422, {"detail": "bad id"})
    return None


def test_a_refusal_is_named_and_its_advice_leads_to_a_pass(harness):
    with Service() as service:
        service.script = refuse_odd_ids
        asked = ["explore", "--adapter", service.url, "--seed", 1, "--histories", 6, "--moves", "odd-ids"]
        done = harness(*asked)
        advice = re.search(r"right to refuse such text, add: (.*)", done.out)[1]
        assert (done.code, advice, harness(*asked, *advice.split()).code) == (2, "--without odd-ids", 0)
    *_, refused = (seen.body["id"] for seen in service.requests("write") if not seen.was_applied)
    assert "1 finding: 0 of 6 histories failed\n" in done.out
    assert (
        "  The system answers with an error, in a history with an unusual id.\n"
        f"    refused: the id '{refused}'\n"
        '    write: HTTP 422 Unprocessable Entity: {"detail": "bad id"}\n'
        "    2 steps; "
    ) in done.out
    assert "It played 2 histories again with plain text" in done.out


def test_a_fault_behind_a_refusal_is_still_found(harness, tmp_path):
    """Only the second history has a delete, and its first write is refused."""
    with Service("undeleted") as service:
        service.script = refuse_odd_ids
        asked = ["--seed", 6, "--histories", 2, "--moves", "odd-ids,delete", "--out", "out"]
        done = harness("explore", "--adapter", service.url, *asked)
        assert service.namespaces == set()
    scenarios = json.loads((tmp_path / "out" / "results.json").read_text("utf-8"))["scenarios"]
    assert [each["verdict"] for each in scenarios if "history" in each["id"]] == ["pass", "unknown"]
    assert [each["id"].split("-")[1] for each in scenarios if each["verdict"] == "fail"] == ["deleted"]
    assert (done.code, "2 findings: 1 of 2 histories failed" in done.out) == (1, True)


def test_an_early_outage_does_not_use_up_the_search_for_refusals(harness):
    """It lasts for the first 20 histories, and for the plain replays of the 8 odd ones among them."""

    def script(seen):
        is_down = len(service.requests("setup")) <= 28 and seen.op == "write"
        return reply(400) if is_down else refuse_odd_ids(seen)

    with Service() as service:
        service.script = script
        done = harness(
            "explore", "--adapter", service.url, "--seed", 1, "--histories", 24, "--moves", "odd-ids,odd-prompts"
        )
    assert "add: --without odd-ids\n" in done.out


@pytest.mark.parametrize("seed", [1, 2])
def test_a_tamed_history_keeps_every_step_and_no_odd_text(seed):
    for number in range(1, 25):
        history = generate(seed, number, tuple(MOVES))
        plain = with_plain_text(history)
        assert tidy(plain, supersedes=True) == plain
        assert (any(odd_texts_in(history)), any(odd_texts_in(plain))) == (plain != history, False)
