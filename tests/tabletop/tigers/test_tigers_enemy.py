"""The solo rules' paragraphs on enemy actions, valid targets and anti-tank weapons."""

import re
from math import dist

import pytest

from campaign.tabletop.tigers import combat, ground
from campaign.tabletop.tigers.game import GAME
from campaign.tabletop.tigers.scenarios import building
from tests.tabletop.tigers.field import HIT, MISS, Battle, platoon, squad, tank

OURS = {"one": platoon(24, 33)}


def rule(step):
    return re.search(r"\(rule (\w+)\)", step.reason)[1]


def targets(shooter, cover=(), **theirs):
    return Battle({"it": shooter}, theirs, cover).holding(it=7).targets


def test_1_a_unit_with_a_valid_target_shoots_at_the_nearest_even_with_cover_at_hand():
    game = Battle(OURS, {"foe": squad(20, 18)}, [building(10, 22)])
    step = game.enemy_plays("foe", 7, *HIT)
    assert (rule(step), game.state("one"), game["foe"].at) == ("1", "sSSL", (20, 18))


def test_2a_infantry_moves_into_the_nearest_cover_that_is_closer_to_a_shot():
    cover = [building(24, 2.5), building(24, 13), building(36, 14)]
    game = Battle(OURS, {"foe": platoon(24, 7)}, cover)
    step = game.enemy_plays("foe", 7, *HIT)
    assert (rule(step), game["foe"].at) == ("2a", (24, 12))


@pytest.mark.parametrize(
    ("die", "sheltered", "y"),
    [(1, True, 9), (2, True, 9), (3, True, 3), (6, True, 3), (3, False, 9), (6, False, 9)],
)
def test_2b_with_no_cover_in_reach_a_die_decides_whether_it_holds(die, sheltered, y):
    cover = [building(24, 14), *[building(24, 3)] * sheltered]
    game = Battle(OURS, {"foe": platoon(24, 3)}, cover)
    step = game.enemy_plays("foe", 7, die, *HIT)
    assert (rule(step), game["foe"].at) == ("2b", (24, y))
    assert f"rolls a {die}" in step.reason


def test_with_no_cover_ahead_infantry_makes_for_the_player():
    game = Battle(OURS, {"foe": platoon(24, 3)})
    game.enemy_plays("foe", 7, 1, *MISS)
    assert game["foe"].at == (24, 6)


@pytest.mark.parametrize(("die", "prey"), [(1, "tank"), (3, "tank"), (4, "one"), (6, "one")])
def test_2c_a_vehicle_hunts_vehicles_on_1_to_3_and_anything_on_4_to_6(die, prey):
    game = Battle({"one": squad(10, 33), "tank": tank(46, 20)}, {"foe": tank(10, 1)})
    step = game.enemy_plays("foe", 7, die, *HIT)
    assert rule(step) == "2c"
    assert 29 < dist(game["foe"].at, game[prey].at) <= 30  # It goes no farther than it must.


def test_2c_with_no_vehicle_to_hunt_any_unit_will_do():
    game = Battle({"one": squad(10, 33)}, {"foe": tank(10, 1)})
    assert "any unit" in game.enemy_plays("foe", 7, 1, *HIT).reason
    assert combat.shots(game.position, game["foe"])


def test_2c_a_vehicle_goes_round_what_blocks_its_shot():
    game = Battle({"tank": tank(24, 30)}, {"foe": tank(25, 8)}, [building(24, 20)])
    game.enemy_plays("foe", 7, 1, *HIT)
    assert game["foe"].at[0] > 30
    assert combat.shots(game.position, game["foe"])
    assert not ground.in_sight(game.position, (25, 8), (24, 30))


def test_a_vehicle_must_take_the_nearest_vehicle_in_range_before_nearer_infantry():
    assert targets(tank(24, 33), a=squad(24, 28), b=tank(30, 8), c=tank(24, 3)) == ["b"]
    assert targets(tank(24, 33), a=squad(24, 28), c=tank(24, 3)) == ["c"]
    assert targets(tank(24, 33), a=squad(24, 28), c=tank(24, 2.9)) == ["Squad 1 of a"]


def test_each_squad_must_take_its_own_nearest_whatever_the_type():
    assert targets(platoon(24, 30), a=tank(18, 27), b=squad(28, 25)) == [
        "a",
        "Squad 1 of b",
        "Squad 1 of b",
    ]


def test_the_enemy_is_bound_by_the_same_targets():
    game = Battle({"one": squad(24, 14), "tank": tank(30, 33)}, {"foe": tank(24, 10)})
    assert game.enemy_plays("foe", 7).rolls[0].what == "At tank"


@pytest.mark.parametrize(("y", "found"), [(24, ["a"]), (23.9, [])])
def test_anti_tank_weapons_reach_6_inches_and_a_farther_vehicle_spoils_the_shot(y, found):
    assert targets(squad(24, 30), a=tank(24, y), b=squad(34, 30)) == found


@pytest.mark.parametrize(("y", "shots"), [(12, 1), (11.9, 0)])
def test_infantry_reaches_18_inches(y, shots):
    assert len(targets(squad(24, 30), a=squad(24, y))) == shots


@pytest.mark.parametrize(("y", "shots"), [(15, 0), (19, 1)])
def test_cover_blocks_a_shot_through_it_but_not_into_it_or_out_of_it(y, shots):
    assert len(targets(squad(24, 30), [building(24, 20)], a=squad(24, y))) == shots
    assert len(targets(squad(24, y), [building(24, 20)], a=squad(24, 30))) == shots


def test_cover_armour_and_damage_each_cost_two_and_the_odds_shown_are_true():
    def battle():
        ours = {"it": squad(24, 25, damaged=True)}
        return Battle(ours, {"a": tank(24, 20)}, [building(24, 20)]).holding(it=3)

    shot = GAME.see(battle().position, "red").offer.shots[0]
    assert shot.modifiers == {"cover": -2, "armour": -2, "damaged": -2}
    hits = sum(
        battle().do("shoot", a, b).state("a") == "v" for a in range(1, 7) for b in range(1, 7)
    )
    assert shot.odds == hits / 36 == 10 / 36


@pytest.mark.parametrize(("rank", "need"), [(1, 1), (10, 10), (11, 10), (13, 10)])
def test_court_cards_count_ten_and_the_ace_one(rank, need):
    game = Battle(OURS, {"a": squad(24, 20)}).holding(one=rank).do("shoot")
    assert game.rolls[0].need == need


def test_a_unit_with_no_shot_says_why():
    step = Battle({"tank": tank(24, 20)}, {"foe": squad(24, 10)}).enemy_plays("foe", 7)
    assert step.reason.startswith("Its nearest target, tank, is beyond 6 in")
    game = Battle(OURS, {"foe": squad(2, 2)}).holding(one=7)
    assert GAME.see(game.position, "red").offer.why_no_shot == "Nothing is in sight within 18 in."


def test_2a_cover_that_is_nearer_to_a_piece_but_no_nearer_to_a_shot_is_passed_over():
    """The nearer building lies towards a tank, which infantry cannot shoot from beyond 6 in."""
    ours = {"one": squad(10, 30), "tank": tank(30, 10)}
    game = Battle(ours, {"foe": squad(10, 7)}, [building(15, 4), building(9, 13)])
    step = game.enemy_plays("foe", 7, *HIT)
    assert (rule(step), game["foe"].at[1]) == ("2a", 12)
