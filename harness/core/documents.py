"""The shapes of an envelope and of its report."""

from typing import Any, Literal, NotRequired

from typing_extensions import TypedDict

from harness.core.verdict import Verdict

Kind = Literal["positive", "negative", "malformed", "missing-data", "adversarial"]


class Fixture(TypedDict):
    id: str
    category: NotRequired[str]
    kind: NotRequired[Kind]
    description: NotRequired[str]


class Envelope(TypedDict):
    contractVersion: int
    extensions: NotRequired[list[str]]
    fixture: Fixture
    expected: dict[str, Any]
    actual: dict[str, Any]
    meta: NotRequired[dict[str, Any]]


class CheckResult(TypedDict):
    name: str
    verdict: Verdict
    reason: str


class Receipt(TypedDict):
    digest: str
    contractVersion: int
    evaluatorVersion: str
    extensions: NotRequired[list[str]]


class Report(TypedDict):
    fixture: Fixture
    verdict: Verdict
    checks: list[CheckResult]
    receipt: Receipt
