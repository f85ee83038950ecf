from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from harness.reference.memory import ReferenceMemory
from tests.reference.client import CITY, Client, day


@pytest.fixture
def client():
    return Client(ReferenceMemory())


def test_the_newest_instant_wins_whatever_the_arrival_order_or_offset(client):
    client.write("late", "Mara lives in Oslo.", at="2025-03-01T11:00:00Z", **CITY)
    client.write("early", "Mara lives in Osaka.", at="2025-03-01T18:00:00+09:00", **CITY)
    assert client.ids("Where is Mara?") == ["late"]
    assert client.ids("Where is Mara?", timeline=True) == ["early", "late"]
    assert client.ids("Where is Mara?", asOf="2025-03-01T09:00:00Z") == ["early"]
    assert client.ids("Where is Mara?", asOf="2025-03-01T08:59:59Z") == []


def test_an_undated_write_happens_now_even_if_the_clock_is_set_back():
    times = (datetime(2030, 1, 1, tzinfo=UTC) - timedelta(hours=n) for n in range(99))
    client = Client(ReferenceMemory(lambda: next(times)))
    client.write("first", "Mara lives in Oslo.", **CITY)
    client.write("second", "Mara lives in Bern.", **CITY)
    client.write("dated", "Mara lives in Graz.", at=day(1), **CITY)
    assert client.probe("Mara")["hits"] == [{"id": "second", "text": "Mara lives in Bern.", "entity": "Mara"}]


def test_equal_texts_merge_into_the_first_and_outlive_its_delete(client):
    client.write("one", "The gate word is juniper.")
    client.write("two", "the gate  word is Juniper.")
    assert (client.ids("gate word"), client.probe("gate word")["deduplicated"]) == (["one"], 1)
    client.send("delete", id="one")
    assert (client.ids("gate word"), client.probe("gate word")["deduplicated"]) == (["two"], 0)


def test_the_same_words_from_two_speakers_are_two_memories(client):
    client.write("one", "I love capers.", speaker="Ines")
    client.write("two", "I love capers.", speaker="Bram")
    client.write("hearsay", "Ottavio hates olives.", speaker="Bram")
    assert [hit["entity"] for hit in client.probe("Who loves capers?")["hits"]] == ["Bram", "Ines"]
    assert "entity" not in client.probe("Who hates olives?")["hits"][0]


def test_expiry_needs_no_sweep_and_is_not_undone_by_asking_about_the_past():
    now = [datetime(2025, 1, 5, tzinfo=UTC)]
    client = Client(ReferenceMemory(lambda: now[0]))
    client.write("home", "Mara lives in Oslo.", at=day(1), **CITY)
    client.write("visit", "Mara lives in Bern.", at=day(2), expires=day(6), **CITY)
    assert client.ids("Mara") == ["visit"]
    now[0] += timedelta(days=1)
    assert client.ids("Mara") == client.ids("Mara", asOf=day(3)) == client.ids("Mara", timeline=True) == ["home"]


def test_every_condition_must_match_and_a_project_does_not_supersede_a_global(client):
    client.write("both", "Mara sits in Bern.", appliesTo={"project": "a", "team": "x"}, **CITY)
    client.write("global", "Mara sits in Oslo.", **CITY)
    assert client.ids("Mara") == client.ids("Mara", context={"project": "a"}) == ["global"]
    assert client.ids("Mara", context={"project": "a", "team": "x", "more": "y"}) == ["both", "global"]


@pytest.mark.parametrize(
    ("prompt", "right", "wrong"),
    [
        ("Who is keeping a bee?", "Mara keeps bees.", "Mara rows."),
        ("What does Dock 41 hold?", "Dock 41 holds paint.", "Dock 42 holds rope."),
        ("What does Robert play?", "Robert plays oboe.", "Roberts plays cello."),
        ("What does Ann Lee play?", "Ann Lee plays oboe.", "Lee Ann plays cello."),
        ("Tell me about Will", "Will plays oboe.", "Bill plays cello."),
        ("Where is René?", "Rene\u0301 is in Bern.", "Rene is in Oslo."),
        ("Who knows C++?", "Ines writes C++.", "Bram writes C#."),
        ("where is ipek?", "İpek is in Bern.", "Ines is in Oslo."),
        ("What changed in v1.2?", "v1.2 changed the menu.", "v1.2.3 changed the icon."),
        ("美咲はどこに住んでいますか", "美咲は札幌に住んでいます。", "健太は犬を飼っています。"),
        ("猫叫什么？", "我的猫叫团子。", "我的狗叫豆豆。"),
        ("민준은 어디에 살아요?", "민준이는 부산에 삽니다.", "서연이는 대구에 삽니다."),
        ("สมชายอยู่ที่ไหน", "สมชายอาศัยอยู่ที่เชียงใหม่", "มาลีอาศัยอยู่ที่ภูเก็ต"),
        ("मीरा कहाँ रहती है?", "मीरा पुणे में रहती है।", "मारी गोवा में रहती है।"),
        ("Где живёт Мара?", "Мара живёт в Осло.", "Вера живёт в Берне."),
        pytest.param("What is the gate word?", "Rain fell. " * 9999 + "The gate word is ash.", "A gate.", id="long"),
    ],
)
def test_the_right_memory_ranks_first(client, prompt, right, wrong):
    # The wrong one is the newer, and so would win a tie.
    client.write("right", right)
    client.write("wrong", wrong)
    assert client.ids(prompt, limit=1) == ["right"]


@pytest.mark.parametrize(
    "prompt", ["Best soup?", "What is it?", "Do bees sleep during long winter nights?", "今日は雨ですか"]
)
def test_an_unrelated_prompt_gets_nothing(client, prompt):
    client.write("bees", "Mara keeps bees, and it is what she loves.")
    client.write("cat", "猫の名前はタマです。")
    reply = client.probe(prompt)
    assert (reply["hits"], reply["outcome"]) == ([], "no-answer")


def test_another_namespace_changes_neither_hits_nor_ranking(client):
    client.write("paint", "The shed holds paint.")
    client.write("rope", "The shed holds rope.")
    before = client.probe("paint or rope")
    for number in range(20):
        client.write(str(number), f"More rope, coil {number}.", scope="other")
    assert client.probe("paint or rope") == before
    client.send("cleanup", scope="other")
    assert (client.ids("rope", scope="other"), client.probe("paint or rope")) == ([], before)


def test_concurrent_writes_survive_a_restart(client):
    def write(number):
        client.write(str(number), f"Crate {number} is sealed.")
        client.send("action", name="restart" if number % 2 else "consolidate")

    with ThreadPoolExecutor(16) as pool:
        list(pool.map(write, range(48)))
    assert sorted(map(int, client.ids("sealed", limit=99))) == list(range(48))


def test_a_provider_fails_for_one_namespace_until_its_cleanup(client):
    for scope in ("main", "other"):
        client.write("bees", "Mara keeps bees.", scope=scope)
    client.send("action", name="fail-provider")
    assert (client.ids("bees"), client.probe("bees")["providerFailures"]) == ([], 1)
    assert client.ids("bees", scope="other") == ["bees"]
    client.send("cleanup")
    client.write("bees", "Mara keeps bees.")
    assert client.ids("bees") == ["bees"]


def test_a_conflict_escalates_even_when_the_limit_hides_one_side(client):
    client.write("one", "Mara works from Oslo.", metadata={"kind": "position"}, **CITY)
    client.write("same", "Mara works from Oslo.", metadata={"kind": "position"}, **CITY)
    assert client.probe("Mara")["outcome"] == "answer"
    client.write("rival", "Mara works from Bern.", metadata={"kind": "position"}, **CITY)
    assert client.probe("Mara", limit=1)["outcome"] == "escalation"


def test_a_refused_change_leaves_the_memory_as_it_was(client):
    client.write("bees", "Mara keeps bees.")
    with pytest.raises(ValueError, match="soon"):
        client.send("update", id="bees", text="Mara keeps goats.", at="soon")
    with pytest.raises(ValueError, match="no memory 'goats'"):
        client.send("update", id="goats", text="Mara keeps goats.")
    assert [hit["text"] for hit in client.probe("Mara")["hits"]] == ["Mara keeps bees."]


@given(st.text(), st.text(), st.recursive(st.none() | st.integers() | st.text(), st.lists, max_leaves=3))
def test_any_text_is_stored_as_it_is_and_any_prompt_is_only_text(text, prompt, note):
    client = Client(ReferenceMemory())
    client.write("one", f"juniper {text}", metadata={"aliases": note, "escalateWhen": note})
    assert client.ids(f'{prompt}" OR *') in ([], ["one"])
    assert client.probe("juniper")["hits"][0]["text"] == f"juniper {text}"


@given(st.lists(st.tuples(st.sampled_from("abcd"), st.sampled_from(["Oslo", "Bern", None]), st.integers(1, 3))))
def test_any_history_ends_at_the_newest_value_that_is_left(changes):
    client, left = Client(ReferenceMemory()), {}
    for number, (name, city, date) in enumerate(changes):
        if city is None:
            client.send("delete", id=name)
            left.pop(name, None)
        else:
            client.send("update" if name in left else "write", id=name, text=city, at=day(date), **CITY)
            left[name] = (date, number, city)
    assert [hit["text"] for hit in client.probe("Mara")["hits"]] == [city for *_, city in sorted(left.values())[-1:]]
