"""Staging is borrowed: what a run made is removed, or else listed."""

import json
import re

import pytest

from tests.support.misbehave import applied, reply, reset
from tests.support.service import Service
from tests.support.staging import move, probe, read_results, recall, replay, save_adapter, write


def scopes(namespaces):
    return sorted(namespace.split("-", 3)[-1] for namespace in namespaces)


def test_a_failing_clean_up_is_tried_again_then_listed_and_changes_no_verdict(tmp_path, harness):
    with Service() as service:
        service.on("cleanup", *[reply(500)] * 3, scope="at-the-end")
        service.on("cleanup", applied(reset), scope="gone-by-the-retry")
        service.on("cleanup", reply(403), scope="never", always=True)
        service.on("cleanup", reply(200, {"error": "locked"}), scope="error-200", always=True)
        service.on("write", applied(reply(500)), scope="abandoned")
        service.on("cleanup", reply(403), None, reply(403), scope="abandoned")
        adapter = save_adapter(tmp_path, service.url)
        names = ("at-the-end", "gone-by-the-retry", "never", "error-200", "abandoned")
        run = replay(tmp_path, dict.fromkeys(names, recall()), *adapter)

        assert run.code == 0
        assert run.leftovers == service.namespaces
        assert scopes(run.leftovers) == ["abandoned", "error-200", "never"]
        assert "harness clean run --adapter adapter.yaml" in run.out

        again = harness("clean", "run", *adapter)
        assert (again.code, again.out.splitlines()[-1]) == (2, "1 removed, 2 left.")
        service.heal()
        assert harness("clean", "run", *adapter).code == 0
        assert service.namespaces == set()
    assert harness("report", "run").code == 0
    assert read_results(run.folder)["leftovers"] == []


def test_a_namespace_whose_id_never_came_back_is_listed_and_no_delete_is_sent(tmp_path):
    with Service() as service:
        service.on("setup", applied(reset), scope="lost")
        for name, space in (("empty", ""), ("dot", "."), ("dots", ".."), ("null", None)):
            service.on("setup", applied(reply(200, {"id": space})), scope=name)
        names = ["dot", "dots", "empty", "lost", "null"]
        run = replay(tmp_path, dict.fromkeys(names, recall()), *save_adapter(tmp_path, service.url))

    assert [run.ending(name) for name in names] == ["unsafe", "unsafe", "unsafe", "pass", "unreadable"]
    assert run.leftovers == service.namespaces
    assert scopes(run.leftovers) == names
    assert [seen.scope for seen in service.seen if seen.method == "DELETE"] == ["lost"]
    assert service.requests("other") == []


def test_a_clean_up_with_a_wrong_path_is_not_taken_for_done(tmp_path):
    with Service() as service:
        adapter = save_adapter(tmp_path, service.url, {"cleanup": {"request": "DELETE /space/{{space}}"}})
        run = replay(tmp_path, {"one": recall(), "two": recall()}, *adapter)

    assert scopes(run.leftovers) == scopes(service.namespaces) == ["one", "two"]


def test_without_a_clean_up_each_memory_is_deleted(tmp_path):
    two = [write(id="home"), write("Mara keeps bees.", id="bees"), {"delete": {"id": "bees"}}, probe()]
    with Service() as service:
        service.on("write", applied(reset), scope="id-lost")
        run = replay(
            tmp_path, {"two": two, "id-lost": recall()}, *save_adapter(tmp_path, service.url, {"cleanup": None})
        )

    assert (
        len({seen.target for seen in service.requests("delete", "two")}) == 2 == len(service.requests("delete", "two"))
    )
    assert (run.code, scopes(run.leftovers)) == (0, ["id-lost"])


def test_keep_leaves_namespaces_and_clean_removes_that_runs_alone(tmp_path, harness):
    with Service() as service:
        adapter = save_adapter(tmp_path, service.url)
        kept = replay(tmp_path, {"one": move(), "two": move()}, *adapter, "--keep")
        assert (kept.code, service.requests("cleanup")) == (0, [])
        assert kept.leftovers == service.namespaces
        assert all(re.fullmatch("harness-[a-z0-9-]{1,55}", name) for name in kept.leftovers)

        harness("replay", "cases.yaml", "--out", "other", "--keep", *adapter)
        others = service.namespaces - kept.leftovers
        cleaned = harness("clean", "run", *adapter)

    assert (cleaned.code, len(others)) == (0, 2)
    assert service.namespaces == others
    assert harness("clean", "run").out == "Nothing to remove.\n"


def test_clean_deletes_each_memory_if_the_service_turns_out_to_have_no_clean_up(tmp_path, harness):
    with Service() as service:
        service.on("cleanup", reply(501), always=True)
        replay(tmp_path, {"kept": recall()}, "--adapter", service.url, "--keep")
        cleaned = harness("clean", "run", "--adapter", service.url)

    assert (cleaned.code, [seen.body["id"] for seen in service.requests("delete")]) == (0, ["home"])


def test_a_journal_that_lists_namespaces_is_set_aside_and_clean_finds_it(tmp_path, harness):
    with Service() as service:
        replay(tmp_path, {"kept": recall()}, "--adapter", service.url, "--keep")
        second = replay(tmp_path, None, "--adapter", service.url)
        assert (second.leftovers, len(service.namespaces)) == (set(), 1)
        assert "an earlier run left namespaces behind" in second.err

        assert harness("clean", "run", "--adapter", service.url).code == 0
        assert service.namespaces == set()


def test_clean_touches_neither_another_system_nor_a_name_that_no_run_makes(tmp_path, harness):
    with Service() as service, Service() as another:
        run = replay(tmp_path, {"kept": recall()}, "--adapter", service.url, "--keep")
        refused = harness("clean", "run", "--adapter", another.url)
        assert (refused.code, another.seen) == (3, [])
        assert f"is of a run against {service.url}" in refused.err

        with (run.folder / "journal.jsonl").open("a", encoding="utf-8") as journal:
            journal.write(json.dumps({"type": "namespace", "namespace": "production"}) + "\n")
        cleaned = harness("clean", "run", "--adapter", service.url)

    assert (cleaned.code, {seen.namespace for seen in service.requests("cleanup")}) == (2, run.leftovers)
    assert "production: not touched" in cleaned.out


@pytest.mark.parametrize(
    ("content", "complaint"), [(None, "no journal"), ("junk\n", "damaged"), ('{"type": "namespace"}\n', "damaged")]
)
def test_clean_names_what_is_wrong_with_a_run(tmp_path, harness, content, complaint):
    if content:
        (tmp_path / "journal.jsonl").write_text(content, encoding="utf-8")
    outcome = harness("clean", ".")
    assert outcome.code == 3
    assert complaint in outcome.err
