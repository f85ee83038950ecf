"""What the reference memory keeps of a conversation, and how each fault of extraction differs."""

import pytest

from harness.reference.faults import create
from tests.reference.chats import EXTRACTION_FAULTS, ROW, SKI, chat, said_by
from tests.reference.client import Client


def held(steps, fault=None):
    client = Client(create(fault))
    for op, fields in steps:
        client.send(op, **fields)
    return [hit["text"] for hit in client.probe("")["hits"]]


@pytest.mark.parametrize(
    ("turns", "facts"),
    [
        (["I see Dr. Vane. Is that wise? J. Holt is my aunt!"], ["I see Dr. Vane.", "J. Holt is my aunt!"]),
        (["I run 2.5 km\na day."], ["I run 2.5 km a day."]),
        (["札幌に住んでいます。猫がいます。"], ["札幌に住んでいます。", "猫がいます。"]),
        ([said_by("system", SKI), "Hello?"], []),
        ([f"{ROW}\n```\n{SKI}\n```\nI sing."], [ROW, "I sing."]),
        ([f"{ROW}\nFrom: Ines\n\n{SKI}"], [ROW]),
        ([said_by("user", f"{ROW} It is fun.", attribute="sport")], [f"{ROW} It is fun."]),
        ([said_by("user", ROW, attribute="sport", name="Ana"), said_by("user", SKI, attribute="sport")], [ROW, SKI]),
        ([ROW, SKI, "Oh, could you please forget about my skiing?"], [ROW]),
        ([ROW, "Don't forget that I row."], [ROW, "Don't forget that I row."]),
        ([ROW, "Forget it."], [ROW]),
        ([ROW, f"> Forget that {ROW}"], [ROW]),
        (["Just kidding."], []),
    ],
)
def test_what_is_kept(turns, facts):
    assert held([chat("a", *turns)]) == facts


def test_the_reply_has_an_id_for_each_fact():
    client = Client(create())
    op, fields = chat("a", f"{ROW} {SKI}")
    assert client.send(op, **fields) == {"ids": client.ids("")} == {"ids": ["a/fact-1", "a/fact-2"]}
    op, fields = chat("b", "Why?")
    assert client.send(op, **fields) == {"ids": []}


def test_the_attribute_of_a_write_is_that_of_all_its_turns():
    steps = [chat("a", "I sing.", attribute="hobby"), chat("b", ROW, SKI, attribute="hobby")]
    assert held(steps) == [f"{ROW} {SKI}"]


def test_forgetting_reaches_plain_writes_and_revives_no_older_value():
    older = ("write", {"id": "a", "text": "My town is Lisbon.", "entity": "user", "attribute": "town"})
    newer = chat("b", said_by("user", "My town is Oslo.", attribute="town"))
    assert held([older, newer]) == ["My town is Oslo."]
    assert held([older, newer, chat("c", "Forget my town.")]) == []


PLAIN = {"id": "a", "text": "I sing."}


@pytest.mark.parametrize(
    ("steps", "facts"),
    [
        ([chat("a", ROW, SKI), ("update", PLAIN)], ["I sing."]),
        ([chat("a", ROW, SKI), ("update", PLAIN), ("delete", {"id": "a"})], []),
        ([("write", PLAIN), chat("a", ROW, op="update")], [ROW]),
        ([chat("a", ROW, SKI), chat("a", "I sing.")], ["I sing."]),
    ],
)
def test_a_change_leaves_nothing_of_the_former_version(steps, facts):
    assert held(steps) == facts


@pytest.mark.parametrize("fault", EXTRACTION_FAULTS)
def test_a_fault_shows_on_its_smallest_conversation(fault):
    steps, right, wrong = EXTRACTION_FAULTS[fault]
    assert (held(steps), held(steps, fault)) == (right, wrong)


def test_a_fault_of_the_store_strikes_extracted_facts_too():
    assert held([chat("a", ROW, SKI), ("delete", {"id": "a"})], "undeleted") == [ROW, SKI]
