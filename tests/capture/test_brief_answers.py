"""When prose is plain, and how the answer to a second ask is read."""

from dataclasses import replace

import pytest

from harness.capture.fields import capture
from harness.capture.question import Question
from harness.engine.scoring import BRIEF_ANSWER, BRIEF_ORDER

WHERE = Question("Where does Mara live?", values=("Lisbon", "Oslo", "Москва", "オスロ"))


def read(field, answer, question, hits=None, **changes):
    reply = {"answer": answer} | ({} if hits is None else {"hits": hits})
    return capture(field, reply, replace(question, **changes), None)


@pytest.mark.parametrize(
    "answer",
    [
        "Mara moved from Lisbon to Oslo.",
        "Mara lives in Oslo. Anything else?",
        "Based on your notes, she lives in **Oslo** (previously Lisbon). Let me know if that has changed!",
        "I don't know.",
    ],
)
def test_plain_prose_costs_no_second_ask(answer):
    derived = read("current", answer, WHERE)
    assert (derived.is_plain, derived.unsure) == (True, ())


@pytest.mark.parametrize(
    "answer",
    [
        "Mara lives in Oslo. So the story goes, at any rate.",
        "Mara wohnt in Oslo. So erzählt man es sich jedenfalls im Dorf.",
        "Session 1 says Lisbon.\n\nTherefore she lives in Oslo.",
    ],
)
def test_words_that_fit_no_frame_leave_a_reading_that_is_not_plain(answer):
    derived = read("current", answer, WHERE)
    assert (derived.value, derived.is_plain) == (["Oslo"], False)


@pytest.mark.parametrize(
    "answer",
    [
        *("Oslo", "In Oslo.", "Sie wohnt in Oslo.", "**Oslo** (seit März)", "Asuu kaupungissa Oslo", "W mieście Oslo"),
        *("Oslo (previously Lisbon)", "Oslo, nicht mehr Lisbon", "Oslo (antes Lisbon)", "Oslo, Norwegen", "住在Oslo"),
    ],
)
def test_a_few_words_state_their_one_value_in_any_language(answer):
    derived = read("current", answer, WHERE, brief=BRIEF_ANSWER)
    assert (derived.value, derived.unsure) == (["Oslo"], ())
    assert read("current", "オスロです", WHERE, brief=BRIEF_ANSWER).value == ["オスロ"]


@pytest.mark.parametrize(
    "answer",
    [
        *("Not Oslo", "Nicht mehr Oslo", "Unknown, formerly Oslo", "Oslo?", "Vielleicht Oslo", "Oslo oder Lisbon"),
        *(
            "Oslo, Lisbon",
            "Bergen (Oslo)",
            "Oslo (bis 2020)",
            "Ya no Oslo",
            "オスロではありません",
            "以前はオスロ",
            "不在Oslo",
        ),
        *("Her sister lives in Oslo", "Von Oslo nach Bergen", "Unbekannt, zuletzt Oslo", "В Москве", "unknown"),
        "Mara lives in Oslo. She has moved since.",
    ],
)
def test_a_cue_or_a_second_value_keeps_a_brief_answer_from_stating_it(answer):
    assert read("current", answer, WHERE, brief=BRIEF_ANSWER).value == []


def test_a_near_miss_is_unsure():
    assert read("current", "В Москве", WHERE, brief=BRIEF_ANSWER).unsure == ("Москва",)
    assert read("current", "Она живёт в Москве", WHERE).unsure == ("Москва",)


@pytest.mark.parametrize(
    ("prompt", "answer", "outcome"),
    [
        *(("Wie heißt mein Hamster?", it, "no-answer") for it in ("unknown", "Unbekannt.", "不明", "**Nezināms**")),
        *(("Wie heißt mein Hamster?", it, "answer") for it in ("Nibbles", "Seit 2019 Nibbles")),
        *(("Wie heißt mein Hamster?", it, None) for it in ("Keine Angabe", "en tiedä sitä", "Nibbles?")),
        ("Wie heißt mein Hamster?", "Weiß ich nicht", "no-answer"),
        ("What colour is my hamster?", "I don't have it", "no-answer"),
        ("What colour is my hamster?", "golden brown", "answer"),
        ("What colour is my hamster?", "Not specified", "no-answer"),
    ],
)
def test_the_outcome_of_a_brief_answer(prompt, answer, outcome):
    sentence = "Atbildi īsi vai „nezināms“."
    assert read("outcome", answer, Question(prompt), hits=[], brief=sentence).value == outcome


@pytest.mark.parametrize(
    ("answer", "entity"),
    [
        ("Oriel", "Oriel"),
        ("Oriel hat sie Bram geliehen", "Oriel"),
        ("Das ist Oriel gewesen", "Oriel"),
        ("Oriel, Bram's neighbour", "Oriel"),
        ("Bram, Oriel's neighbour", None),
        ("Nicht Oriel", None),
        ("Oriel oder Bram", None),
        ("Oriel's brother", None),
        ("unknown", ""),
    ],
)
def test_the_entity_of_a_brief_answer(answer, entity):
    question = Question("Wer hat Bram die Leiter geliehen?", entities=("Bram", "Oriel"))
    assert read("entity", answer, question, brief=BRIEF_ANSWER).value == entity


@pytest.mark.parametrize(
    ("answer", "order"),
    [
        *(
            (it, ["Oslo", "Lisbon"])
            for it in ("Oslo, Lisbon", "Erst Oslo, dann Lisbon", "Oslo、Lisbon", "Oslo and Lisbon")
        ),
        ("Oslo after Lisbon", ["Lisbon", "Oslo"]),
        *((it, None) for it in ("Oslo nach Lisbon", "Oslo oder Lisbon", "Oslo, Lisbon, Oslo")),
        ("unknown", []),
    ],
)
def test_the_order_of_a_brief_answer(answer, order):
    question = Question("Wo hat Mara gewohnt?", labels=("Lisbon", "Oslo"))
    assert read("order", answer, question, brief=BRIEF_ORDER).value == order
