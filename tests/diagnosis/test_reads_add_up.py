"""In an operation of several requests, each `read` adds its fields to the reply."""

import pytest

from tests.support.service import Service
from tests.support.staging import recall, replay, save_adapter

SEARCH = {
    "request": "POST /spaces/{{space}}/search",
    "json": {"q": "{{prompt}}", "k": "{{limit}}"},
    "read": {"hits": "found", "hit": {"text": "body"}, "tokens": "`7`"},
}
CHAT = {"request": "POST /spaces/{{space}}/chat", "json": {}, "read": {"answer": "said", "tokens": "usage"}}


@pytest.mark.parametrize("requests", [[SEARCH, CHAT], [CHAT, SEARCH]])
def test_hits_and_answer_make_one_reply_and_a_null_erases_nothing(tmp_path, requests):
    with Service() as service:
        service.on("other", lambda exchange: exchange.reply(200, {"said": "In Lisbon."}), always=True)
        done = replay(tmp_path, {"case": recall()}, *save_adapter(tmp_path, service.url, {"probe": requests}))
    reply = done.trial("case")["probes"][0]["reply"]
    assert (done.code, reply) == (0, {"answer": "In Lisbon.", "hits": [{"text": "Mara lives in Lisbon."}], "tokens": 7})


def test_half_of_a_reply_is_no_evidence(tmp_path):
    with Service() as service:
        done = replay(tmp_path, {"case": recall()}, *save_adapter(tmp_path, service.url, {"probe": [SEARCH, CHAT]}))
    assert done.ending("case") == "rejected"
