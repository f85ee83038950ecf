from collections import Counter
from dataclasses import replace
from pathlib import Path

import pytest

from harness.engine.fitness import unsupported
from harness.scenario.loader import parse_scenarios
from harness.scenario.steps import changes_in
from harness.scenario.warnings import warnings_for
from harness.tools.audit.hints import unshown_values
from harness.tools.explore.correct_memory import tidy
from harness.tools.explore.generator import EPISODE_MOVES, MOVES, generate, playable_moves
from harness.tools.explore.histories import fillers_in
from harness.tools.explore.ingredients import INGREDIENTS, ingredients_of
from harness.tools.explore.script import write_script
from harness.transport.adapter import Traits

ALL = tuple(MOVES)
OPS = {"write", "update", "delete", "probe"}
OPT_IN = set(ALL[ALL.index("store") :])


def scenario_of(history, moves):
    text = write_script(history, supersedes="supersede" in moves).text("history")
    return parse_scenarios(text, Path("history.yaml"))[0]


def test_every_ingredient_comes_up_and_lengths_vary():
    histories = [generate(1, number, ALL) for number in range(1, 201)]
    seen = Counter(ingredient for history in histories for ingredient in ingredients_of(history))
    assert [ingredient for ingredient in INGREDIENTS if seen[ingredient] < 2] == []
    assert min(len(generate(seed, number, ALL)) for seed in (1, 2, 3) for number in range(1, 201)) <= 6
    assert max(map(len, histories)) >= 30
    assert all(tidy(history, supersedes=True) == history for history in histories)


def test_no_history_passes_once_the_write_of_a_forbidden_value_is_dropped():
    scenarios = [scenario_of(generate(2, number, ALL), ALL) for number in range(1, 17)]
    assert sum(probe.is_presence for scenario in scenarios for probe in scenario.probes) > 20
    assert any(scenario.never_present for scenario in scenarios)
    assert [found for scenario in scenarios for found in unshown_values(scenario)[0]] == []


def test_another_seed_gives_other_histories():
    assert not {generate(1, number, ALL) for number in range(20)} & {generate(2, number, ALL) for number in range(20)}


@pytest.mark.parametrize("move", [None, *ALL])
def test_a_move_asks_of_a_system_only_what_it_needs(move):
    moves = (move,) if move else ()
    asked, tenants = set(), set()
    for number in range(1, 16):
        history = generate(3, number, moves)
        scenario = scenario_of(history, moves)
        assert list(warnings_for(scenario)) == []
        asked |= {*scenario.requires, *(change.op for change in changes_in(scenario.steps))}
        asked |= {"speaker" for change in changes_in(scenario.steps) if "speaker" in change.fields}
        asked |= {*scenario.actions, *("erase" for _ in scenario.erasures)}
        asked |= {"list" for probe in scenario.probes if probe.from_list}
        tenants |= {probe.scope for probe in scenario.probes}
    assert asked == {"write", *MOVES.get(move, ())}
    assert (tenants != {"main"}) == (move == "scopes")


def test_the_default_is_all_that_the_adapter_supports():
    moves = playable_moves(None, Traits("", ops=OPS - {"update"}, supports={"event-time"}, sent_fields={}))
    lacking = {"update", "timeline", "expire", "together", "rewrite", "speakers", "extract", "race"}
    assert set(ALL) - set(moves) == lacking | OPT_IN


@pytest.mark.parametrize(
    ("traits", "lacking"),
    [
        ({}, set()),
        ({"lacks": {"sharing"}}, {"sharing"}),
        ({"lacks": {"sharing", "ownership"}}, {"sharing", "trespass"}),
        ({"erases_members": False}, {"erase-member"}),
        ({"actions": {"restart"}}, {"consolidate"}),
        ({"actions": None}, {"consolidate", "restart"}),
        ({"supports": {"filter"}}, {"members", "sharing", "trespass", "erase-member"}),
    ],
)
def test_an_adapter_with_a_part_of_a_feature_can_play_every_history(traits, lacking):
    able = Traits("", ops=OPS | {"list", "erase"}, supports={"members", "filter"}, actions={"consolidate", "restart"})
    traits = replace(able, **traits)
    moves = playable_moves(None, traits)
    assert OPT_IN - set(moves) == {*lacking, "bad-extractor", "bad-embedder"}
    assert {unsupported(scenario_of(generate(1, number, moves), moves), traits) for number in range(1, 13)} == {None}


def test_fillers_are_rare_and_no_probe_asks_for_more_than_a_hundred_hits():
    histories = {number: generate(4, number, ALL) for number in range(1, 201)}
    fillers = {number: fillers_in(history) for number, history in histories.items() if fillers_in(history)}
    assert list(fillers) == [30, 60]
    assert 256 < fillers[30] <= 300 < 1100 <= fillers[60] <= 1200
    steps = [step for history in histories.values() for step in write_script(history, supersedes=True).steps]
    assert max(step["probe"].get("limit", 0) for step in steps if "probe" in step) <= 100


def test_the_free_moves_alone_bring_no_episode():
    free = tuple(move for move in MOVES if move not in EPISODE_MOVES)
    seen = {ingredient for number in range(1, 61) for ingredient in ingredients_of(generate(5, number, free))}
    assert not [each for each in seen if each.startswith(("near", "odd", "chat", "full", "tight", "first", "rewrite"))]
