"""Each frame's own examples, and the language that its pattern is written in."""

import re

import pytest

from harness.capture import frames
from harness.capture.patterns import Grammar, places_of
from harness.capture.prompt import Prompt
from harness.capture.question import Question
from harness.capture.reading import Reading

TABLES = {name: table for name, table in vars(frames).items() if isinstance(table, tuple) and name[0] != "_"}
# A frame that prose and hits share is tested once.
CASES = {frame: name for name, table in reversed(TABLES.items()) for frame in table}
PROMPTS = {"ROLES": "Who keeps bees?", "RANKS": "What happened?"}


def stance_of(example, name, table):
    prompt, _, text = example.rpartition("? ")
    own, others = re.findall(r"\{(.+?)\}", text), re.findall(r"<(.+?)>", text)
    text = re.sub(r"[{}<>]", "", text)
    question = Question(f"{prompt}?" if prompt else PROMPTS.get(name, "Where does Mara live?"))
    reading = Reading(text, [*own, *others], Prompt(question, [text]))
    claims = [claim for claim in reading.claims if claim.mention.value == 0]
    frame = claims[0].clause.frame(table, claims[0].mention) if own else reading.clauses()[0].frame(table)
    return (frame.stance, frame.is_firm) if frame else ("unclear", True)


@pytest.mark.parametrize(("name", "frame"), [pytest.param(name, it, id=it.right) for it, name in CASES.items()])
def test_a_frame_decides_its_right_example_and_not_its_wrong_one(name, frame):
    table, own = TABLES[name], (frame.stance, frame.is_firm)
    assert stance_of(frame.right, name, table) == own
    assert stance_of(frame.right, name, [other for other in table if other is not frame]) != own
    assert stance_of(frame.wrong, name, table)[0] != frame.stance


@pytest.mark.parametrize(
    ("pattern", "fits"),
    [
        ("she VERB+ here", True),
        ("she Doing", True),
        ("(he | she) ANY* there?", True),
        ("she VERB&!PAST VERB here", True),
        ("she VERB VERB&!PAST here", False),
        ("she VERB VERB", False),
        ("VERB+ here", False),
    ],
)
def test_a_pattern_must_fit_the_whole_clause(pattern, fits):
    places = places_of([["she"], ["has", "VERB"], ["lived", "VERB", "PAST"], ["here"]])
    assert Grammar({"Doing": "VERB* (here | there)"}).fits(pattern, places) is fits


def test_nested_repeats_do_not_blow_up():
    assert not Grammar({}).fits("((a | a a)+)* b", places_of([["a"]] * 500))
