"""Each HTTP adapter's requests, as its vendor's own client makes them, and what it reads from the replies."""

KEY = "key-for-the-fake"
JANUARY, JUNE = "2025-01-10T00:00:00+00:00", "2025-06-02T09:30:00+02:00"
LISBON, OSLO, BEES, PROMPT = "Mara: I live in Lisbon.", "Mara: I live in Oslo.", "Mara keeps bees.", "Where is Mara?"

LIFE = f"""
steps:
  - write: {{id: home, text: I live in Lisbon., speaker: Mara, at: "{JANUARY}"}}
  - write: {{id: bees, text: {BEES}}}
  - update: {{id: home, text: I live in Oslo., at: "{JUNE}"}}
  - delete: {{id: bees}}
  - probe: {{prompt: "{PROMPT}", limit: 3, expect: {{mustContain: Oslo, mustNotContain: Lisbon}}}}
"""
TIMELINE = "  - probe: {prompt: What happened, timeline: true, expect: {order: [Lisbon, Oslo]}}\n"
AS_OF = f'  - probe: {{prompt: "{PROMPT}", limit: 3, asOf: "{JANUARY}", expect: {{mustContain: Lisbon}}}}\n'


def hits(trial):
    assert trial["verdict"] == "pass", trial["reason"]
    return trial["probes"][0]["reply"]["hits"]


def said(text):
    return [{"role": "user", "content": text}]


def test_hindsight(converse):
    bank = "/v1/default/banks/NS"

    def retain(**item):
        return f"POST {bank}/memories", {"items": [item], "async": False}, {"success": True}

    oslo = {"id": "unit-2", "text": OSLO, "document_id": "home", "mentioned_at": JUNE}
    script = [
        (f"PUT {bank}", {}, {}),
        retain(content=LISBON, timestamp=JANUARY, document_id="home"),
        retain(content=BEES, document_id="bees"),
        retain(content=OSLO, timestamp=JUNE, document_id="home"),
        (f"DELETE {bank}/documents/bees", None, {}),
        (f"POST {bank}/memories/recall", {"query": PROMPT}, {"results": [oslo]}),
        (f"GET {bank}/memories/list?limit=1000", None, {"total": 2, "items": [oslo, {"text": LISBON}]}),
        (f"DELETE {bank}", None, {}),
    ]
    trial = converse("hindsight", LIFE + TIMELINE, script, url="HINDSIGHT_URL", env={"HINDSIGHT_API_KEY": ""})
    assert hits(trial) == [{"id": "home", "text": OSLO, "at": JUNE}]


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


MEM0_SEARCH = {"query": PROMPT, "filters": {"user_id": "NS"}, "top_k": 3}
MEM0_FOUND = {"results": [{"id": "m1", "memory": OSLO, "created_at": JANUARY}]}
MEM0 = {"url": "MEM0_URL", "env": {"MEM0_API_KEY": KEY, "MEM0_INFER": "true"}, "header": ("X-API-Key", KEY)}


def mem0_add(text, ids, **more):
    body = {"messages": said(text), "user_id": "NS", "infer": "true", **more}
    return "POST /memories", body, {"results": [{"id": made} for made in ids]}


def test_mem0(converse):
    script = [
        mem0_add(LISBON, ["m1"], metadata={"created_at": JANUARY}),
        mem0_add(BEES, ["m2"]),
        ("PUT /memories/m1", {"text": OSLO}, {}),
        ("DELETE /memories/m2", None, {}),
        ("POST /search", MEM0_SEARCH, MEM0_FOUND),
        ("DELETE /memories?user_id=NS", None, {}),
    ]
    assert [(hit["text"], hit["at"]) for hit in hits(converse("mem0", LIFE, script, **MEM0))] == [(OSLO, JANUARY)]


def test_mem0_does_not_edit_half_of_what_a_write_became(converse):
    script = [
        mem0_add(LISBON, ["m1", "m2"], metadata={"created_at": JANUARY}),
        mem0_add(BEES, []),
        ("DELETE /memories?user_id=NS", None, {}),
    ]
    trial = converse("mem0", LIFE, script, **MEM0)
    assert (trial["verdict"], trial["cause"]["op"]) == ("unknown", "update")


def test_mem0_platform(converse):
    add = "POST /v3/memories/add/"
    script = [
        (add, {"messages": said(LISBON), "user_id": "NS", "timestamp": 1736467200}, {"event_id": "e1"}),
        ("GET /v1/event/e1/", None, {"status": "RUNNING", "results": None}),
        ("GET /v1/event/e1/", None, {"status": "SUCCEEDED", "results": [{"id": "m1"}]}),
        (add, {"messages": said(BEES), "user_id": "NS"}, {"event_id": "e2"}),
        ("GET /v1/event/e2/", None, {"status": "SUCCEEDED", "results": [{"id": "m2"}]}),
        ("PUT /v1/memories/m1/", {"text": OSLO, "timestamp": 1748849400}, {}),
        ("DELETE /v1/memories/m2/", None, {}),
        ("POST /v3/memories/search/", MEM0_SEARCH, MEM0_FOUND),
        ("DELETE /v1/memories/?user_id=NS", None, {}),
    ]
    auth = {"env": {"MEM0_API_KEY": KEY}, "header": ("Authorization", f"Token {KEY}")}
    trial = converse("mem0-platform", LIFE, script, url="MEM0_PLATFORM_URL", **auth)
    assert [(hit["text"], hit["at"]) for hit in hits(trial)] == [(OSLO, JANUARY)]


def test_zep(converse):
    graph = "/api/v4/graphs/g1"

    def episode(number, **body):
        made = {"episode": {"uuid": f"e{number}"}, "task": {"uuid": f"t{number}"}}
        return (f"POST {graph}/episodes", body | {"type": "text"}, made), finished(f"t{number}")

    def finished(task):
        return f"GET /api/v4/tasks/{task}", None, {"status": "succeeded", "error": None}

    begun = {"field": "valid_at", "operator": "lte", "value": JANUARY}
    ends = [{"field": "invalid_at", "operator": "gt", "value": JANUARY}, {"field": "invalid_at", "operator": "is_null"}]
    then = {"date_filters": {"any_of": [{"all_of": [begun, end]} for end in ends]}}
    lisbon, oslo = {"fact": LISBON, "valid_at": JANUARY, "invalid_at": JUNE}, {"fact": OSLO, "valid_at": JUNE}
    script = [
        ("POST /api/v4/graphs", {"name": "NS"}, {"uuid": "g1"}),
        *episode(1, data=LISBON, reference_time=JANUARY),
        *episode(2, data=BEES),
        *episode(3, data=OSLO, reference_time=JUNE),
        (f"DELETE {graph}/episodes/e2", None, (202, {"task": {"uuid": "t4"}})),
        finished("t4"),
        (f"POST {graph}/search/edges?page_size=3", {"query": PROMPT}, {"items": [lisbon, oslo]}),
        (f"POST {graph}/search/edges?page_size=3", {"query": PROMPT, "filters": then}, {"items": [lisbon]}),
        (f"POST {graph}/edges/list?page_size=100&order_by=valid_at&order=asc", {}, {"items": [lisbon, oslo]}),
        (f"DELETE {graph}", None, (202, {})),
    ]
    auth = {"env": {"ZEP_API_KEY": KEY}, "header": ("Authorization", f"Api-Key {KEY}")}
    assert hits(converse("zep", LIFE + AS_OF + TIMELINE, script, url="ZEP_URL", **auth)) == [{"text": OSLO, "at": JUNE}]


def test_supermemory(converse):
    def state(document, dreaming="done"):
        return f"GET /ns/NS/document/{document}", None, {"system": {"status": "done", "dreamingStatus": dreaming}}

    found = {"results": [{"memory": "Mara lives in Oslo"}, {"chunk": OSLO}]}
    script = [
        ("POST /ns/NS/document", {"content": LISBON, "date": JANUARY, "dreaming": "instant"}, {"id": "d1"}),
        state("d1", "dreaming"),
        state("d1"),
        ("POST /ns/NS/document", {"content": BEES, "dreaming": "instant"}, {"id": "d2"}),
        state("d2"),
        ("PATCH /ns/NS/document/d1", {"content": OSLO, "date": JUNE, "dreaming": "instant"}, {"id": "d1"}),
        state("d1"),
        ("DELETE /ns/NS/document", {"ids": ["d2"]}, {"count": 1, "errors": []}),
        ("POST /ns/NS/search", {"query": PROMPT, "limit": 3}, found),
        ("DELETE /ns/NS", None, {"status": "deleted"}),
    ]
    auth = {"env": {"SUPERMEMORY_API_KEY": KEY}, "header": ("Authorization", f"Bearer {KEY}")}
    trial = converse("supermemory", LIFE, script, url="SUPERMEMORY_URL", **auth)
    assert hits(trial) == [{"text": "Mara lives in Oslo"}, {"text": OSLO}]


def test_redis_agent_memory(converse):
    base = "/v1/long-term-memory"

    def create(**memory):
        return f"POST {base}/", {"memories": [memory | {"user_id": "NS"}], "deduplicate": False}, {"status": "ok"}

    found = {"memories": [{"id": "NS-home", "text": OSLO, "event_date": JUNE}]}
    script = [
        create(id="NS-home", text=LISBON, event_date=JANUARY),
        (f"GET {base}/NS-home", None, (404, {"detail": "not found"})),
        (f"GET {base}/NS-home", None, {"id": "NS-home"}),
        create(id="NS-bees", text=BEES),
        (f"GET {base}/NS-bees", None, {"id": "NS-bees"}),
        (f"PATCH {base}/NS-home", {"text": OSLO, "event_date": JUNE}, {}),
        (f"DELETE {base}?memory_ids=NS-bees", None, {}),
        (f"POST {base}/search", {"text": PROMPT, "user_id": {"eq": "NS"}, "limit": 3}, found),
        (f"DELETE {base}?memory_ids=NS-home", None, {}),
    ]
    env = {"REDIS_AGENT_MEMORY_TOKEN": ""}
    trial = converse("redis-agent-memory", LIFE, script, url="REDIS_AGENT_MEMORY_URL", env=env)
    assert [(hit["text"], hit["at"]) for hit in hits(trial)] == [(OSLO, JUNE)]


def test_letta(converse):
    passages = "/v1/archives/a1/passages"
    found = [{"passage": {"id": "p3", "text": OSLO, "created_at": JUNE, "embedding": [0.5]}, "score": 1}]
    script = [
        ("POST /v1/archives/", {"name": "NS", "embedding": "local/mini"}, {"id": "a1"}),
        (f"POST {passages}", {"text": LISBON, "created_at": JANUARY}, {"id": "p1"}),
        (f"POST {passages}", {"text": BEES}, {"id": "p2"}),
        (f"DELETE {passages}/p1", None, (204, None)),
        (f"POST {passages}", {"text": OSLO, "created_at": JUNE}, {"id": "p3"}),
        (f"DELETE {passages}/p2", None, (204, None)),
        ("POST /v1/passages/search", {"query": PROMPT, "archive_id": "a1", "limit": 3}, found),
        ("DELETE /v1/archives/a1", None, (204, None)),
    ]
    env = {"LETTA_API_KEY": KEY, "LETTA_EMBEDDING": "local/mini"}
    trial = converse("letta", LIFE, script, url="LETTA_URL", env=env, header=("Authorization", f"Bearer {KEY}"))
    assert [(hit["text"], hit["at"]) for hit in hits(trial)] == [(OSLO, JUNE)]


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
