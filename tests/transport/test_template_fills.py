"""The two fills that depend on more than a field's value: the present, and turns inside a list."""

from datetime import UTC, datetime

import pytest

from harness.transport.secrets import Secrets
from harness.transport.template import Scope, fill, parse_template
from harness.transport.variables import Variables


def template(text):
    return parse_template(text, ["asOf", "text", "messages", "saved"], Variables(Secrets()))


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
