"""A pool lends real tenants: none is shared, none is seen dirty, and no other is touched."""

import random
import threading
import time
from collections import Counter

import pytest

from tests.support.misbehave import applied, hang, reply, reset
from tests.support.service import Service
from tests.support.staging import move, probe, recall, replay, save_adapter, save_file, save_scenarios, started, write

POOL = ["qa-1", "qa-2", "qa-3"]


def pooled(tmp_path, service, pool=POOL, **keys):
    return save_file(tmp_path, {"type": "http", "url": service.url, "pool": pool, **keys})


def alone(number, scopes=1):
    """Passes only if each scope's tenant holds its own memory and no other."""
    names = [f"s{scope}" for scope in range(scopes)]
    steps = [write(f"Mara lives in Town{number}{name}.", scope=name) for name in names]
    return steps + [probe(expect={"mustContain": [f"Town{number}{name}"], "hitCount": 1}, scope=name) for name in names]


def soil(service, tenant):
    service._memory.write({"namespace": tenant, "id": "old", "text": "Mara lives in Dirt."})


def uses(service, tenant):
    """The tenant's requests, as one letter for each op."""
    letters = {"cleanup": "C", "setup": "s", "write": "w", "settle": "", "probe": "p", "update": "u"}
    return "".join(letters[seen.op] for seen in service.seen if seen.namespace == tenant)


def test_tenants_are_wiped_before_and_after_and_held_by_one_scope_at_a_time(tmp_path):
    cases = {f"t{number}": alone(number, scopes=number % 3 + 1) for number in range(24)}
    with Service() as service:
        for tenant in POOL:
            soil(service, tenant)
        run = replay(tmp_path, cases, *pooled(tmp_path, service), "--concurrency", 8)
    assert (run.code, run.leftovers, service.namespaces) == (0, set(), set())
    assert {seen.namespace for seen in service.seen} == set(POOL)
    assert [uses(service, tenant).replace("CswpC", "") for tenant in POOL] == [""] * 3


def test_a_scenario_that_needs_more_tenants_is_unsupported(tmp_path):
    with Service() as service:
        run = replay(tmp_path, {"big": alone(1, 4), "small": alone(2, 3)}, *pooled(tmp_path, service))
    assert (run.ending("big"), run.ending("small")) == ("unsupported", "pass")
    assert "4 tenants at once (its pool has 3)" in run.out


@pytest.mark.parametrize(
    ("op", "faults"),
    [
        ("cleanup", [reply(403), reply(403)]),
        ("cleanup", [reply(504)]),
        ("cleanup", [None, reply(403)]),
        ("write", [reply(504)]),
    ],
    ids=["first-wipe-refused", "first-wipe-may-land", "last-wipe-refused", "write-may-land"],
)
def test_a_tenant_in_doubt_is_retired(tmp_path, op, faults):
    with Service() as service:
        service.on(op, *faults)
        run = replay(tmp_path, {f"t{n}": alone(n) for n in range(5)}, *pooled(tmp_path, service), "--concurrency", 1)
    assert (run.code, run.leftovers, uses(service, "qa-1").count("w") <= 1) == (0, set(), True)
    assert "the tenant qa-1 is not used again" in run.err


@pytest.mark.parametrize("status", [403, 501])
def test_with_no_tenant_left_the_rest_is_unknown_and_nothing_is_written(tmp_path, status):
    with Service() as service:
        service.on("cleanup", reply(status), always=True)
        run = replay(tmp_path, {f"t{n}": alone(n) for n in range(5)}, *pooled(tmp_path, service))
    assert ({run.ending(name) for name in run.verdicts}, service.requests("write")) == ({"no-tenant"}, [])


def test_a_wipe_may_need_what_setup_saves(tmp_path):
    with Service() as service:
        soil(service, "qa-1")
        run = replay(tmp_path, {"one": alone(1)}, *save_adapter(tmp_path, service.url, pool=["qa-1"]))
    assert (run.code, service.namespaces) == (0, set())


def test_after_a_kill_clean_wipes_just_those_in_use(tmp_path, harness):
    save_scenarios(tmp_path, {"a": recall(), "b": recall()})
    with Service() as service:
        service.on("probe", None, hang)
        adapter = pooled(tmp_path, service, concurrency=1)
        with started(tmp_path, "replay", "cases.yaml", "--out", "run", *adapter):
            service.wait_for("probe", 2)
        before = len(service.seen)
        assert harness("clean", "run", *pooled(tmp_path, service, ["qa-1"])).code == 2
        assert harness("clean", "run", *pooled(tmp_path, service)).code == 0
    assert [(seen.op, seen.namespace) for seen in service.seen[before:]] == [("cleanup", "qa-2")]


def test_shards_split_the_pool(tmp_path):
    cases, used = {f"t{n}": alone(n) for n in range(12)}, []
    for shard in ("1/2", "2/2"):
        with Service() as service:
            assert replay(tmp_path, cases, *pooled(tmp_path, service), "--shard", shard).code == 0
        used.append({seen.namespace for seen in service.seen})
    assert used == [{"qa-1", "qa-3"}, {"qa-2"}]


@pytest.mark.parametrize(
    ("keys", "flags", "problem"),
    [
        ({}, ["--keep"], "--keep cannot be used with a pool"),
        ({}, ["--shard", "1/4"], "cannot be split among 4"),
        ({"pool": ["qa-1", "QA-1"]}, [], "in the pool twice"),
        ({"pool": [".."]}, [], "names no tenant"),
        ({"operations": {"cleanup": None}}, [], "a pool needs a 'cleanup'"),
    ],
)
def test_what_a_pool_cannot_do_is_refused_before_any_request(tmp_path, keys, flags, problem):
    with Service() as service:
        run = replay(tmp_path, {"one": recall()}, *save_adapter(tmp_path, service.url, **{"pool": POOL} | keys), *flags)
    assert (run.code, problem in run.err, service.seen) == (3, True, [])


@pytest.mark.parametrize(
    ("cleanup", "code"), [("def cleanup(self, request): self.notes.pop(request['namespace'])", 0), ("", 3)]
)
def test_a_python_adapter_file_can_have_a_pool(tmp_path, cleanup, code):
    (tmp_path / "memory.py").write_text(
        "class Memory:\n"
        "    def __init__(self): self.notes = {'qa-1': ['Dirt']}\n"
        "    def write(self, request): self.notes.setdefault(request['namespace'], []).append(request['text'])\n"
        f"    def probe(self, request): return self.notes[request['namespace']]\n    {cleanup}"
    )
    adapter = save_file(tmp_path, {"type": "python", "target": "memory.py:Memory", "pool": "qa-1"})
    assert replay(tmp_path, {"one": alone(1)}, *adapter).code == code


@pytest.mark.parametrize(("pool", "code"), [(POOL, 0), (["qa-1"], 2)])
def test_the_doctor_keeps_to_the_pool(tmp_path, harness, pool, code):
    with Service() as service:
        outcome = harness("doctor", *pooled(tmp_path, service, pool))
    assert (outcome.code, {seen.namespace for seen in service.seen} <= set(pool), service.namespaces) == (
        code,
        True,
        set(),
    )


def lands_late(exchange):
    """A gateway gives up, and the request is carried out all the same."""
    exchange.reply(504)
    time.sleep(0.05)
    exchange.apply()


@pytest.mark.parametrize(("memory", "truth"), [(None, "pass"), ("stale", "fail")])
def test_random_faults_give_no_false_verdict_in_a_pool(tmp_path, memory, truth):
    pool, dice, lock = [f"qa-{number}" for number in range(40)], random.Random(1), threading.Lock()
    faults = [
        reply(429),
        reply(429),
        reply(401),
        reply(200, {"success": False}),
        applied(reset),
        lands_late,
        lands_late,
    ]

    def script(seen):
        with lock:
            return dice.choice(faults) if dice.random() < 0.025 else None

    cases = {f"t{n}": alone(n, scopes=2) + move() for n in range(80)}
    with Service(memory) as service:
        service.script = script
        run = replay(tmp_path, cases, *pooled(tmp_path, service, pool), "--concurrency", 12)
    verdicts = Counter(run.verdicts.values())
    assert set(verdicts) <= {truth, "unknown"}
    assert verdicts[truth] > 40
    assert {seen.namespace for seen in service.seen} <= set(pool)
    assert "is not used again" in run.err
