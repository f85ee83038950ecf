"""Builds envelopes for tests."""

from harness.contract.envelope import extensions_for
from harness.contract.evaluator import evaluate


def envelope(expected, actual, **more):
    extensions = extensions_for(expected)
    frame = {"contractVersion": 1, "fixture": {"id": "case"}, "expected": expected, "actual": actual}
    return frame | ({"extensions": extensions} if extensions else {}) | more


def verdict(expected, **actual):
    return evaluate(envelope(expected, actual))["verdict"]


def reason(expected, **actual):
    return evaluate(envelope(expected, actual))["checks"][0]["reason"]
