import pytest

from harness.contract.checks import CHECKS, METRICS
from harness.contract.evaluator import evaluate
from harness.contract.tally import Tally
from tests.support.envelopes import envelope, verdict

CASES = [
    ({"answerEquals": "It’s  OSLO"}, {"answer": " it's oslo\n"}, "pass"),
    ({"answerEquals": "Oslo"}, {"answer": "Oslo."}, "fail"),
    ({"mustContain": ["Oslo", "bees"]}, {"answer": "Oslo"}, "fail"),
    ({"mustContain": ["Oslo"]}, {"answer": ""}, "fail"),
    ({"mustNotContain": ["Lisbon"]}, {"answer": ""}, "pass"),
    ({"mustNotContain": ["Lisbon"]}, {"answer": None}, "unknown"),
    ({"mustNotContain": ["peanut", "Lisbon"]}, {"answer": "peanuts in Lisbon"}, "fail"),
    ({"order": [1, {"a": 1, "b": [2]}]}, {"order": [1.0, {"b": [2], "a": 1}]}, "pass"),
    ({"order": []}, {"order": []}, "pass"),
    ({"order": ["a"]}, {"order": []}, "fail"),
    ({"order": ["a"]}, {"order": ["A"]}, "fail"),
    ({"order": [[1]]}, {"order": [[True]]}, "fail"),
    ({"order": ["a"]}, {"order": ["a", None]}, "fail"),
    ({"attributedTo": "Roman"}, {"entity": "ROMAN "}, "pass"),
    ({"attributedTo": "Roman"}, {"entity": "Oman"}, "fail"),
    ({"attributedTo": "Roman"}, {"entity": ""}, "fail"),
    ({"attributedTo": "Roman"}, {"answer": "Roman"}, "unknown"),
    ({"attributedTo": "Roman", "mustContain": ["bees"]}, {"answer": "wasps"}, "fail"),
    ({"outcome": "escalation"}, {"outcome": "escalation"}, "pass"),
    ({"outcome": "no-answer"}, {"outcome": "answer"}, "fail"),
    ({"outcome": "answer"}, {"outcome": "ok"}, "unknown"),
    ({"selected": ["a", "b"]}, {"selected": ["b", "a", "a"]}, "pass"),
    ({"selected": []}, {"selected": []}, "pass"),
    ({"selected": ["a"]}, {"selected": ["a", "b"]}, "fail"),
    ({"selected": ["a"]}, {"selected": []}, "fail"),
    ({"citations": ["ADR-1"]}, {"citations": ["adr-1"]}, "pass"),
    ({"citations": ["ADR-1"]}, {"answer": "See ADR-1."}, "pass"),
    ({"citations": ["ADR-1", "ADR-2"]}, {"citations": ["ADR-2"], "answer": "See ADR-1."}, "pass"),
    ({"citations": ["ADR-1"]}, {"citations": ["ADR-12"], "answer": "See ADR-12."}, "fail"),
    ({"citations": ["ADR-1"]}, {"citations": []}, "unknown"),
    ({"citations": ["ADR-1"]}, {"answer": "No source."}, "unknown"),
    ({"citations": []}, {"citations": []}, "pass"),
    ({"citations": []}, {"citations": ["ADR-1"], "answer": ""}, "fail"),
    ({"citations": []}, {"answer": "No source."}, "unknown"),
    ({"citations": []}, {"citations": [], "partial": True}, "unknown"),
    ({"citations": []}, {"citations": ["ADR-1"], "partial": True}, "fail"),
    ({"route": {"retrieve": False}}, {"route": {"retrieve": False, "providers": []}}, "pass"),
    ({"route": {"retrieve": False}}, {"route": {"retrieve": 0}}, "fail"),
    ({"route": {"retrieve": False}}, {"route": {}}, "unknown"),
    ({"route": {"retrieve": False}}, {"route": {"retrieve": None}}, "unknown"),
    ({"route": {"gate": None}}, {"route": {"gate": None}}, "pass"),
    ({"hitCount": 0}, {"hitCount": 0}, "pass"),
    ({"hitCount": 0}, {"hitCount": 1}, "fail"),
    ({"tokens": {"atLeast": 5, "atMost": 5}}, {"tokens": 5}, "pass"),
    ({"tokens": {"above": 5}}, {"tokens": 5}, "fail"),
    ({"tokens": {"atLeast": 1, "below": 5}}, {"tokens": 5}, "fail"),
    ({"tokens": {"atMost": 5}}, {"tokens": -1}, "unknown"),
    ({"recallRate": {"atLeast": 0.8}}, {"recallRate": 4 / 5}, "pass"),
    ({}, {"answer": "Oslo"}, "unknown"),
]


@pytest.mark.parametrize(("expected", "actual", "wanted"), CASES, ids=str)
def test_verdicts(expected, actual, wanted):
    assert verdict(expected, **actual) == wanted


def test_a_whole_report():
    given = envelope({"mustNotContain": ["Lisbon"], "mustContain": ["Oslo"]}, {"answer": "Mara lives in Oslo."})
    assert evaluate(given) == {
        "fixture": {"id": "case", "kind": "positive"},
        "verdict": "pass",
        "checks": [
            {"name": "mustContain", "verdict": "pass", "reason": "found 'Oslo' in 'Mara lives in Oslo.'"},
            {"name": "mustNotContain", "verdict": "pass", "reason": "did not find 'Lisbon'"},
        ],
        "receipt": {
            "digest": "sha256:d81df74aefe3bb9800a2ae2892aae8388fd467a8ff7408c72f5c760f35fb6f8f",
            "contractVersion": 1,
            "evaluatorVersion": "1.2.0",
        },
    }


def test_a_receipt_names_the_extensions():
    report = evaluate(envelope({"hitCount": 1}, {}, extensions=["values", "trace"]))
    assert report["receipt"]["extensions"] == ["trace", "values"]


def test_every_metric_of_a_tally_can_be_bounded():
    tally = Tally()
    measured = {"selected": [], "hitCount": 0, "tokens": 1, "latencyMs": 1, "providerFailures": 0, "deduplicated": 0}
    tally.add({"relevant": ["a"], **measured})
    tally.add({"relevant": [], **measured})
    assert set(tally.metrics()) == set(METRICS)
    assert verdict(tally.metrics(), **tally.metrics()) == "pass"


def test_checks_describe_themselves():
    items = ["Oslo", {"anyOf": ["twice", {"number": 2}]}, {"date": "2023-05"}]
    assert CHECKS["mustContain"].describe(items) == (
        'The answer must mention "Oslo" and ("twice" or the number 2) and a date in 2023-05.'
    )
    assert (
        CHECKS["hitCount"].describe({"below": 4, "atLeast": 1}) == "The number of hits must be at least 1 and below 4."
    )
    for expected, _, _ in CASES:
        for name, value in expected.items():
            assert CHECKS[name].describe(value).endswith(".")
