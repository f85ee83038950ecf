"""Less common forms of refusals and partial replies, beside the healthy replies that look most like them."""

import json

import pytest

import harness as api

STEPS = """\
steps:
  - write: {id: boat, text: '%s'}
  - probe: {prompt: Where is the boat?, expect: {mustNotContain: [Dovray]}}
"""


class HttpResponse:
    def __init__(self, status_code):
        self.status_code = status_code


def verdict(tmp_path, op, reply, text="The boat is at Tarnwick."):
    def memory(request):
        if request["op"] == "probe":
            return {"hits": [text]} | (reply if op == "probe" else {})
        return reply if request["op"] == op else None

    (tmp_path / "boat.yaml").write_text(STEPS % text)
    return api.replay(tmp_path / "boat.yaml", memory, retries=0)["scenarios"][0]["verdict"]


@pytest.mark.parametrize(
    ("reply", "expected"),
    [
        ("Sorry, something went wrong", "unknown"),
        ("The request failed", "unknown"),
        ("Write was not successful", "unknown"),
        ("False", "unknown"),
        ({"status": False}, "unknown"),
        ({"status": "unsuccessful"}, "unknown"),
        ({"code": -1, "msg": "busy"}, "unknown"),
        ({"errno": 28}, "unknown"),
        ({"errorCode": 0, "errorMsg": "quota exceeded"}, "unknown"),
        ({"data": {"addMemory": {"success": False}}}, "unknown"),
        ({"data": {"addMemory": {"userErrors": [{"message": "no"}]}}}, "unknown"),
        ('{"success": false}', "unknown"),
        ({"result": '{"success": false}'}, "unknown"),
        (HttpResponse(500), "unknown"),
        (HttpResponse(201), "pass"),
        ({"result": '{"success": true}'}, "pass"),
        ({"data": {"addMemory": {"status": "rejected", "userErrors": []}}}, "pass"),
        ({"errorCode": 0, "errorMsg": "操作成功"}, "pass"),
        ({"success": True, "errorMessage": "N/A"}, "pass"),
        ({"status": "completed_without_error"}, "pass"),
        ({"status": "NO_ERROR"}, "pass"),
        ({"message": "Stored: user is forbidden from driving"}, "pass"),
        ({"message": "Invalid entries: 0, stored: 1"}, "pass"),
        ("Failed: 0", "pass"),
    ],
)
def test_replies_to_a_write(tmp_path, reply, expected):
    assert verdict(tmp_path, "write", reply) == expected


def test_an_echo_of_a_memory_that_is_json_is_not_opened(tmp_path):
    text = json.dumps({"success": False})
    assert verdict(tmp_path, "write", text, text) == "pass"


@pytest.mark.parametrize(
    ("beside_the_hits", "expected"),
    [
        ({"message": "Rate limit exceeded"}, "unknown"),
        ({"detail": "ERROR: index offline"}, "unknown"),
        ({"status": "partial"}, "unknown"),
        ({"_shards": {"total": 5, "failed": 2}}, "unknown"),
        ({"links": [{"rel": "next", "href": "/2"}]}, "unknown"),
        ({"nextRecordsUrl": "/2"}, "unknown"),
        ({"current_page": 1, "last_page": 3}, "unknown"),
        ({"nbHits": 9}, "unknown"),
        ({"estimatedTotalHits": 9}, "unknown"),
        ({"message": "Could not add more results"}, "pass"),
        ({"_shards": {"total": 5, "failed": 0}}, "pass"),
        ({"links": [{"rel": "self", "href": "/1"}], "last_page": 1}, "pass"),
        ({"total_memories": 57}, "pass"),
    ],
)
def test_replies_to_a_probe(tmp_path, beside_the_hits, expected):
    assert verdict(tmp_path, "probe", beside_the_hits) == expected
