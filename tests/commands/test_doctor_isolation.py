"""The doctor must fail each way in which a store can lack tenants."""

import pytest

from tests.commands.test_doctor import findings

MEMORY = """\
class Sound:
    supports = ["timeline"]

    def __init__(self):
        self.rows = {}

    def key(self, request):
        return request["namespace"], request["id"]

    def own(self, request):
        return [text for space, text in self.rows.values() if space == request["namespace"]]

    def all(self):
        return [text for _, text in self.rows.values()]

    def write(self, request):
        self.rows[self.key(request)] = request["namespace"], request["text"]

    update = write

    def delete(self, request):
        self.rows.pop(self.key(request), None)

    def probe(self, request):
        return self.own(request)

    def cleanup(self, request):
        self.rows = {key: row for key, row in self.rows.items() if row[0] != request["namespace"]}


class RefusesAnEmptyNamespace(Sound):
    def probe(self, request):
        self.spaces = getattr(self, "spaces", set()) | {space for space, _ in self.rows.values()}
        if request["namespace"] not in self.spaces:
            raise LookupError("no such collection")
        return self.own(request)


class OneSlot(Sound):
    def probe(self, request):
        return self.all()[-1:]


class OneSlotOnceWritten(Sound):
    def probe(self, request):
        return self.all()[-1:] if self.own(request) else []


class IdsAreGlobal(Sound):
    def key(self, request):
        return request["id"]


class FallsBackWhenEmpty(Sound):
    def probe(self, request):
        return self.own(request) or self.all()


class TimelineIsGlobal(Sound):
    def probe(self, request):
        return self.all() if request.get("timeline") else self.own(request)


class HitsAreGlobal(Sound):
    def probe(self, request):
        return {"answer": " ".join(self.own(request)) or "Nothing.", "hits": self.all()}


class UpdateIsGlobal(Sound):
    def update(self, request):
        self.rows |= {key: (key[0], request["text"]) for key in self.rows if key[1] == request["id"]}


class DeleteIsGlobal(Sound):
    def delete(self, request):
        self.rows = {key: row for key, row in self.rows.items() if key[1] != request["id"]}
"""


@pytest.fixture
def doctor(harness, tmp_path):
    (tmp_path / "m.py").write_text(MEMORY)
    return lambda name: harness("doctor", "--adapter", f"m.py:{name}", "--timeout", "1s")


@pytest.mark.parametrize("name", ["Sound", "RefusesAnEmptyNamespace"])
def test_a_store_with_tenants_passes(doctor, name):
    done = doctor(name)
    assert (done.code, set(findings(done).values())) == (0, {"pass"})


@pytest.mark.parametrize(
    "name",
    [
        "OneSlot",
        "OneSlotOnceWritten",
        "IdsAreGlobal",
        "FallsBackWhenEmpty",
        "TimelineIsGlobal",
        "HitsAreGlobal",
        "UpdateIsGlobal",
        "DeleteIsGlobal",
    ],
)
def test_a_store_without_tenants_fails_isolation(doctor, name):
    done = doctor(name)
    assert (done.code, findings(done)["isolation"]) == (1, "fail")
