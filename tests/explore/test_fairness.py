"""What the episodes may ask of a memory, and what they must not."""

from dataclasses import replace

import pytest

from harness.explore.correct_memory import tidy
from harness.explore.dialogue import FACTS, LISTS, USER
from harness.explore.history import PAST, Aside, Ask, Chat, Delete, Filler, Forget, Slot, Update, Write
from harness.explore.moves import offers
from harness.explore.script import write_script
from harness.explore.vocabulary import CAST, PAIRS, Topic, Variant
from harness.transport.adapter import Traits

MARIT = PAIRS[0][0]
TOWN, EMPLOYER, _, ISLANDS = (Slot("main", MARIT, topic) for topic in MARIT.topics)
A = Write(1, TOWN, "A")

ALLERGY = Slot("main", CAST[0], Topic("allergy", "{} {}.", "What is {} allergic to?"))
YES = Variant("negation", "is allergic to quince", ("quince",))
NO = Variant("negation", "is not allergic to quince", ("quince",), is_denial=True)
TO, FROM = (Variant("small-word", f"ferry {word} Ulby", ("Ulby",)) for word in ("to", "from"))
LOWER, UPPER = (Variant("case", text, ("xq7",)) for text in ("code xq7", "code XQ7"))

HOME, COUSINS = Slot("main", USER, FACTS[0]), Slot("main", USER, LISTS[0])
TOLD = Chat(9, "monday", (Write(1, HOME, "A"), Write(2, COUSINS, "B"), Write(3, COUSINS, "C")))


def last_expect(*history, supersedes=True):
    """None if the last probe has nothing fair to ask."""
    if tidy(history, supersedes=supersedes) != history:
        return None
    return write_script(history, supersedes=supersedes).steps[len(history) - 1]["probe"]["expect"]


@pytest.mark.parametrize(
    ("first", "change", "supersedes", "expected"),
    [
        (YES, Write(2, ALLERGY, NO), True, {"current": {"was": ["quince"]}}),
        (YES, Write(2, ALLERGY, NO), False, None),
        (YES, Update(1, NO), False, {"current": {"was": ["quince"]}}),
    ],
)
def test_a_denial_need_not_be_kept_but_ends_what_it_denies(first, change, supersedes, expected):
    assert last_expect(Write(1, ALLERGY, first), Ask(ALLERGY), change, Ask(ALLERGY), supersedes=supersedes) == expected


def test_what_follows_its_denial_must_be_stated():
    history = (Write(1, ALLERGY, NO), Write(2, ALLERGY, YES), Ask(ALLERGY))
    assert last_expect(*history, supersedes=False) == {"current": {"is": "quince"}}


@pytest.mark.parametrize(
    ("first", "second", "gone", "expected"),
    [
        (TO, FROM, 1, {"mustContain": ["Ulby"], "mustNotContain": ["ferry to Ulby"]}),
        (TO, FROM, 2, {"mustContain": ["Ulby"]}),  # no probe could show the second apart from the first
        (LOWER, UPPER, 1, {"mustContain": ["xq7"]}),  # a check ignores letter case
    ],
)
def test_a_near_repeat_is_never_required_word_for_word(first, second, gone, expected):
    told = (Write(1, ISLANDS, first), Ask(ISLANDS), Write(2, ISLANDS, second), Ask(ISLANDS))
    assert last_expect(*told, Delete(gone), Ask(ISLANDS)) == expected


@pytest.mark.parametrize(
    ("others", "is_fair"),
    [
        ((Write(2, EMPLOYER, "B"), Delete(2)), True),
        ((Write(2, EMPLOYER, "B", expiry=PAST[0]),), True),
        ((Write(2, replace(TOWN, scope="north"), "B"),), True),
        ((Write(2, EMPLOYER, "B"),), False),
        ((Write(2, TOWN, "B"),), False),  # a replaced value may rightly be kept as history
        ((Filler(3),), False),
    ],
)
def test_the_top_hit_is_checked_only_for_the_one_live_memory(others, is_fair):
    assert last_expect(A, *others, Ask(TOWN, is_tight=True)) == ({"mustContain": ["A"]} if is_fair else None)
    assert last_expect(A, *others, Ask(TOWN, whose="A")) == ({"attributedTo": "Marit"} if is_fair else None)


def test_a_value_that_someone_else_still_has_is_not_forbidden():
    other = replace(ISLANDS, subject=PAIRS[1][0])
    told = (Write(1, ISLANDS, "A"), Write(2, other, "A"), Ask(ISLANDS), Ask(other))
    assert last_expect(*told, Delete(1), Ask(ISLANDS)) is None


def test_an_odd_prompt_is_not_left_to_the_reader_of_prose():
    assert last_expect(A, Ask(TOWN), Write(2, TOWN, "B"), Ask(TOWN, wording="{} :(")) == {"mustContain": ["B"]}


@pytest.mark.parametrize(
    ("change", "slot", "expected", "needs_extraction"),
    [
        (Update(2, "D"), COUSINS, {"mustContain": ["D", "C"], "mustNotContain": ["B"]}, False),
        (Delete(9), COUSINS, {"mustNotContain": ["B", "C"]}, False),
        (Chat(10, "friday", (Forget(2),)), COUSINS, {"mustContain": ["C"], "mustNotContain": ["B"]}, True),
        (Chat(10, "friday", (Aside(HOME, "D", "tool"),)), HOME, {"current": {"is": "A", "was": ["D"]}}, True),
        (Chat(10, "friday", (Write(4, HOME, "D"),)), HOME, {"current": {"is": "D", "was": ["A"]}}, True),
    ],
)
def test_only_what_a_transcript_cannot_do_needs_extraction(change, slot, expected, needs_extraction):
    history = (TOLD, Ask(slot), change, Ask(slot))
    assert last_expect(*history) == expected
    assert ("requires" in write_script(history, supersedes=True).keys) == needs_extraction


def test_a_chat_is_not_changed_once_a_fact_of_it_has_gone():
    kept = (TOLD, Chat(10, "friday", (Forget(2),)))
    assert tidy((*kept, Delete(9), Update(3, "D"), Delete(10)), supersedes=True) == kept


@pytest.mark.parametrize(
    ("sent", "is_offered"), [({"text"}, False), ({"utterance"}, True), ({"text", "speaker"}, True)]
)
def test_speakers_need_an_adapter_file_that_says_who_speaks(sent, is_offered):
    assert offers(Traits("file", sent_fields={"write": frozenset(sent)}), "speaker") == is_offered
