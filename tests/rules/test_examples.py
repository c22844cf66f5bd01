"""Peter Montgomery's three examples."""

import pytest

from tests.rules.scenario import defending, scenario


def test_four_against_four():
    game = scenario(red={"ontario": 4}, blue={"quebec": 4, "japan": 4})
    game.attack("quebec").result(attacker_left=3, defender_left=0)
    assert game.units == {"red 1": ("quebec", 3), "blue 2": ("japan", 4)}


@pytest.mark.parametrize(("one", "two"), [(4, 0), (2, 2), (3, 1)])
def test_two_units_against_one(one, two):
    game = scenario(red={"ontario": [4, 4]}, blue={"quebec": 4}, owns={"blue": ["greenland"]})
    game.attack("quebec", 1, 2).send(1)
    game.result(attacker_left=2, defender_left=3, ending="attacker_withdrew")
    game.result(attacker_left=2, defender_left=1, ending="defender_withdrew")
    assert game.units == {
        "red 1": ("quebec", 2),
        "red 2": ("quebec", 2),
        "blue 1": ("greenland", 1),
    }
    game.regroup({1: one, 2: two})
    assert [unit.strength for unit in game.state.units_of("red")] == [n for n in (one, two) if n]


def test_a_defending_unit_wins_by_lasting():
    game = scenario(red={"ontario": defending(4)}, blue={"quebec": 4}, turn="blue")
    game.attack("ontario").result(attacker_left=4, defender_left=1, ending="time")
    assert game.units == {"red 1": ("ontario", 1), "blue 1": ("quebec", 4)}
