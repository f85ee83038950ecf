"""The fills that are more than a field's value: the present, turns inside a list, and tags."""

from datetime import UTC, datetime

import pytest

from harness.transport.secrets import Secrets
from harness.transport.template import Scope, TemplateParser, Variables, fill


def template(text):
    names = ["asOf", "text", "messages", "saved", "appliesTo", "context"]
    return TemplateParser(Variables(Secrets()), names).parse(text)


def test_or_now_keeps_a_time_and_fills_in_an_absent_one():
    assert fill(template("{{asOf|orNow|epoch}}"), Scope({"asOf": "1970-01-01T00:01:00+00:00"})) == 60
    before = datetime.now(UTC)
    assert before <= datetime.fromisoformat(fill(template("{{asOf|orNow}}"), Scope({}))) <= datetime.now(UTC)


@pytest.mark.parametrize("text", ["{{text|orNow}}", "{{asOf|epoch|orNow}}"])
def test_or_now_is_only_for_a_time(text):
    with pytest.raises(ValueError, match="'orNow' comes straight after a time"):
        template(text)


def test_turns_are_spread_into_a_list_and_other_lists_are_not():
    turns = [{"role": "user", "content": "Hello."}, {"role": "assistant", "content": "Hi."}]
    scope = Scope({"messages": turns, "saved": [1, 2]})
    assert fill(["first", template("{{messages}}"), template("{{saved}}")], scope) == ["first", *turns, [1, 2]]


@pytest.mark.parametrize(
    ("conditions", "is_met"),
    [
        ({"project": "heron"}, True),
        ({"project": "heron", "env": "live"}, True),
        ({"project": "heron", "env": "test"}, False),
        ({"project": "heron", "team": "ops"}, False),
        ({"env": "live&project=heron"}, False),
    ],
)
def test_a_contexts_tags_hold_the_tag_of_just_the_conditions_that_it_meets(conditions, is_met):
    scope = Scope({"appliesTo": conditions, "context": {"env": "live", "project": "heron"}})
    assert (fill(template("{{appliesTo|tag}}"), scope) in fill(template("{{context|tags}}"), scope)) == is_met


@pytest.mark.parametrize("text", ["{{text|tag}}", "{{context.project|tags}}", "{{context|json|tags}}"])
def test_tags_are_only_for_a_context(text):
    with pytest.raises(ValueError, match="comes straight after appliesTo or context"):
        template(text)
