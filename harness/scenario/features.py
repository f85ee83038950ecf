"""Works out which features a scenario's own steps call for."""

from datetime import datetime

from harness.scenario.steps import Change, Probe, Step, Together, changes_in

_BY_FIELD = {"expires": "expiry", "appliesTo": "context", "context": "context", "asOf": "as-of", "timeline": "timeline"}


def implied_features(steps: tuple[Step, ...]) -> set[str]:
    changes = changes_in(steps)
    probes = [step for step in steps if isinstance(step, Probe)]
    sent = [change.fields for change in changes] + [probe.fields for probe in probes]
    features = {_BY_FIELD[key] for fields in sent for key in fields if key in _BY_FIELD}
    if any(isinstance(step, Together) for step in steps):
        features.add("concurrent-writes")
    if any(_checks_routing(probe) for probe in probes):
        features.add("routing")

    # A date that only tells the story needs nothing: the order of writing says the same.
    dated = [change for change in changes if "at" in change.fields]
    if dated and (any("order" in probe.expect or "asOf" in probe.fields for probe in probes) or _out_of_order(dated)):
        features.add("event-time")
    return features


def _checks_routing(probe: Probe) -> bool:
    return "route" in probe.expect or "providerFailures" in probe.expect or probe.expect.get("outcome") == "escalation"


def _out_of_order(dated: list[Change]) -> bool:
    latest: dict[str, datetime] = {}
    for change in dated:
        time = datetime.fromisoformat(change.fields["at"])
        if time < latest.get(change.scope, time):
            return True
        latest[change.scope] = time
    return False
