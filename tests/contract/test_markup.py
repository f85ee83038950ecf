"""Values are found as a reader sees them, whatever markup or escapes the answer spells them with."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from harness.contract.items import first_span, marks, spans
from harness.text.matching import normalise, occurrences
from harness.text.passage import Passage
from tests.support.envelopes import envelope, reason, verdict

NINES = r"""
**9** *9* ***9*** _9_ __9__ `9` ``9`` **`9`** ~~9~~ [9](https://maps.example/a_(b)) [**9**](x)
$9$ $$9$$ \(9\) \textbf{9} $\boxed{\text{9}}$ <b>9</b> <STRONG>9</STRONG> &#57; &#x39; <br/>9 \u0039
<https://maps.example|9> \u001b[1m9\u001b[0m
"""
FOUND = [
    *(("Pier 9", f"At Pier {nine}.") for nine in NINES.split()),
    ("Pier 9", "Pier&nbsp;9"),
    ("Pier 9", r"Pier\n9"),
    ("Pier 9", r"$\text{Pier}\ 9$"),
    ("Pier 9", '<a href="/p?a=1" class=place>Pier</a> 9'),
    ("Pier (9)", r"Pier \(9\)"),
    ("Ysolde Marrack", "**Ysolde** Marrack"),
    ("Ysolde Marrack", "***Ysolde** Marrack*"),
    ("Ysolde Marrack", "[Ysolde][1] Marrack"),
    ("Ysolde Marrack", "[[Ysolde]] Marrack"),
    ("Ysolde", "**Y**solde"),
    ("東京タワー", "私は**東京**タワーへ"),
    ("dock_key", r"dock\_key"),
    ("dock_key", json.dumps(r"dock\_key")),
    ("dock_key id", "**dock_key** id"),
    ("__init__ method", "the `__init__` method"),
    ("2*3", r"**2\*3**"),
    ("2*3", "it is *2*3*"),
    ("**9**", "Pier **9**"),
    (r"dock\_key", r"dock\_key"),
    (r"C:\temp\new", json.dumps(r"C:\temp\new")),
    ("AT&T", "AT&amp;T"),
    ("O'Neil", "O&rsquo;Neil"),
    ("München", "M&uuml;nchen"),
    ("München", json.dumps(["MÜNCHEN"])),
    ("München", json.dumps("Mu\u0308nchen")),
    ("München", json.dumps(json.dumps("München"))),
    ("a 😀", json.dumps("a 😀")),
    ('the "Heron"', json.dumps('the "Heron"')),
    ("maps/coast", r"maps\/coast"),
    ("$1,200", r"$\$1{,}200$"),
    ({"number": 1200}, "$1{,}200$"),
    ({"number": 1200}, r"\(1\,200\)"),
    ({"number": 2500000}, "**2.5** million"),
    ({"number": 3}, "2*3 and **4**"),
    ({"date": "2024-03-09"}, "**March 9**, 2024"),
    ({"date": "2024-03-09"}, "March 9<sup>th</sup>, 2024"),
    ({"date": "2024-03-09"}, r"March $9^{\text{th}}$, 2024"),
    ({"date": "2024-03-09"}, r"2024\-03\-09"),
    ("April 15", "by April 15th."),
    ("April 15", "April **15th**"),
    ("April 15, 2024", "April 15th, 2024"),
    ("1 May", "on 1st May"),
    ("Friday at 9:30", "Friday at 9:30am"),
    ("ibuprofen 200", "ibuprofen 200mg"),
]
ABSENT = [
    *(("234", text) for text in ("2*3*4", "2**3**4", "<b>2</b><b>3</b>4", "23<sup>4</sup>", "**2***34*", "2`3`4")),
    *(("Pier 9", text) for text in ("Pier **90**", "Pier [9]", "Pier [9][2]", "Pier $9 or $10", "Pier * 9 * 2")),
    ("Pier 9", "* Pier\n* 9"),
    ("Pier 9", "<td>Pier</td><td>9</td>"),
    ("Pier 9", "Pier *9\n\nand so*"),
    ("abc", "a*b*c"),
    ("x2", "x**2 + y**2"),
    ("ad", "a<b and c>d"),
    ("snakecase", "snake_case_"),
    ("ONeil", "O`Neil and O`Hara"),
    ("Ann Lee", "**Ann** Leeds"),
    ("München", r"M\ud83dnchen &bogus; &#9999999;"),
    ({"number": 200}, "$1{,}200$"),
    ({"number": 2}, "**1.** Oslo\n**2.** Bergen"),
    ({"date": "2023-03-09"}, "**March 9**, 2024"),
    ("April 1", "April 15th"),
    ("Dock 4", "Dock 4b"),
    ("costs 50", "costs 50k"),
    ("Route A1", "Route A1st"),
]
MARKED_UP = st.lists(
    st.sampled_from([*"*_`$\\[](){} \n9aß\u0301", "**", "<b>", "&amp;", "&#32;", r"\u00fc", r"\text{", "](x)", "{,}"])
).map("".join)


def test_the_command_finds_values_through_markup_and_invents_none(harness):
    cases = [(*case, True) for case in FOUND] + [(*case, False) for case in ABSENT]
    lines = [envelope({"mustContain": [it], "mustNotContain": [it]}, {"answer": answer}) for it, answer, _ in cases]
    reports = harness("evaluate", "-", stdin="\n".join(map(json.dumps, lines))).out.splitlines()
    got = [[check["verdict"] for check in json.loads(report)["checks"]] for report in reports]
    right = {True: ["pass", "fail"], False: ["fail", "pass"]}
    assert [case for case, verdicts in zip(cases, got, strict=True) if verdicts != right[case[2]]] == []


@pytest.mark.parametrize(("check", "field"), [("answerEquals", "answer"), ("attributedTo", "entity")])
def test_whole_texts_are_compared_through_markup(check, field):
    for text in ("**Zoë** Marrack", "`Zoë Marrack`", r"\boxed{Zoë Marrack}", r"Zo\u00eb Marrack"):
        assert verdict({check: "Zoë Marrack"}, **{field: text}) == "pass"
    assert verdict({check: "Zoë"}, **{field: "**Zoë** Marrack"}) == "fail"
    assert verdict({check: "*Zoë*"}, **{field: "*Zoë*"}) == "pass"


def test_a_plural_behind_markup_does_not_clear_a_value():
    assert verdict({"mustNotContain": ["pine nut"]}, answer="**pine** nuts") == "unknown"


def test_reasons_and_marks_show_the_answer_as_written():
    raw = "Straße  \n" + r"**M\u00fcnchen**  Ost, München Ost"
    assert [raw[slice(*span)] for span in marks("münchen ost", raw)] == [r"M\u00fcnchen**  Ost", "München Ost"]
    assert reason({"mustNotContain": ["Pier 9"]}, answer="At Pier **9**.") == "found 'Pier 9' in 'At Pier **9**.'"


@given(MARKED_UP, MARKED_UP)
def test_a_value_is_marked_exactly_whatever_markup_surrounds_it(before, after):
    before = before.replace("`", "")  # Inside a code span, a tag is text.
    raw = f"{before} \n\nOs<i>lo</i> Vest\n\n {after}"
    assert [raw[slice(*span)] for span in marks("Oslo Vest", raw)] == ["Os<i>lo</i> Vest"]


@given(MARKED_UP, MARKED_UP)
def test_whatever_appears_as_written_is_found(value, around):
    passage = Passage(f"{around} {value} {around}")
    assert set(occurrences(normalise(value), passage.text)) <= set(spans(value, passage))


@pytest.mark.parametrize("noise", ["*a ", "[", "[a](", "<b a=", '<b a="', "\\text{", "`` ` ", "<!--", "\n ", "*", "a*"])
def test_a_value_is_found_after_unclosed_markup_that_would_stall_a_quadratic_search(noise):
    assert len(marks("Pier 9", noise * 20_000 + "\n\nPier **9**")) == 1


PIECES = st.sampled_from(["oslo", "Os", "lo", "s", " ", "**", "<b>", "9", "19", "1 May", "1st May", "\u200b", "."])


@given(st.lists(PIECES, min_size=1, max_size=2).map("".join), st.lists(PIECES, max_size=8).map("".join))
def test_the_quick_search_finds_what_the_full_one_finds_first(value, text):
    assert first_span(value, Passage(text)) == next(spans(value, Passage(text)), None)
