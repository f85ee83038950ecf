"""Long scenarios start first, and idle workers help with filler, within the adapter's concurrency."""

import json

import pytest

from tests.safety.test_leaks import replay
from tests.safety.test_turns import two_tenants
from tests.support.staging import probe, write

COUNTING = """\
import collections, json, pathlib, threading, time
class Memory:
    def __init__(self):
        self.held, self.lock = collections.defaultdict(list), threading.Lock()
        self.busy, self.peak, self.first, self.fillers = set(), 0, [], 0
    def write(self, request):
        with self.lock:
            self.busy.add(key := (request["namespace"], request["id"]))
            self.peak = max(self.peak, len(self.busy))
            self.fillers = max(self.fillers, sum("filler" in id for _, id in self.busy))
            self.first.append(request["text"])
        time.sleep(0.004)
        with self.lock:
            self.busy.remove(key)
            if request["id"] == "{fails_on}":
                raise KeyError("full")
            self.held[request["namespace"]].append(request)
    def probe(self, request):
        return [it["text"] for it in self.held[request["namespace"]] if "Mara" in it["text"]]
    def cleanup(self, request):
        with self.lock:
            ids = [it["id"] for it in self.held[request["namespace"]]]
            if "filler-1" in ids:
                seen = dict(peak=self.peak, first=self.first, ids=ids, fillers=self.fillers)
                pathlib.Path(__file__).with_name("seen.json").write_text(json.dumps(seen))
"""
LONG = {"steps": [write("Mara lives in Lisbon, at length."), {"filler": 120}, probe()]}
SHORT = {"steps": [write(), probe()]}


def run(harness, folder, scenarios, fails_on="", **settings):
    done = replay(harness, folder, scenarios, COUNTING.format(fails_on=fails_on), concurrency=4, **settings)
    return done, json.loads((folder / "seen.json").read_text())


@pytest.mark.parametrize(("supports", "peak"), [(["concurrent-writes"], 4), ([], 1)])
def test_filler_uses_idle_workers_only_if_the_system_takes_concurrent_writes(harness, tmp_path, supports, peak):
    done, seen = run(harness, tmp_path, [LONG], supports=supports)
    assert (done.code, seen["peak"], done.json["cost"]["writes"]) == (0, peak, 121)
    assert sorted(seen["ids"]) == sorted(["m1", *(f"filler-{number}" for number in range(1, 121))])


def test_a_long_scenario_starts_first_and_helpers_give_way_to_turns(harness, tmp_path):
    done, seen = run(harness, tmp_path, [*[SHORT] * 30, *[two_tenants()] * 6, LONG])
    assert (done.code, seen["peak"] <= 4, len(seen["ids"])) == (0, True, 121)
    assert seen["first"].index("Mara lives in Lisbon, at length.") < 25


def test_a_helpers_failure_ends_the_trial(harness, tmp_path):
    done, seen = run(harness, tmp_path, [LONG], fails_on="filler-20")
    [trial] = done.json["scenarios"][0]["trials"]
    assert (trial["verdict"], trial["cause"]["op"], len(seen["ids"]) < 120) == ("unknown", "write", True)


@pytest.mark.parametrize("seconds", ["200ms", "1s"])
def test_a_trial_that_waits_lends_its_worker_and_gets_it_back(harness, tmp_path, seconds):
    """Every worker has a trial until the filler is written, so only a lent one can write beside the filler's own."""
    waiting = {"steps": [{"wait": seconds}, *(write(f"Mara has {n} hats.") for n in range(40)), write(), probe()]}
    done, seen = run(harness, tmp_path, [LONG, *[waiting] * 3], supports=["concurrent-writes"])
    assert (done.code, seen["peak"], seen["fillers"] > 1) == (0, 4, True)
