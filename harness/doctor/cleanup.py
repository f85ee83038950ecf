"""Checks that a clean-up removes its own namespace, and no other."""

import time
from dataclasses import replace

from harness.doctor import canary, listing
from harness.doctor.observation import Observation
from harness.doctor.visit import Visit


def empty_second_namespace(visit: Visit) -> Observation | None:
    """A clean-up that answers 200 may still have removed nothing, or everything."""
    namespace = visit.attempt.namespaces.get(canary.OTHER_SCOPE)
    if not namespace or not visit.is_isolated or visit.runner.stop.reason:
        return None
    witness = canary.probe(visit.names.witness, None)
    refused = visit.change("cleanup", canary.write(visit.names.witness, memory="witness"))
    witnessed = refused or visit.wait_for("cleanup", witness, "a second memory came back", "")
    is_listed = visit.can_list and listing.holds(visit, canary.OTHER_SCOPE, visit.names.neighbour)
    event = visit.attempt.event("cleanup", canary.OTHER_SCOPE)
    visit.runner.cleaner.clean(namespace, event)
    if event["status"] != "done":
        return None
    namespace.doubted()  # it is gone, unless the probe below makes it anew
    visit.changed_at = time.monotonic()
    probe = canary.probe(None, visit.names.neighbour, canary.OTHER_SCOPE)
    found = visit.wait_for("cleanup", probe, "", f"The clean-up removes nothing: {namespace.name} is still there.")
    if found.verdict == "fail":
        return found
    if is_listed and (hidden := listing.check_cleaned(visit)):
        return hidden
    if witnessed.verdict == "unknown":  # it came late, or a request failed
        return replace(witnessed, summary=f"it was not seen to spare other namespaces: {witnessed.summary}")
    if witnessed.verdict == "fail":
        summary = "it was not seen to spare other namespaces, because a second memory did not come back"
        return Observation("cleanup", "unknown", summary, "Check that a probe can return more than one memory.")
    fix = "Cleaning up one namespace seems to have emptied another. Until it cannot, keep off shared services."
    spared = visit.wait_for("cleanup", witness, "", fix, is_timed=False)
    return None if spared.verdict == "pass" else replace(spared, fix=fix)
