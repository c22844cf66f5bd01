"""The leaders play by the rules, from their own view, and `strong` plays well."""

from random import Random

import pytest
from msgspec.structs import replace

from bench.boards import generated, shipped
from campaign.computer import leaders
from campaign.planner.simulation import Simulation
from campaign.rules import commands as c
from campaign.rules.decisions import asked
from tests.computer.games import played, trial
from tests.rules.scenario import GHOST, SOUTH_AMERICA, board, scenario

LEVELS = ("random", "easy", "strong")
SETTINGS = {
    "usual": {},
    "ghosts": {"ghosts": 3, "units": 3, "on": shipped("caribbean")},
    "simple": {"simple": True, "fog": False, "on": shipped("mediterranean")},
    "one player": {"unit_size": 1, "units": 1, "ghosts": 1, "rounds": None},
    "255 territories": {"on": generated(255, 0), "rounds": 4},
}


def orders(game, level="strong"):
    return list(leaders.plan(level, game.state, game.asked, Random(0)))


def after_turn(game):
    while not isinstance(
        order := leaders.decide("strong", game.state, "red", Random(0)), c.EndTurn
    ):
        game.do(order)
    return game


@pytest.mark.parametrize("settings", SETTINGS.values(), ids=SETTINGS)
@pytest.mark.parametrize("levels", [LEVELS * 2, ("strong", "strong"), ("easy", "random")])
def test_no_command_is_refused_and_every_campaign_ends(levels, settings):
    assert sum(played(trial(*levels, **settings), 3).wins.values()) == pytest.approx(1, abs=0.01)


@pytest.mark.parametrize("level", LEVELS)
def test_one_way_borders_and_dead_ends_stop_nobody(level):
    game = scenario(red={"a": [4, 4]}, blue={"d": 4}, on=board("a>b", "b>c", "d>c", "d>e"))
    for seed in range(200):
        if game.state.bout:
            game.do(c.Throw(game.state.bout.id))
        elif not game.state.winners:
            game.do(leaders.decide(level, game.state, game.asked, Random(seed)))
    assert game.state.winners


def with_other_secrets(state, team, chance):
    """Every rival's strength, its own sightings, its replacements and its pick are changed."""
    rivals = [unit for unit in state.units.values() if unit.team != team]
    for unit in rivals:
        state = state.put(replace(unit, strength=(unit.strength + chance.randint(1, 4)) % 5))
        state = state.with_team(unit.team, replacements=chance.randint(1, 9))
    state = state.put(*(replace(unit, seen={}) for unit in state.units_of(team)))
    if state.battle and not state.bout:
        state = state.with_battle(sent=dict.fromkeys(state.battle.sent, 99))
    return state


@pytest.mark.parametrize("level", LEVELS)
def test_a_secret_changes_no_choice(level):
    questions = set()
    for number in range(6 if level == "strong" else 12):
        game = Simulation(trial(level, level, "easy", ghosts=2, on=shipped("europe")), number)
        while not (state := game.state).winners:
            if state.bout:
                game.settle(state.bout)
                continue
            team, seed = asked(state)[0], game.tally.commands
            other = with_other_secrets(state, team, Random(seed))
            plan = list(leaders.plan(level, state, team, Random(seed)))
            assert list(leaders.plan(level, other, team, Random(seed))) == plan
            questions.add(state.phase)
            for command in plan:
                game.do(command)
    assert questions >= {"reinforce", "orders", "stance", "send", "regroup"}


@pytest.mark.parametrize(("rival", "least"), [("random", 0.9), ("easy", 0.65)])
def test_strong_wins(rival, least):
    assert played(trial("strong", rival, minutes=None), 40).wins["red"] >= least


def test_strong_completes_a_continent():
    game = scenario(red={"brazil": 4}, blue={"japan": 4}, owns={"red": ["venezuela", "peru"]})
    assert all(after_turn(game).owners.get(territory) == "red" for territory in SOUTH_AMERICA)


def test_strong_guards_the_door_of_its_continent():
    australia = ["indonesia", "new-guinea", "western-australia", "eastern-australia"]
    game = scenario(red={"new-guinea": 4}, blue={"china": 3}, owns={"red": australia})
    assert after_turn(game).units["red 1"][0] in ("indonesia", "siam", "china")


def test_strong_breaks_a_rivals_continent():
    game = scenario(
        red={"western-united-states": 4}, blue={"japan": 4}, owns={"blue": SOUTH_AMERICA}
    )
    assert after_turn(game).owners["venezuela"] == "red"


def test_strong_falls_on_the_weak_and_avoids_the_strong():
    def attacks(strength, defenders):
        game = scenario(red={"peru": strength}, blue={"brazil": defenders}, rules={"fog": False})
        return after_turn(game).units["red 1"][0] == "brazil"

    assert attacks(4, [1])
    assert not attacks(2, [4, 4])


@pytest.mark.parametrize(("strength", "answer"), [(1, c.Retreat), (GHOST, c.Retreat), (4, c.Stand)])
def test_strong_retreats_from_a_lost_cause_and_never_lets_a_ghost_be_called(strength, answer):
    red = {"peru": strength, "japan": 4}
    game = scenario(
        "blue", {"red": ["argentina"]}, red=red, blue={"brazil": 3}, rules={"fog": False}
    )
    assert isinstance(orders(game.move(1, "peru").end_turn())[0], answer)


def always_goes_to_b(strength, fog, way_in):
    """All the land within its reach is taken, so only the rival at x can draw unit 1 anywhere."""
    on = board("a-b", "a-c", "c-d", "z>x", *way_in)
    red, owns = {"a": strength, "z": 4}, {"red": "abcd"}
    game = scenario(red=red, blue={"x": 4}, on=on, owns=owns, rules={"fog": fog})
    plans = (leaders.plan("strong", game.state, "red", Random(seed)) for seed in range(10))
    return all(c.Move("red", 1, ("b",)) in plan for plan in plans)


def test_strong_scouts_with_a_weak_unit_only_when_there_is_something_to_see():
    assert always_goes_to_b(1, True, ["x>b"])
    assert not always_goes_to_b(1, False, ["x>b"])


def test_strong_posts_a_ghost_as_a_guard_only_under_fog():
    assert always_goes_to_b(GHOST, True, ["x>w", "w>b"])
    assert not always_goes_to_b(GHOST, False, ["x>w", "w>b"])


def test_strong_merges_remnants_when_an_enemy_is_near():
    assert orders(scenario(red={"peru": [1, 2]}, blue={"venezuela": 4})) == [c.Merge("red", 1, 2)]
