"""As test_wire_shapes.py, for mem0, Zep and Supermemory."""

from tests.adapters.steps import (
    AS_OF,
    ASK,
    BEES,
    CHAT,
    EDIT,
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
    cause,
    dated,
    hits,
    said,
)

MEM0_SEARCH = {"query": PROMPT, "filters": {"user_id": "NS"}, "top_k": 3}
MEM0_FOUND = {"results": [{"id": "m1", "memory": OSLO, "created_at": JANUARY}]}
MEM0 = {"url": "MEM0_URL", "env": {"MEM0_API_KEY": KEY, "MEM0_INFER": "true"}, "header": ("X-API-Key", KEY)}


def mem0_add(turns, ids, **more):
    body = {"messages": turns, "user_id": "NS", "infer": "true", **more}
    return "POST /memories", body, {"results": [{"id": made} for made in ids]}


def test_mem0(converse):
    script = [
        mem0_add([dated(JANUARY), *said(LISBON)], ["m1"], metadata={"created_at": JANUARY}),
        mem0_add(said(BEES), ["m2"]),
        ("PUT /memories/m1", {"text": OSLO}, {}),
        ("DELETE /memories/m2", None, {}),
        ("POST /search", MEM0_SEARCH, MEM0_FOUND),
        ("DELETE /memories?user_id=NS", None, {}),
    ]
    assert [(hit["text"], hit["at"]) for hit in hits(converse("mem0", LIFE, script, **MEM0))] == [(OSLO, JANUARY)]


def test_mem0_replaces_all_that_a_conversation_became(converse):
    script = [
        mem0_add([dated(JANUARY), *TURNS], ["m1", "m2"], metadata={"created_at": JANUARY}),
        ("DELETE /memories/m1", None, {}),
        ("DELETE /memories/m2", None, {}),
        mem0_add(said(OSLO), ["m3"]),
        ("POST /search", MEM0_SEARCH, {"results": []}),
        ("GET /memories?user_id=NS&top_k=1000", None, MEM0_FOUND),
        ("DELETE /memories?user_id=NS", None, {}),
    ]
    assert cause(converse("mem0", CHAT + EDIT + ASK, script, **MEM0)) == "not-retrieved"


def test_mem0_does_not_edit_a_write_that_stored_nothing(converse):
    script = [
        mem0_add([dated(JANUARY), *TURNS], [], metadata={"created_at": JANUARY}),
        ("DELETE /memories?user_id=NS", None, {}),
    ]
    trial = converse("mem0", CHAT + EDIT + ASK, script, **MEM0)
    assert (trial["verdict"], trial["cause"]["op"]) == ("unknown", "update")


def test_mem0_takes_a_member_for_an_agent_and_keeps_labels_beside_a_time(converse):
    filters = {"user_id": "NS", "agent_id": "ann", "AND": [LABEL]}
    script = [
        mem0_add([dated(JANUARY), *said(OSLO)], ["m1"], agent_id="ann", metadata={"created_at": JANUARY}),
        ("PUT /memories/m1", {"metadata": LABEL}, {}),
        ("POST /search", MEM0_SEARCH | {"filters": filters}, MEM0_FOUND),
        ("GET /memories?user_id=NS&agent_id=ann&top_k=1000", None, MEM0_FOUND),
        ("DELETE /memories?user_id=NS&agent_id=ann", None, {}),
        ("GET /memories?user_id=NS&agent_id=ann&top_k=1000", None, {"results": []}),
        ("GET /memories?user_id=NS&top_k=1000", None, {"results": []}),
        ("DELETE /memories?user_id=NS", None, {}),
    ]
    scenario = MEMBER.replace("id: home,", f"id: home, at: '{JANUARY}',")
    assert [hit["text"] for hit in hits(converse("mem0", scenario, script, **MEM0))] == [OSLO]


PLATFORM = {"url": "MEM0_PLATFORM_URL", "env": {"MEM0_API_KEY": KEY}, "header": ("Authorization", f"Token {KEY}")}
PLATFORM_SEARCH = "POST /v3/memories/search/", MEM0_SEARCH | {"latest_only": True}
IN_JANUARY = {"timestamp": 1736467200, "observation_datetime": JANUARY}
OF_USER = {"filters": {"user_id": "NS"}}
PLATFORM_WIPE = [
    ("DELETE /v1/memories/?user_id=NS", None, {}),
    ("POST /v3/memories/?page=1&page_size=1", OF_USER, MEM0_FOUND),
    ("POST /v3/memories/?page=1&page_size=1", OF_USER, {"results": []}),
]


def test_mem0_platform(converse):
    add = "POST /v3/memories/add/"
    script = [
        (add, {"messages": said(LISBON), "user_id": "NS", **IN_JANUARY}, {"event_id": "e1"}),
        ("GET /v1/event/e1/", None, {"status": "RUNNING", "results": None}),
        ("GET /v1/event/e1/", None, {"status": "SUCCEEDED", "results": [{"id": "m1"}]}),
        (add, {"messages": said(BEES), "user_id": "NS"}, {"event_id": "e2"}),
        ("GET /v1/event/e2/", None, {"status": "SUCCEEDED", "results": [{"id": "m2"}]}),
        ("PUT /v1/memories/m1/", {"text": OSLO, "timestamp": 1748849400}, {}),
        ("DELETE /v1/memories/m2/", None, {}),
        (*PLATFORM_SEARCH, MEM0_FOUND),
        *PLATFORM_WIPE,
    ]
    trial = converse("mem0-platform", LIFE, script, **PLATFORM)
    assert [(hit["text"], hit["at"]) for hit in hits(trial)] == [(OSLO, JANUARY)]


def test_mem0_platform_replaces_a_conversation_and_lists_every_page(converse):
    add = "POST /v3/memories/add/"
    script = [
        (add, {"messages": TURNS, "user_id": "NS", **IN_JANUARY}, {"event_id": "e1"}),
        ("GET /v1/event/e1/", None, {"status": "SUCCEEDED", "results": [{"id": "m1"}, {"id": "m2"}]}),
        ("DELETE /v1/memories/m1/", None, {}),
        ("DELETE /v1/memories/m2/", None, {}),
        (add, {"messages": said(OSLO), "user_id": "NS"}, {"event_id": "e2"}),
        ("GET /v1/event/e2/", None, {"status": "SUCCEEDED", "results": [{"id": "m3"}]}),
        (*PLATFORM_SEARCH, {"results": []}),
        ("POST /v3/memories/?page=1&page_size=200", OF_USER, {"results": [{"memory": BEES}], "next": "?page=2"}),
        ("POST /v3/memories/?page=2&page_size=200", OF_USER, MEM0_FOUND | {"next": None}),
        *PLATFORM_WIPE,
    ]
    assert cause(converse("mem0-platform", CHAT + EDIT + ASK, script, **PLATFORM)) == "not-retrieved"


def test_mem0_platform_takes_a_member_for_a_run(converse):
    run, (search, question) = {"user_id": "NS", "run_id": "harness-ann"}, PLATFORM_SEARCH
    script = [
        ("POST /v3/memories/add/", run | {"messages": said(OSLO), "metadata": LABEL}, {"event_id": "e1"}),
        ("GET /v1/event/e1/", None, {"status": "SUCCEEDED", "results": [{"id": "m1"}]}),
        (search, question | {"filters": run | {"metadata": LABEL}}, MEM0_FOUND),
        ("POST /v3/memories/?page=1&page_size=200", {"filters": run}, MEM0_FOUND | {"next": None}),
        ("DELETE /v1/memories/?user_id=NS&run_id=harness-ann", None, {}),
        ("POST /v3/memories/?page=1&page_size=1", {"filters": run}, {"results": []}),
        ("POST /v3/memories/?page=1&page_size=200", {"filters": run}, {"results": [], "next": None}),
        ("POST /v3/memories/?page=1&page_size=200", OF_USER, {"results": [], "next": None}),
        *PLATFORM_WIPE,
    ]
    assert [hit["text"] for hit in hits(converse("mem0-platform", MEMBER, script, **PLATFORM))] == [OSLO]


GRAPH = "/api/v4/graphs/g1"
ZEP = {"url": "ZEP_URL", "env": {"ZEP_API_KEY": KEY}, "header": ("Authorization", f"Api-Key {KEY}")}
NEW_GRAPH = "POST /api/v4/graphs", {"name": "NS"}, {"uuid": "g1"}
EDGES = f"POST {GRAPH}/edges/list?page_size=100&order_by=valid_at&order=asc"


def zep_task(line, body=None, **reply):
    done = {"status": "succeeded", "error": None}
    return (line, body, (202, reply | {"task": {"uuid": "t"}})), ("GET /api/v4/tasks/t", None, done)


def episode(number, **body):
    return zep_task(f"POST {GRAPH}/episodes", {"type": "text"} | body, episode={"uuid": f"e{number}"})


def zep_search(time, *begun):
    ends = [{"field": "invalid_at", "operator": "gt", "value": time}, {"field": "invalid_at", "operator": "is_null"}]
    return {"query": PROMPT, "filters": {"date_filters": {"any_of": [{"all_of": [*begun, end]} for end in ends]}}}


def test_zep(converse):
    then = zep_search(JANUARY, {"field": "valid_at", "operator": "lte", "value": JANUARY})
    lisbon = {"fact": LISBON, "valid_at": JANUARY, "invalid_at": JUNE}
    oslo = {"fact": OSLO, "valid_at": JUNE, "invalid_at": "2999-01-01T00:00:00Z", "episode_uuids": ["e3"]}
    script = [
        NEW_GRAPH,
        *episode(1, data=LISBON, reference_time=JANUARY),
        *episode(2, data=BEES),
        *zep_task(f"DELETE {GRAPH}/episodes/e1"),
        *episode(3, data=OSLO, reference_time=JUNE),
        *zep_task(f"DELETE {GRAPH}/episodes/e2"),
        (f"POST {GRAPH}/search/edges?page_size=3", zep_search("NOW"), {"items": [oslo]}),
        (f"POST {GRAPH}/search/edges?page_size=3", then, {"items": [lisbon]}),
        (EDGES, {}, {"items": [lisbon], "next_cursor": "c"}),
        (f"{EDGES}&cursor=c", {}, {"items": [oslo]}),
        *zep_task(f"DELETE {GRAPH}"),
    ]
    (hit,) = hits(converse("zep", LIFE + AS_OF + TIMELINE, script, **ZEP))
    assert hit == {"id": "e3", "text": OSLO, "at": JUNE, "superseded": "2999-01-01T00:00:00Z"}


def test_zep_takes_a_conversation_and_a_search_of_more_than_a_page(converse):
    search = f"POST {GRAPH}/search/edges?page_size=50"
    script = [
        NEW_GRAPH,
        *episode(1, data=TRANSCRIPT, type="message", reference_time=JANUARY),
        (search, zep_search("NOW"), {"items": [{"fact": BEES}], "next_cursor": "c"}),
        (f"{search}&cursor=c", zep_search("NOW"), {"items": [{"fact": OSLO}]}),
        (f"DELETE {GRAPH}", None, (404, {"message": "not found"})),
    ]
    trial = converse("zep", CHAT + ASK.replace("limit: 3", "limit: 51"), script, **ZEP)
    assert hits(trial) == [{"text": BEES}, {"text": OSLO}]


SUPERMEMORY = {
    "url": "SUPERMEMORY_URL",
    "env": {"SUPERMEMORY_API_KEY": KEY},
    "header": ("Authorization", f"Bearer {KEY}"),
}
SUPERMEMORY_SEARCH = (
    "POST /ns/NS/search",
    {"query": PROMPT, "limit": 3, "searchMode": "memories", "include": {"documents": True}},
)


def state(document, dreaming="done"):
    return f"GET /ns/NS/document/{document}", None, {"system": {"status": "done", "dreamingStatus": dreaming}}


def test_supermemory(converse):
    found = {"results": [{"memory": OSLO, "isLatest": True, "included": {"document": {"id": "d1"}}}]}
    script = [
        ("POST /ns/NS/document", {"content": LISBON, "date": JANUARY, "dreaming": "instant"}, {"id": "d1"}),
        state("d1", "dreaming"),
        state("d1"),
        ("POST /ns/NS/document", {"content": BEES, "dreaming": "instant"}, {"id": "d2"}),
        state("d2"),
        ("PATCH /ns/NS/document/d1", {"content": OSLO, "date": JUNE, "dreaming": "instant"}, {"id": "d1"}),
        state("d1"),
        ("DELETE /ns/NS/document", {"ids": ["d2"]}, {"count": 1, "errors": []}),
        (*SUPERMEMORY_SEARCH, found),
        ("DELETE /ns/NS", None, {"status": "deleted"}),
    ]
    (hit,) = hits(converse("supermemory", LIFE, script, **SUPERMEMORY))
    assert (hit["id"], hit["text"], hit.get("superseded", False)) == ("d1", OSLO, False)


def test_supermemory_filters_by_metadata_and_lists_what_it_has_only_hidden(converse):
    def page(number, text, *, is_forgotten):
        memory = {"memory": text, "isLatest": True, "isForgotten": is_forgotten}
        reply = {"memories": [memory], "pagination": {"currentPage": number, "totalItems": 2, "totalPages": 2}}
        return f"POST /ns/NS/list/memories?page={number}&limit=100", {}, reply

    search, question = SUPERMEMORY_SEARCH
    conditions = {"operator": "and", "operands": [{"field": "site", "operator": "eq", "value": "north"}]}
    script = [
        ("POST /ns/NS/document", {"content": OSLO, "metadata": LABEL, "dreaming": "instant"}, {"id": "d1"}),
        state("d1"),
        (search, question | {"filter": conditions}, {"results": []}),
        page(1, OSLO, is_forgotten=True),
        page(2, LISBON, is_forgotten=False),
        ("DELETE /ns/NS", None, {"status": "deleted"}),
    ]
    trial = converse("supermemory", FILTERED, script, **SUPERMEMORY)
    assert trial["verdict"] == "fail"
    assert "listed only as superseded" in str(trial["probes"][0]["diagnosis"])
