"""Each HTTP adapter's requests, as its vendor's own client makes them, and what it reads from the replies."""

import json

import pytest

from tests.adapters.steps import (
    ASK,
    BEES,
    CHAT,
    FILTERED,
    JANUARY,
    JUNE,
    KEY,
    LABEL,
    LIFE,
    LISBON,
    MEMBER,
    OSLO,
    PROMPT,
    TIMELINE,
    TRANSCRIPT,
    TURNS,
    WRITE_AND_ASK,
    cause,
    dated,
    hits,
    said,
)

BANK = "/v1/default/banks/NS"
HINDSIGHT = {"url": "HINDSIGHT_URL", "env": {"HINDSIGHT_API_KEY": ""}}
ANYWHERE = {"or": [{"tags": ["no context"], "match": "any"}]}
RECALL = {"query": PROMPT, "prefer_observations": True, "tag_groups": [ANYWHERE, {"tags": [], "match": "all_strict"}]}


def new_bank(*, consolidates):
    return (f"PUT {BANK}", {}, {}), ("GET /version", None, {"features": {"observations": consolidates}})


def retain(**item):
    item = {"tags": ["no context", "shared:true"]} | item
    return f"POST {BANK}/memories", {"items": [item], "async": False}, {"success": True}


def test_hindsight(converse):
    oslo = {"id": "unit-2", "text": OSLO, "document_id": "home", "mentioned_at": JUNE}
    script = [
        *new_bank(consolidates=False),
        retain(content=LISBON, timestamp=JANUARY, document_id="home"),
        retain(content=BEES, document_id="bees"),
        retain(content=OSLO, timestamp=JUNE, document_id="home"),
        (f"DELETE {BANK}/documents/bees", None, {}),
        (f"POST {BANK}/memories/recall", RECALL, {"results": [oslo]}),
        (f"GET {BANK}/memories/list?limit=1000", None, {"total": 2, "items": [oslo, {"text": LISBON}]}),
        (f"DELETE {BANK}", None, {}),
    ]
    trial = converse("hindsight", LIFE + TIMELINE, script, **HINDSIGHT)
    assert hits(trial) == [{"id": "home", "text": OSLO, "at": JUNE}]


def test_hindsight_with_a_model_is_asked_once_it_has_consolidated(converse):
    def stats(facts, operations, **by_status):
        pending = {"pending_consolidation": facts, "pending_operations": operations, "failed_consolidation": 0}
        return f"GET {BANK}/stats?refresh=true", None, pending | {"operations_by_status": by_status}

    script = [
        *new_bank(consolidates=True),
        retain(content=TRANSCRIPT, timestamp=JANUARY, document_id="chat"),
        stats(1, 0),
        stats(0, 1),
        stats(0, 0, processing=1),
        stats(0, 0, completed=1),
        (f"POST {BANK}/memories/recall", RECALL, {"results": [{"text": OSLO}]}),
        (f"DELETE {BANK}", None, {}),
    ]
    assert hits(converse("hindsight", CHAT + ASK, script, **HINDSIGHT)) == [{"text": OSLO}]


def test_hindsight_is_told_members_and_labels_as_tags(converse):
    groups = [ANYWHERE, {"tags": ["label:site=north"], "match": "all_strict"}, {"tags": ["member:ann", "shared:true"]}]
    visible = "tags=member%3Aann&tags=shared%3Atrue"
    script = [
        *new_bank(consolidates=False),
        retain(content=OSLO, document_id="home", tags=["no context", "member:ann", "shared:false", "label:site=north"]),
        (f"POST {BANK}/memories/recall", RECALL | {"tag_groups": groups}, {"results": [{"text": OSLO}]}),
        (f"GET {BANK}/memories/list?{visible}&limit=1000&offset=0", None, {"items": [{"text": OSLO}], "total": 1}),
        (f"GET {BANK}/documents?tags=member%3Aann&limit=1000", None, {"items": [{"id": "home"}], "total": 1}),
        (f"DELETE {BANK}/documents/home", None, {}),
        (f"GET {BANK}/memories/list?{visible}&limit=1000&offset=0", None, {"items": [], "total": 0, "limit": 1000}),
        (f"GET {BANK}/memories/list?limit=1000&offset=0", None, {"items": [], "total": 0, "limit": 1000}),
        (f"DELETE {BANK}", None, {}),
    ]
    assert hits(converse("hindsight", MEMBER, script, **HINDSIGHT)) == [{"text": OSLO}]


def test_hindsight_erases_a_tenant_by_clearing_its_bank(converse):
    scenario = (
        WRITE_AND_ASK + f'  - erase: {{scope: main}}\n  - probe: {{prompt: "{PROMPT}", expect: {{hitCount: 0}}}}\n'
    )
    script = [
        *new_bank(consolidates=False),
        retain(content=OSLO, document_id="home"),
        (f"POST {BANK}/memories/recall", RECALL, {"results": [{"text": OSLO}]}),
        (f"GET {BANK}/memories/list?limit=1000&offset=0", None, {"items": [{"text": OSLO}], "total": 1, "limit": 1000}),
        (f"DELETE {BANK}/memories", None, {"success": True}),
        (f"POST {BANK}/memories/recall", RECALL, {"results": []}),
        (f"DELETE {BANK}", None, {}),
    ]
    assert converse("hindsight", scenario, script, **HINDSIGHT)["verdict"] == "pass"


def test_langgraph_gives_a_member_a_namespace(converse):
    item, search = {"namespace": ["NS", "ann"], "key": "home"}, "POST /store/items/search"
    own, found = {"namespace_prefix": ["NS", "ann"]}, {"items": [{"key": "home", "value": {"text": OSLO}}]}
    pages = [(search, own | {"limit": 1000, "offset": at}, page) for at, page in enumerate([found, {"items": []}])]
    script = [
        ("PUT /store/items", item | {"value": {"text": OSLO, "metadata": LABEL}}, (204, None)),
        (search, own | {"query": PROMPT, "filter": {"metadata": LABEL}, "limit": 3}, found),
        *pages,  # the list is tried
        *pages,  # the erasure looks for what to delete
        ("DELETE /store/items", item, (204, None)),
        (search, own | {"limit": 1000, "offset": 0}, {"items": []}),
        (search, {"namespace_prefix": ["NS"], "limit": 1000, "offset": 0}, {"items": []}),
    ]
    assert hits(converse("langgraph", MEMBER, script, url="LANGGRAPH_URL")) == [{"id": "home", "text": OSLO}]


def test_langgraph(converse):
    def item(key):
        return {"namespace": ["NS"], "key": key}

    found = {"items": [{"key": "home", "value": {"text": OSLO}, "created_at": JUNE}]}
    script = [
        ("PUT /store/items", item("home") | {"value": {"text": LISBON}}, (204, None)),
        ("PUT /store/items", item("bees") | {"value": {"text": BEES}}, (204, None)),
        ("PUT /store/items", item("home") | {"value": {"text": OSLO}}, (204, None)),
        ("DELETE /store/items", item("bees"), (204, None)),
        ("POST /store/items/search", {"namespace_prefix": ["NS"], "query": PROMPT, "limit": 3}, found),
        ("DELETE /store/items", item("home"), (204, None)),
    ]
    env = {"LANGGRAPH_API_KEY": KEY}
    trial = converse("langgraph", LIFE, script, url="LANGGRAPH_URL", env=env, header=("X-Api-Key", KEY))
    assert hits(trial) == [{"id": "home", "text": OSLO}]


LONG_TERM = "/v1/long-term-memory"
REDIS = {"url": "REDIS_AGENT_MEMORY_URL", "env": {"REDIS_AGENT_MEMORY_TOKEN": ""}}


def create(**memory):
    return f"POST {LONG_TERM}/", {"memories": [memory | {"user_id": "NS"}], "deduplicate": False}, {"status": "ok"}


def look_up(name):
    return f"GET {LONG_TERM}/NS_{name}", None, {"id": f"NS_{name}"}


def test_redis_agent_memory(converse):
    found = {"memories": [{"id": "NS_home", "text": OSLO, "event_date": JUNE}]}
    script = [
        create(id="NS_home", text=LISBON, event_date=JANUARY),
        (f"GET {LONG_TERM}/NS_home", None, (404, {"detail": "not found"})),
        (f"GET {LONG_TERM}/NS_home", None, {"id": "NS_home"}),
        create(id="NS_bees", text=BEES),
        (f"GET {LONG_TERM}/NS_bees", None, {"id": "NS_bees"}),
        (f"PATCH {LONG_TERM}/NS_home", {"text": OSLO, "event_date": JUNE}, {}),
        look_up("bees"),
        (f"DELETE {LONG_TERM}?memory_ids=NS_bees", None, {}),
        (f"POST {LONG_TERM}/search", {"text": PROMPT, "user_id": {"eq": "NS"}, "limit": 3}, found),
        look_up("home"),
        (f"DELETE {LONG_TERM}?memory_ids=NS_home", None, {}),
    ]
    trial = converse("redis-agent-memory", LIFE, script, **REDIS)
    assert [(hit["text"], hit["at"]) for hit in hits(trial)] == [(OSLO, JUNE)]


def test_redis_agent_memory_lists_every_page(converse):
    def search(text, memories, **page):
        reply = {"memories": [{"text": each} for each in memories], "next_offset": None}
        return f"POST {LONG_TERM}/search", {"text": text, "user_id": {"eq": "NS"}, **page}, reply

    script = [
        create(id="NS_home", text=OSLO),
        look_up("home"),
        search(PROMPT, [], limit=3),
        search("", [f"Mara keeps {count} bees." for count in range(100)], limit=100, offset=0),
        search("", [OSLO], limit=100, offset=100),
        look_up("home"),
        (f"DELETE {LONG_TERM}?memory_ids=NS_home", None, {}),
    ]
    assert cause(converse("redis-agent-memory", WRITE_AND_ASK, script, **REDIS)) == "not-retrieved"


def test_redis_agent_memory_cleans_up_a_write_that_it_could_not_await(converse):
    script = [
        create(id="NS_home", text=OSLO),
        (f"GET {LONG_TERM}/NS_home", None, (403, {"detail": "forbidden"})),
        # The write could land after the first clean-up, so there is a second.
        *[(f"DELETE {LONG_TERM}?memory_ids=NS_home", None, {})] * 2,
    ]
    trial = converse("redis-agent-memory", WRITE_AND_ASK, script, **REDIS)
    assert (trial["verdict"], trial["cause"]["op"]) == ("unknown", "write")


def test_redis_agent_memory_does_not_take_a_merged_memory_for_deleted(converse):
    merged = f"GET {LONG_TERM}/NS_home", None, (404, {"detail": "not found"})
    scenario = WRITE_AND_ASK.replace(ASK, f"  - delete: home\n{ASK}")
    trial = converse(
        "redis-agent-memory",
        scenario,
        [create(id="NS_home", text=OSLO), look_up("home"), merged, merged, merged],
        **REDIS,
    )
    assert (trial["verdict"], trial["cause"]["op"]) == ("unknown", "delete")


def test_letta(converse):
    passages = "/v1/archives/a1/passages"
    found = [{"passage": {"id": "p3", "text": OSLO, "created_at": JUNE, "embedding": [0.5]}, "score": 1}]
    script = [
        ("POST /v1/archives/", {"name": "NS", "embedding": "local/mini"}, {"id": "a1"}),
        (f"POST {passages}", {"text": LISBON, "created_at": JANUARY, "tags": []}, {"id": "p1"}),
        (f"POST {passages}", {"text": BEES, "tags": []}, {"id": "p2"}),
        (f"DELETE {passages}/p1", None, (204, None)),
        (f"POST {passages}", {"text": OSLO, "created_at": JUNE, "tags": []}, {"id": "p3"}),
        (f"DELETE {passages}/p2", None, (204, None)),
        ("POST /v1/passages/search", {"query": PROMPT, "archive_id": "a1", "limit": 3}, found),
        ("DELETE /v1/archives/a1", None, (204, None)),
    ]
    env = {"LETTA_API_KEY": KEY, "LETTA_EMBEDDING": "local/mini"}
    trial = converse("letta", LIFE, script, url="LETTA_URL", env=env, header=("Authorization", f"Bearer {KEY}"))
    assert [(hit["text"], hit["at"]) for hit in hits(trial)] == [(OSLO, JUNE)]


def test_letta_is_told_labels_as_tags(converse):
    search = {"query": PROMPT, "archive_id": "a1", "limit": 3, "tags": ["site=north"], "tag_match_mode": "all"}
    script = [
        ("POST /v1/archives/", {"name": "NS", "embedding": "local/mini"}, {"id": "a1"}),
        ("POST /v1/archives/a1/passages", {"text": OSLO, "tags": ["site=north"]}, {"id": "p1"}),
        ("POST /v1/passages/search", search, [{"passage": {"text": OSLO}}]),
        ("DELETE /v1/archives/a1", None, (204, None)),
    ]
    env = {"LETTA_API_KEY": "", "LETTA_EMBEDDING": "local/mini"}
    assert hits(converse("letta", FILTERED, script, url="LETTA_URL", env=env)) == [{"text": OSLO}]


@pytest.mark.parametrize(("count", "expected"), [(99, "never-stored"), (100, "missing")])
def test_a_full_page_of_letta_is_not_the_whole_archive(converse, count, expected):
    script = [
        ("POST /v1/archives/", {"name": "NS", "embedding": "local/mini"}, {"id": "a1"}),
        ("POST /v1/archives/a1/passages", {"text": OSLO, "tags": []}, {"id": "p1"}),
        ("POST /v1/passages/search", {"query": PROMPT, "archive_id": "a1", "limit": 3}, []),
        ("POST /v1/passages/search", {"archive_id": "a1", "limit": 100}, [{"passage": {"text": LISBON}}] * count),
        ("DELETE /v1/archives/a1", None, (204, None)),
    ]
    env = {"LETTA_API_KEY": "", "LETTA_EMBEDDING": "local/mini"}
    assert cause(converse("letta", WRITE_AND_ASK, script, url="LETTA_URL", env=env)) == expected


def stream(*pieces, finish="stop"):
    deltas = [{"role": "assistant"}, *({"content": piece} for piece in pieces)]
    choices = [*({"delta": delta, "finish_reason": None} for delta in deltas), {"delta": {}, "finish_reason": finish}]
    return "".join(f"data: {json.dumps({'choices': [choice]})}\n\n" for choice in choices) + "data: [DONE]\n\n"


@pytest.mark.parametrize(
    ("answer", "verdict"),
    [
        (stream("In Os", "lo."), "pass"),
        (stream("In Lisbon."), "fail"),
        (stream("In", finish="content_filter"), "unknown"),
        (stream(), "unknown"),
        ({"choices": [{"message": {"content": None}, "finish_reason": "stop"}]}, "unknown"),
        ({"error": {"message": "overloaded"}}, "unknown"),
    ],
)
def test_openai_chat_sends_the_turns_and_reads_a_stream(converse, answer, verdict):
    def chat(messages, reply):
        return "POST /chat/completions", {"model": "agent", "user": "NS", "messages": messages}, reply

    script = [chat([dated(JANUARY), *TURNS], stream("Noted.")), chat(said(PROMPT), answer)]
    env = {"CHAT_API_KEY": "", "CHAT_MODEL": "agent"}
    assert converse("openai-chat", CHAT + ASK, script, url="CHAT_URL", env=env)["verdict"] == verdict


@pytest.mark.parametrize("finish", ["content_filter", "tool_calls"])
@pytest.mark.parametrize("streams", [True, False])
def test_openai_chat_does_not_take_an_unfinished_write_for_stored(converse, finish, streams):
    whole = {"choices": [{"message": {"content": None}, "finish_reason": finish}]}
    chat = {"model": "agent", "user": "NS", "messages": said(OSLO)}
    script = [("POST /chat/completions", chat, stream(finish=finish) if streams else whole)]
    env = {"CHAT_API_KEY": "", "CHAT_MODEL": "agent"}
    trial = converse("openai-chat", WRITE_AND_ASK, script, url="CHAT_URL", env=env)
    assert (trial["verdict"], trial["cause"]["op"], finish in trial["reason"]) == ("unknown", "write", True)


def test_openai_chat(converse):
    def turn(text, answer, finish="stop"):
        reply = {"choices": [{"message": {"role": "assistant", "content": answer}, "finish_reason": finish}]}
        return "POST /chat/completions", {"model": "agent", "user": "NS", "messages": said(text)}, reply

    scenario = f"""
steps:
  - write: {{text: I live in Lisbon., speaker: Mara, at: "{JANUARY}"}}
  - write: {BEES}
  - probe: {{prompt: "{PROMPT}", expect: {{mustContain: Lisbon}}}}
  - probe: {{prompt: "{PROMPT}", expect: {{mustContain: Lisbon}}}}
"""
    script = [
        turn(f"[{JANUARY}] {LISBON}", "Noted."),
        turn(BEES, "Noted."),
        turn(PROMPT, "In Lisbon."),
        turn(PROMPT, "She is in", finish="length"),
    ]
    env = {"CHAT_API_KEY": KEY, "CHAT_MODEL": "agent"}
    trial = converse(
        "openai-chat", scenario, script, url="CHAT_URL", env=env, header=("Authorization", f"Bearer {KEY}")
    )
    assert [probe["report"]["verdict"] for probe in trial["probes"]] == ["pass", "unknown"]
    assert trial["probes"][0]["reply"] == {"answer": "In Lisbon."}
