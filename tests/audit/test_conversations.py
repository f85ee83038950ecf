"""`audit` and `validate` on a user's own conversations."""

from tests.support.command import run_harness

MOVE = """steps:
  - write: {messages: [{user: I live in Lisbon.%s}]}
  - write: {messages: [{user: I live in Oslo now.%s}]}
  - probe: {prompt: "Where do I live?", expect: {current: {is: Oslo, was: [Lisbon]}}}
"""
INFERRED = """steps:
  - write: {messages: [{user: I never eat meat or fish.}]}
  - probe: {prompt: "What is my diet?", expect: {mustContain: vegetarian}}
"""
FORGOTTEN = """steps:
  - write: {messages: [{user: I keep bees. I keep goats.}]}
  - write: {messages: [{user: Forget that I keep goats.}]}
  - probe: {prompt: "What do I keep?", expect: {mustContain: bees, mustNotContain: goats}}
"""


def run(tmp_path, *arguments, **scenarios):
    for name, text in scenarios.items():
        (tmp_path / f"{name}.yaml").write_text(text)
    return run_harness(*arguments, *(f"{name}.yaml" for name in scenarios), cwd=tmp_path)


def test_one_that_is_beyond_the_rules_cannot_be_audited_and_does_not_fail(tmp_path):
    outcome = run(tmp_path, "audit", diet=INFERRED)
    assert outcome.code == 0
    assert "It cannot be audited" in outcome.out
    assert "SKIPPED  0 scenarios audited" in outcome.out
    assert "needs labels" not in outcome.out


def test_it_hides_no_other_verdict(tmp_path):
    plain = "steps: [{write: Mara rows.}, {probe: {prompt: Mara, expect: {mustContain: skis}}}]"
    report = run(tmp_path, "audit", "--json", diet=INFERRED, plain=plain)
    assert (report.code, [each["verdict"] for each in report.json["scenarios"]]) == (1, ["skipped", "fail"])


def test_a_hint_names_the_turns_to_label_and_following_it_works(tmp_path):
    (found,) = run(tmp_path, "audit", "--json", move=MOVE % ("", "")).json["scenarios"]
    assert found["hints"] == [
        "Nothing says which turns answer the prompt at line 4. In the messages at lines 2 and 3, "
        "write each user turn that says 'Oslo' or 'Lisbon' as {user: ..., attribute: \"live\"}."
    ]
    assert run(tmp_path, "audit", "--json", move=MOVE % ((", attribute: live",) * 2)).json["verdict"] == "pass"


def test_a_value_is_unshown_though_another_fact_of_its_turn_is_required(tmp_path):
    (found,) = run(tmp_path, "audit", "--json", goats=FORGOTTEN).json["scenarios"]
    assert [each["value"] for each in found["unshown"]] == ["goats"]
    assert found["faults"]["ignore-forget"] == "fail"


def test_validate_looks_for_earlier_values_in_the_turns(tmp_path):
    warning, move = "no memory holds a value of 'was'", MOVE % ("", "")
    assert warning not in run(tmp_path, "validate", move=move).text
    assert warning in run(tmp_path, "validate", move=move.replace("[Lisbon]", "[Porto]")).text
