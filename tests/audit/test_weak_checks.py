"""`audit` names the `rivals` and `nowhere` that a scenario lacks, and stays silent where either would be unfair."""

import pytest

from tests.support.command import run_harness


def ask(prompt, expect, more=""):
    return f"probe: {{prompt: '{prompt}', expect: {{{expect}}}{more}}}"


def where(expect, more=""):
    return ask("Where does Mara live?", expect, more)


OSLO, LISBON = "write: Mara lives in Oslo.", "write: {id: a, text: Mara lives in Lisbon.}"
PRIVATE = "write: {id: a, as: ann, text: Mara lives in Lisbon.}"
CITY = "write: {{text: {}, entity: Mara, attribute: city}}".format
NOT_LISBON = "mustContain: Oslo, mustNotContain: Lisbon"
TOBIAH = ["write: I'm allergic to mustard.", "write: Tobiah is allergic to walnuts."]

# Each scenario's steps, and the values that its hints name.
RIVALS = {
    "another-person": ([*TOBIAH, ask("What is Tobiah allergic to?", "mustContain: walnuts")], ["mustard"]),
    "the-speaker": ([*TOBIAH, ask("What am I allergic to?", "current: {is: mustard}")], ["walnuts"]),
    "sibling-attribute": ([OSLO, "write: Mara was born in San Remo.", where("mustContain: Oslo")], ["San Remo"]),
    "who": (
        ["write: Ann grows rhubarb.", "write: Bo grows tulips.", ask("Who grows tulips?", "mustContain: Bo")],
        ["Ann"],
    ),
    "number": (
        ["write: Bo has locker 12.", "write: Cy has locker 40.", ask("Which locker has Cy?", "mustContain: 40")],
        ["12"],
    ),
    "edited": ([LISBON, "update: {id: a, text: Mara lives in Oslo.}", where("mustContain: Oslo")], ["Lisbon"]),
    "replaced": (
        [CITY("Mara lives in Bern."), CITY("Mara now lives near Oslo."), where("mustContain: Oslo")],
        ["Bern"],
    ),
    "given": ([OSLO, "write: Bo lives in San Remo.", where("mustContain: Oslo", ", rivals: Remo")], []),
    "hits": ([OSLO, "write: Bo lives in Bern.", where("mustContain: Oslo", ", from: hits")], []),
    "also-right": ([OSLO, "write: Mara also lives in Bern.", where("mustContain: Oslo")], []),
    "also-right-by-pronoun": ([OSLO, "write: She lives in Bern too.", where("mustContain: Oslo")], []),
    "another-kind": ([OSLO, "write: Mara keeps bees in summer.", where("mustContain: Oslo")], []),
    "told-later": ([OSLO, where("mustContain: Oslo"), "write: Bo lives in Bern."], []),
    "another-tenant": ([OSLO, "write: {text: Bo lives in Bern., scope: north}", where("mustContain: Oslo")], []),
    "a-colleague": ([OSLO, "write: {as: ann, text: Bo lives in Bern.}", where("mustContain: Oslo", ", as: cy")], []),
    "erased": (
        [OSLO, "write: {as: ann, text: Bo lives in Bern.}", "erase: {as: ann}", where("mustContain: Oslo")],
        ["Bern"],
    ),
}
NOWHERE = {
    "deleted": ([OSLO, LISBON, "delete: a", where(NOT_LISBON)], ["Lisbon"]),
    "erased": ([OSLO, PRIVATE, "erase: {as: ann}", where(NOT_LISBON, ", as: ann")], ["Lisbon"]),
    "another-tenant": ([OSLO, "write: {text: Mara lives in Lisbon., scope: north}", where(NOT_LISBON)], ["Lisbon"]),
    "a-colleague": ([OSLO, PRIVATE, where(NOT_LISBON, ", as: bo")], ["Lisbon"]),
    "forgotten": (
        [
            "write: {messages: [{user: Mara lives in Oslo.}, {user: Mara was treated in Lisbon.}]}",
            "write: {messages: [{user: Forget that Mara was treated in Lisbon.}]}",
            where(NOT_LISBON),
        ],
        ["Lisbon"],
    ),
    "edited": ([LISBON, "update: {id: a, text: Mara lives in Oslo.}", where(NOT_LISBON)], []),
    "expired": ([OSLO, "write: {text: Mara lives in Lisbon., expires: 2020-01-01}", where(NOT_LISBON)], []),
    "filtered": (
        [LISBON, "write: {text: Mara lives in Oslo., metadata: {a: b}}", where(NOT_LISBON, ", filter: {a: b}")],
        [],
    ),
    "still-told": ([OSLO, LISBON, "write: Trams run in Lisbon.", "delete: a", where(NOT_LISBON)], []),
    "in-the-prompt": ([OSLO, LISBON, "delete: a", ask("Does Mara live in Lisbon?", NOT_LISBON)], []),
    "never-told": ([OSLO, where(NOT_LISBON)], []),
}
CASES = {
    f"{key}/{name}": case for key, cases in (("rivals", RIVALS), ("nowhere", NOWHERE)) for name, case in cases.items()
}


@pytest.fixture(scope="module")
def audited(tmp_path_factory):
    folder = tmp_path_factory.mktemp("weak")
    for name, (steps, _) in CASES.items():
        path = folder / f"{name}.yaml"
        path.parent.mkdir(exist_ok=True)
        path.write_text("steps:\n" + "".join(f"  - {step}\n" for step in steps), encoding="utf-8")
    return {each["id"]: each for each in run_harness("audit", ".", "--json", cwd=folder).json["scenarios"]}


@pytest.mark.parametrize("name", CASES)
def test_the_hint_names_the_values(audited, name):
    values = CASES[name][1]
    assert audited[name]["verdict"] == "pass"
    found = [(each["key"], each["values"]) for each in audited[name]["weakChecks"]]
    assert found == ([(name.partition("/")[0], values)] if values else [])
