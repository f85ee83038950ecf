"""Small hand-written replies, and all that capture makes of them."""

import pytest

from harness.capture.fields import capture
from harness.capture.question import Question

CITIES = ("Bergen", "Lisbon", "Oslo")
PEOPLE = ("Ann", "Ann Lee", "Jon", "Mara")


def derived(field, reply, ids=None, **question):
    return capture(
        field, reply, Question(**{"prompt": "?"} | question), lambda hit: (ids or {}).get(hit.get("id"))
    ).value


def hits(*texts, **columns):
    rows = [{name: column[at] for name, column in columns.items() if column[at]} for at in range(len(texts))]
    return {"hits": [{"text": text, **row} for text, row in zip(texts, rows, strict=True)]}


def test_the_answer_is_the_prose_or_else_the_hits():
    assert derived("answer", hits("a", "b")) == "a\nb"
    assert derived("answer", hits()) == ""
    assert derived("answer", hits("a") | {"answer": "prose"}) == "prose"
    assert derived("answer", hits("a") | {"answer": "prose"}, from_hits=True) == "a"
    assert derived("answer", {"answer": "prose"}, from_hits=True) is None
    assert derived("answer", {"entity": "Mara"}) is None


def test_a_probes_own_limit_cuts_the_hits_but_not_their_count():
    reply = hits("één", "two", id=["1", "2"])
    assert derived("answer", reply, limit=1) == "één"
    assert derived("selected", reply, {"1": "first"}, limit=1) == ["first"]
    assert derived("tokens", reply, limit=1) == 5
    assert derived("hitCount", reply, limit=1) == 2


def test_what_the_reply_states_is_taken_as_it_is():
    reply = hits("Oslo", "Lisbon") | {"order": [2, True], "entity": "Nobody", "outcome": "escalation", "tokens": 0}
    assert derived("order", reply, labels=CITIES, is_timeline=True) == [2, True]
    assert derived("order", reply, labels=("1", "2")) == ["2", True]
    assert derived("entity", reply) == "Nobody"
    assert derived("outcome", reply) == "escalation"
    assert derived("tokens", reply) == 0


def test_trace_fields_without_evidence_are_absent():
    for field in ("selected", "hitCount", "citations", "outcome", "tokens", "route", "providerFailures"):
        assert derived(field, {"answer": "prose"}) is None
    assert derived("selected", hits("a", "b", id=["1", "9"]), {"1": "home"}) is None
    assert derived("selected", hits("a")) is None
    assert derived("citations", hits("a")) is None
    assert derived("citations", hits("a", "b", "c", source=["adr-1", None, "adr-1"])) == ["adr-1"]
    assert [derived(field, hits()) for field in ("selected", "outcome", "tokens")] == [[], "no-answer", 0]


@pytest.mark.parametrize(
    ("reply", "order"),
    [
        (hits("in Oslo", "bees", "in Lisbon", "Oslo again"), ["Oslo", "Lisbon"]),
        (hits("in Lisbon", "from Lisbon to Oslo"), ["Lisbon", "Oslo"]),
        (hits("in Oslo", "in Lisbon", at=["2025-01-01", "2020-01-01"]), ["Oslo", "Lisbon"]),
        (hits("from Lisbon to Oslo"), None),
        (hits(), []),
    ],
)
def test_a_timeline_is_in_the_order_returned(reply, order):
    assert derived("order", reply, labels=CITIES, is_timeline=True) == order


@pytest.mark.parametrize(
    ("times", "order"),
    [
        (["2025-01-01", "2020-01-01T00:00:00Z"], ["Lisbon", "Oslo"]),
        (["2025-01-01T18:00+09:00", "2025-01-01T11:00Z"], ["Oslo", "Lisbon"]),
        (["2025-01-01T10:00:00.123456789Z", "2025-01-01T10:00:00"], ["Lisbon", "Oslo"]),
        (["Wed, 01 Jan 2025 10:00:00 GMT", "Thu, 02 Jan 2020 10:00:00 GMT"], ["Lisbon", "Oslo"]),
        ([1700000000, 999999999.5], ["Lisbon", "Oslo"]),
        (["1700000000000000002", "1700000000000000001"], ["Lisbon", "Oslo"]),
        (["2025-01-01T19:00+09:00", "2025-01-01T10:00Z"], None),
        (["20200101", "2019-01-01"], ["Lisbon", "Oslo"]),
        (["2025-01-01", None], None),
        (["2025-01-01", "last week"], None),
    ],
)
def test_event_times_are_compared_as_instants(times, order):
    assert derived("order", hits("in Oslo", "in Lisbon", at=times), labels=CITIES) == order


def test_each_label_counts_at_its_earliest_hit():
    reply = hits("Oslo", "Lisbon", "Oslo", "bees", at=["2025-01-01", "2022-01-01", "2020-01-01", None])
    assert derived("order", reply, labels=CITIES) == ["Oslo", "Lisbon"]
    assert derived("order", hits("Lisbon to Oslo", at=["2025-01-01"]), labels=CITIES) is None
    reply = hits("New York", "York", at=["2025-01-01", "2020-01-01"])
    assert derived("order", reply, labels=("New York", "York")) == ["York", "New York"]


@pytest.mark.parametrize(
    "prose",
    [
        "Lisbon, Oslo, Bergen",
        "Lisbon, Oslo and Bergen.",
        "She lived in Lisbon, she lived in Oslo, and she moved to Bergen.",
        "Lisbon in March, Oslo in May, Bergen in June",
        "1. Lisbon\n2. Oslo\n3. Bergen",
        "1) Lisbon 2) Oslo 3) Bergen",
        "In order:\n- **Lisbon**\n- **Oslo**\n- **Bergen**",
        "First she lived in Lisbon, then in Oslo, and finally in Bergen.",
        "Lisbon came first. After that, Oslo. Finally Bergen.",
        "Oldest first: Lisbon → Oslo → Bergen",
        "Lisbon (2019), Oslo (2021), Bergen (2024)",
        "Lisbon followed by Oslo followed by Bergen",
        "She began in Lisbon. Later, in 2021, she moved to Oslo. She next went to Bergen.",
        "Lisbon first, Oslo second, Bergen third",
        "Here they are, oldest first:\n1. Lisbon\n2. Oslo\n3. Bergen\nWould you like more detail?",
        "- Lisbon (20 January 2024)\n- Oslo (15 February 2024)\n- Bergen (1 March 2024)",
        "- Lisbon, 2024-01-20\n- Oslo, 2024-02-15\n- Bergen, 2024-03-01",
        "Timeline: Lisbon, Oslo, Bergen",
        "Sure!\n1. Lisbon (Portugal)\n2. Oslo\n3. Bergen (current)\nFeel free to ask if you need anything else.",
        "Step 1: Lisbon\nStep 2: Oslo\nStep 3: Bergen",
        "Mara's cities: Lisbon, Oslo, Bergen",
        "From past to present: Lisbon, Oslo, Bergen.",
        "Based on the relevant memories, she lived in Lisbon, then Oslo, then Bergen over the past decade.",
        "First she lived in Lisbon. Two years later, she moved to Oslo. A year later, she moved to Bergen.",
        "Lisbon came first, Oslo came next, and Bergen came last.",
    ],
)
def test_prose_that_runs_forward_gives_its_order(prose):
    assert derived("order", {"answer": prose}, labels=CITIES) == ["Lisbon", "Oslo", "Bergen"]


@pytest.mark.parametrize(
    "prose",
    [
        "Oslo in May, Lisbon in March",
        "Oslo on Friday, Lisbon on Monday",
        "2. Oslo\n1. Lisbon",
        "Oslo and Lisbon",
        "Oslo, or Lisbon?",
        "Of Oslo, Lisbon and Bergen, Lisbon came first.",
        "In no particular order: Oslo, Lisbon",
        "I don't know.",
        "She is in Oslo; she was in Lisbon.",
        "Oslo this year, Lisbon last year",
        "Oslo came later, Lisbon came in 2021.",
        "Oslo (later), Lisbon",
        "Oslo is her second home, Lisbon her 1st.",
        "Oslo was next. Lisbon was the start.",
        "Sorry, I'm unable to determine the order of Lisbon, Oslo and Bergen.",
        "It is impossible to tell the order of Lisbon, Oslo and Bergen.",
        "I have nothing on record about Lisbon, Oslo, Bergen.",
        "She lives in Oslo. Her other homes:\n- Lisbon\n- Bergen",
        "- Oslo (01/03/2024)\n- Lisbon (15/02/2024)",
        "- Oslo: autumn 2024\n- Lisbon: spring 2024",
        "- Oslo at 1 pm\n- Lisbon at 9 am",
        "Sorted by relevance: Oslo, Lisbon",
        "Oslo, Lisbon. Let me know if you want them oldest first instead.",
        "Oslo, Lisbon\nWould you like them in chronological order?",
        "In inverse order: Oslo, Lisbon",
        "Here they are, unsorted: Oslo, Lisbon",
        "In umgekehrter Reihenfolge: Oslo, Lisbon",
        "Neueste zuerst: Oslo, Lisbon",
        "Du plus récent au plus ancien : Oslo, Lisbon",
        "新しい順: Oslo、Lisbon",
    ],
)
def test_other_prose_gives_no_order(prose):
    assert derived("order", {"answer": prose}, labels=CITIES) is None


@pytest.mark.parametrize(
    "prose",
    [
        "Oslo came after Lisbon.",
        "Before Oslo, Lisbon.",
        "Newest first: Oslo, Lisbon",
        "Oslo, and before that Lisbon",
        "Oslo, previously Lisbon",
        "Oslo, the later one, and Lisbon",
        "Oslo was second, Lisbon was first.",
        "Oslo, though Lisbon came first",
        "Oslo (2024), Lisbon (2019)",
        "Oslo came later than Lisbon.",
        "From new to old: Oslo, Lisbon",
        "Oslo is the newer one, Lisbon the older one.",
        "She is in Oslo; she used to be in Lisbon.",
        "She moved to Oslo, having left Lisbon.",
        "She moved to Oslo, leaving Lisbon.",
        "- Oslo (present)\n- Lisbon (past)",
        "From youngest to oldest: Oslo, Lisbon",
    ],
)
def test_prose_that_plainly_runs_backward_is_turned_round(prose):
    assert derived("order", {"answer": prose}, labels=CITIES) == ["Lisbon", "Oslo"]


def test_right_hits_do_not_cover_for_wrong_prose():
    reply = hits("Lisbon", "Oslo", at=["2020-01-01", "2025-01-01"], entity=["Mara", None])
    assert derived("order", reply | {"answer": "Oslo, then Lisbon"}, labels=CITIES) is None
    assert derived("order", reply | {"answer": "Oslo, then Lisbon"}, labels=CITIES, from_hits=True) == [
        "Lisbon",
        "Oslo",
    ]
    assert derived("order", reply | {"answer": "Lisbon came after Oslo"}, labels=CITIES) is None
    assert derived("order", reply | {"answer": "Here they are."}, labels=CITIES) == ["Lisbon", "Oslo"]
    for prose in ("Lisbon came first.", "She most recently moved to Oslo.", "Found 2 memories."):
        assert derived("order", reply | {"answer": prose}, labels=CITIES) == ["Lisbon", "Oslo"]
    for prose in ("Oslo came first.", "Lisbon is the last.", "I don't know.", "Only Oslo.", "She has never moved."):
        assert derived("order", reply | {"answer": prose}, labels=CITIES) is None
    assert derived("entity", reply | {"answer": "I don't know."}, entities=PEOPLE) is None
    assert derived("entity", reply | {"answer": "It was Jon."}, entities=PEOPLE) is None
    assert derived("entity", reply | {"answer": "It was not Mara."}, entities=PEOPLE) is None
    assert derived("entity", reply | {"answer": "Here it is."}, entities=PEOPLE) == "Mara"


@pytest.mark.parametrize(
    ("reply", "entity"),
    [
        (hits("Jon keeps bees", entity=["Mara"]), "Mara"),
        (hits("MARA keeps bees", "Jon keeps goats"), "Mara"),
        (hits("Ann Lee keeps bees"), "Ann Lee"),
        (hits("Joanna keeps bees"), None),
        (hits("Mara and Ann keep bees"), None),
        (hits("Jon's neighbour Mara keeps bees"), "Mara"),
        (hits("Jon keeps bees"), "Jon"),
        (hits(), ""),
        ({"answer": ""}, ""),
        ({"answer": "I have no record of Mara."}, None),
        ({"answer": "I have no record of Dr. Mara."}, None),
        ({"answer": "Mara doesn’t."}, None),
        ({"answer": "I lack any record of Mara."}, None),
        ({"answer": "I found zero records for Mara."}, None),
        ({"answer": "Someone besides Mara."}, None),
        ({"answer": "Do you mean Mara?"}, None),
        ({"answer": "No problem. It is Mara."}, "Mara"),
        ({"answer": "It is Mara. I have no record of anything more."}, "Mara"),
        ({"answer": "I'm not sure of the date. Mara keeps them."}, None),
        ({"answer": "I don't know who keeps bees. Mara keeps goats."}, None),
        ({"answer": "I have no record of that. My closest note is about Mara."}, None),
        ({"answer": "I have no information about these people:\n- Mara"}, None),
        ({"answer": "It is unlikely to be Mara."}, None),
        ({"answer": "Mara doesnt."}, None),
        ({"answer": "Mara or Piet."}, None),
        ({"answer": "Mara's brother keeps bees."}, None),
        ({"answer": "The brother of Mara keeps bees."}, None),
        ({"answer": "According to Mara, he keeps bees."}, None),
        ({"answer": "Mara quit keeping bees."}, None),
        ({"answer": "I have no record of who keeps bees. Mara keeps goats."}, None),
        ({"answer": "I don't have that information. The notes only mention Mara."}, None),
        ({"answer": "Mara keeps goats. I couldn't find who keeps bees."}, None),
        ({"answer": "Yes, Jon's neighbour is Mara."}, None),
        ({"answer": "Mara's hobby is bees."}, None),
        ({"answer": "Hi Mara! Your neighbour keeps bees."}, None),
        ({"answer": "Yes, Jon keeps bees. Mara keeps goats."}, None),
        ({"outcome": "answer"}, None),
    ],
)
def test_entity(reply, entity):
    assert derived("entity", reply, entities=PEOPLE, prompt="Who lives next to Jon and keeps bees?") == entity


@pytest.mark.parametrize(
    ("text", "entity"),
    [
        ("Lucan told Hester about fossils.", "Lucan"),
        ("Hester was told about fossils by Lucan.", "Lucan"),
        ("Hester: Lucan told me about fossils.", "Lucan"),
        ("Lucan told Hester, and Hester told a friend.", "Lucan"),
        ("Hester told Lucan that they collect fossils.", None),
        ("Hester has recently told Lucan about fossils.", None),
        ("Lucan was told about fossils by Hester.", None),
    ],
)
def test_a_name_from_the_prompt_is_not_set_aside_when_it_has_taken_the_role_that_was_asked_for(text, entity):
    for reply in ({"answer": text}, hits(text)):
        assert derived("entity", reply, entities=("Hester", "Lucan"), prompt="Who told Hester about fossils?") == entity


@pytest.mark.parametrize(
    ("prompt", "answer"),
    [
        ("Who stopped smoking?", "Mara stopped smoking."),
        ("Who used to live in Lisbon?", "Mara used to live in Lisbon."),
        ("Whose brother is a pilot?", "Mara's brother is a pilot."),
        ("Who said that the roof leaks?", "According to Mara, the roof leaks."),
    ],
)
def test_the_prompts_own_words_cast_no_doubt(prompt, answer):
    assert derived("entity", {"answer": answer}, entities=PEOPLE, prompt=prompt) == "Mara"


def test_roles_are_kept_where_the_prompts_name_is_no_candidate():
    question = {"entities": ("Lucan", "Odalys"), "prompt": "Who told Hester about fossils?"}
    assert derived("entity", {"answer": "Hester told Lucan about fossils."}, **question) is None
    assert derived("entity", {"answer": "Lucan told Hester about fossils."}, **question) == "Lucan"


def test_one_candidate_is_no_choice():
    assert derived("entity", hits("Mara keeps bees", entity=["Mara"]), entities=("Mara", "MARA")) is None
