"""An order from a service with no model in it, whose answer is its hits' texts."""

import pytest

from harness.capture.fields import capture
from harness.capture.question import Question

TEXTS = ["Mara flew to Lisbon.", "Mara did not like Oslo.", "Mara sailed to Bergen."]
PLAIN = ["Mara flew to Lisbon.", "Mara drove to Oslo.", "Mara sailed to Bergen."]
ORDER = ["Lisbon", "Oslo", "Bergen"]
HITS = [{"text": text, "at": f"202{year}-01-01"} for year, text in enumerate(TEXTS)]


def order_of(reply, is_timeline):
    question = Question("Tell me about Mara.", labels=tuple(sorted(ORDER)), is_timeline=is_timeline)
    return capture("order", reply, question, lambda _: None).value


def numbered(numbers):
    return "\n".join(f"{number}. {text}" for number, text in zip(numbers, TEXTS, strict=True))


@pytest.mark.parametrize("is_timeline", [True, False])
@pytest.mark.parametrize("heading", ["", "Here is what I found:\n", "Based on my memories: ", "Oldest first:\n"])
@pytest.mark.parametrize(
    "body", ["\n".join(TEXTS), " ".join(TEXTS), "; ".join(TEXTS), "- " + "\n- ".join(TEXTS), numbered([1, 2, 3])]
)
def test_an_answer_that_restates_the_hits_leaves_their_order(heading, body, is_timeline):
    assert order_of({"answer": heading + body, "hits": HITS}, is_timeline) == ORDER


@pytest.mark.parametrize(
    "answer",
    [
        "\n".join(TEXTS[::-1]),
        numbered([3, 2, 1]),
        "\n".join(["Newest first:", *TEXTS]),
        "\n".join(["None of this is true:", *TEXTS]),
        "\n".join([*TEXTS, "It was the other way round."]),
        " Before that: ".join(TEXTS),
    ],
)
def test_an_answer_that_says_more_or_turns_them_round_is_in_doubt(answer):
    assert order_of({"answer": answer, "hits": HITS}, is_timeline=True) is None


@pytest.mark.parametrize("marker", ["", "- "])
def test_lines_are_an_order_only_for_a_timeline(marker):
    lines = [marker + text for text in PLAIN]
    assert order_of({"answer": "\n".join(lines)}, is_timeline=True) == ORDER
    assert order_of({"answer": "\n".join(lines[::-1])}, is_timeline=True) == ORDER[::-1]
    assert order_of({"answer": "\n".join(lines)}, is_timeline=False) is None


def test_a_line_that_tells_of_another_time_is_no_step_of_a_timeline():
    answer = "\n".join([*PLAIN[:2], "Mara sailed to Bergen as a child."])
    assert order_of({"answer": answer}, is_timeline=True) is None
