"""The model behind `make live`, which needs no system installed."""

import json

import httpx
import yaml

from tests.live.checks import script_problems
from tests.live.extracting import BEHAVIOUR, SCENARIOS
from tests.live.model.endpoint import scripted_model
from tests.live.model.facts import SCRIPT, facts_in, users_turns


def said_in(path):
    for scenario in yaml.load_all(path.read_text("utf-8"), yaml.CSafeLoader):
        for step in scenario["steps"]:
            change = step.get("write") or step.get("update") or {}
            change = {"text": change} if isinstance(change, str) else change
            for turn in change.get("messages") or [{"user": change.get("text", "")}]:
                yield from users_turns(turn.get("user") or (turn["content"] if turn.get("role") == "user" else ""))


def test_the_script_has_what_users_say_in_the_live_scenarios():
    """Rewording a scenario or two does no harm, but the runs must go on meeting rewritten text."""
    said = {words for path in (BEHAVIOUR, *SCENARIOS) for words in said_in(path)}
    unscripted = said - SCRIPT.keys()
    assert len(unscripted) < len(said) / 4, f"add these to tests/live/model/script.yaml: {sorted(unscripted)}"


def test_off_the_script_it_keeps_the_users_statements():
    facts = facts_in("system: Be brief.\nuser: I sail. Do you?\nassistant: I ski.\n  user: I fence.")
    assert [fact.text for fact in facts] == ["I sail."]


def test_it_tells_a_change_as_history_and_refuses_a_prompt_that_it_does_not_know():
    def ask(prompt):
        request = {"model": model.name, "messages": [{"role": "user", "content": prompt}]}
        return httpx.post(f"{model.url}/chat/completions", json=request, trust_env=False)

    known = json.dumps([{"id": "0", "text": "Mara's home is in Lisbon."}])
    with scripted_model("mem0") as model:
        reply = ask(f"## Existing Memories\n{known}\n## New Messages\nuser: Mara lives in Oslo.\n## Observation Date")
        (memory,) = json.loads(reply.json()["choices"][0]["message"]["content"])["memory"]
        assert memory["text"] == "Mara moved from Lisbon to Oslo."
        assert not list(script_problems(model.calls))
        assert ask("Write a poem.").status_code == 400
        assert len(list(script_problems(model.calls))) == 1
