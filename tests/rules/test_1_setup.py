from random import Random

import pytest

from campaign.rules import commands as c
from campaign.rules.start import setup
from campaign.rules.start.setup import Entrant, Placed, Position
from campaign.rules.terms import Rules
from tests.rules.scenario import WORLD, Dice, Game, board, refused

COLORS = ["red", "blue", "green", "yellow", "orange", "sky"]


def new(teams=2, seed=0, homes=(), on=WORLD, position=None, **rules):
    homes = dict(zip(COLORS, homes, strict=False))
    entrants = [Entrant(color, color.title(), 4, homes.get(color)) for color in COLORS[:teams]]
    return Game(setup.new_game(on, Rules(**rules), entrants, Random(seed), position=position))


@pytest.mark.parametrize(
    ("unit_size", "players", "computer", "full"),
    [
        (None, 6, False, 6),
        (4, 8, False, 4),
        (None, 0, True, 4),
        (None, 3, True, 3),
        (5, 0, False, 5),
    ],
)
def test_1_1_full_strength(unit_size, players, computer, full):
    assert setup.full_strength(Rules(unit_size=unit_size), "Red", players, computer) == full


def test_1_1_people_need_players_or_a_unit_size():
    with refused("no players in Red"):
        setup.full_strength(Rules(), "Red", 0, computer=False)


def test_1_2_each_team_owns_its_home_and_nothing_else_is_owned():
    assert new(homes=["alaska", "peru"]).owners == {"alaska": "red", "peru": "blue"}


def test_1_2_homes_differ():
    with refused("Two teams have their home in Peru"):
        new(homes=["peru", "peru"])


@pytest.mark.parametrize("teams", range(2, 7))
def test_1_2_a_drawn_home_is_3_to_5_steps_from_the_nearest(teams):
    for seed in range(40):
        homes = list(new(teams, seed).owners)
        nearest = [min(WORLD.gap(a, b) for b in homes if b != a) for a in homes]
        assert all(3 <= gap <= 5 for gap in nearest)


def test_1_2_on_a_small_map_homes_are_as_far_apart_as_can_be():
    assert set(new(on=board("a-b", "b-c")).owners) == {"a", "c"}


def test_1_2_closer_homes_may_be_chosen_after_a_warning():
    assert len(setup.close_homes(WORLD, {"red": "alaska", "blue": "ontario"})) == 1
    assert setup.close_homes(WORLD, {"red": "alaska", "blue": "quebec"}) == []


def test_1_3_units_start_at_home_at_full_strength():
    game = new(homes=["alaska", "peru"], units=2)
    assert game.units == {
        "red 1": ("alaska", 4),
        "red 2": ("alaska", 4),
        "blue 1": ("peru", 4),
        "blue 2": ("peru", 4),
    }


def test_1_4_any_number_may_be_a_ghost():
    games = [new(seed=seed, units=3, ghosts=1).state.units_of("red") for seed in range(40)]
    assert all(sorted(unit.strength for unit in units) == [0, 4, 4, 4] for units in games)
    assert {unit.number for units in games for unit in units if unit.ghost} == {1, 2, 3, 4}


def test_1_5_the_highest_roll_goes_first_and_only_ties_roll_again():
    game = new(3).do(c.Start(), Dice(5, 6, 5, 2, 2, 1, 6))
    assert game.state.order == ("blue", "green", "red")
    assert game.waiting == [("blue", "orders")]


def test_1_5_each_leader_rolls_once():
    game = new().do(c.Roll("blue"), Dice(2))
    with refused("already rolled"):
        game.do(c.Roll("blue"))
    assert game.do(c.Roll("red"), Dice(1)).state.order == ("blue", "red")


def test_1_5_the_organiser_may_type_the_order():
    with refused("each team once"):
        new().do(c.SetOrder(("red", "red")))
    assert new().do(c.SetOrder(("blue", "red"))).do(c.Start(), Dice()).state.turn == "blue"


@pytest.mark.parametrize(
    ("unit", "fault"),
    [
        (Placed("red", 1, "peru", 1), "lists unit red 1 twice"),
        (Placed("red", 2, "peru", 5), "above full strength"),
        (Placed("red", 2, "atlantis", 1), "no territory “atlantis”"),
        (Placed("green", 1, "peru", 1), "not one of the teams"),
        (Placed("blue", 1, "japan", 0), "Blue no real unit"),
    ],
)
def test_a_position_that_cannot_be_is_refused(unit, fault):
    with refused(fault):
        new(position=Position((Placed("red", 1, "peru", 4), unit)))
