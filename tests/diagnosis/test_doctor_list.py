"""With `list`, the doctor tells data that is removed from data that is only hidden."""

import pytest

from tests.diagnosis.three_stages import ThreeStages, adapter_for
from tests.support.service import Service
from tests.support.staging import save_adapter

LIST = {"request": "GET /spaces/{{space}}/notes", "read": {"hits": "notes", "hit": {"id": "id", "text": "body"}}}


@pytest.fixture
def doctor(harness, tmp_path):
    def run(service, listing=LIST):
        flags = save_adapter(tmp_path, service.url, {"list": listing})
        return harness("doctor", *flags, "--retries", 0, "--timeout", "1s")

    return run


def never_forgets(service, scope):
    """From now on, the list of that scope keeps all that it has ever shown."""
    shown = []

    def answer(exchange):
        shown.extend(exchange.apply()[1].get("notes", ()))
        exchange.reply(200, {"notes": shown})

    service.on("list", answer, scope=scope, always=True)


def test_a_sound_list_confirms_the_delete(doctor):
    with Service() as service:
        done = doctor(service)
    assert (done.code, service.namespaces) == (0, set())
    assert "pass    list: it has the canary" in done.out
    assert "and is no longer listed" in done.out


@pytest.mark.parametrize(("scope", "check"), [("main", "delete"), ("other", "cleanup")])
def test_data_that_is_only_hidden_fails(doctor, scope, check):
    with Service() as service:
        never_forgets(service, scope)
        done = doctor(service)
    assert done.code == 1
    assert f"fail    {check}: the search no longer finds the canary, but it is still listed" in done.out


def test_a_list_that_is_always_empty_fails_and_confirms_nothing(doctor):
    with Service() as service:
        service.on("list", lambda exchange: exchange.reply(200, {"notes": []}), always=True)
        done = doctor(service)
    assert done.code == 1
    assert "fail    list: the search finds the canary" in done.out
    assert "no longer listed" not in done.out


@pytest.mark.parametrize(
    ("change", "advice"),
    [
        ({"read": {"hits": "notes", "hit": {"text": "id"}}}, "try hits: notes, and in its 'hit', text: body"),
        ({"request": "GET /spaces/{{space}}/all"}, "leave 'list' out"),
    ],
)
def test_a_wrong_list_is_unknown_and_gets_its_fix(doctor, change, advice):
    with Service() as service:
        done = doctor(service, LIST | change)
    assert (done.code, service.namespaces) == (2, set())
    assert advice in done.out


@pytest.mark.parametrize(("bug", "blamed"), [("reindexes", 2), ("deletes", 0)])
def test_the_index_is_blamed_only_for_a_change_that_the_list_shows(harness, tmp_path, bug, blamed):
    with ThreeStages(**{bug: False}) as service:
        done = harness("doctor", *adapter_for(tmp_path, service), "--timeout", "500ms")
    assert (done.code, done.out.count("look at the search's index")) == (1, blamed)
