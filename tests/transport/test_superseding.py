"""An update that gives each of a memory's facts a new id."""

import pytest

from tests.support.service import Service

ADAPTER = """\
type: http
url: ${MEMORY_URL}
operations:
  write: {request: "POST /u/{{namespace}}", json: {text: "{{text}}"}, save: {remoteIds: ids}}
  update:
    request: PUT /u/{{namespace}}/{{remoteId}}
    json: {text: "{{text}}"}
    each: remoteIds
    save: {remoteIds: ids}
  delete: {request: "DELETE /u/{{namespace}}/{{remoteId}}", each: remoteIds}
  probe: {request: "POST /u/{{namespace}}/ask", json: {q: "{{prompt}}"}, read: {answer: answer}}
"""
SCENARIO = """\
steps:
  - write: {id: home, text: Mara lives in Lisbon.}
  - update: {id: home, text: Mara lives in Oslo.}
  - probe: {prompt: "Where does Mara live?", expect: {mustContain: Oslo}}
"""


@pytest.mark.parametrize(
    ("for_a", "for_b", "code", "deleted"),
    [
        (["c", "d"], ["e"], 0, ["c", "d", "e"]),
        (["c"], ["c"], 0, ["c"]),
        (["a"], [], 0, ["a"]),
        (["c"], None, 2, ["b", "c"]),  # the update stops halfway
    ],
)
def test_new_ids_take_the_place_of_the_old(harness, tmp_path, for_a, for_b, code, deleted):
    def respond(exchange):
        last = exchange.seen.target.rpartition("/")[2]
        if exchange.seen.method == "PUT":
            ids = {"a": for_a, "b": for_b}[last]
            return exchange.reply(400 if ids is None else 200, {"ids": ids})
        return exchange.reply(200, {"answer": "Oslo"} if last == "ask" else {"ids": ["a", "b"]})

    (tmp_path / "a.yaml").write_text(ADAPTER)
    (tmp_path / "s.yaml").write_text(SCENARIO)
    with Service() as service:
        service.on("other", respond, always=True)
        done = harness("replay", "s.yaml", "--adapter", "a.yaml", env={"MEMORY_URL": service.url})
    removed = {seen.target.rpartition("/")[2] for seen in service.seen if seen.method == "DELETE"}
    assert (done.code, sorted(removed)) == (code, deleted), done.text
