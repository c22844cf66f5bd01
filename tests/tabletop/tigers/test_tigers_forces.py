"""The solo rules' paragraphs on officers and on force organisation."""

from math import dist

import pytest

from campaign.rules.refusal import Refusal
from campaign.tabletop.tigers.game import GAME
from tests.tabletop.playing import opening
from tests.tabletop.tigers.field import HIT, MISS, Battle, captain, cards, platoon, squad, tank

FOE = {"foe": squad(24, 15)}


def company(**fields):
    ours = {"one": platoon(24, 30, 1), "two": platoon(10, 30, -1), "tank": tank(34, 30)}
    return Battle({**ours, "capt": captain(24, 35, 2)}, FOE, **fields)


@pytest.mark.parametrize(
    ("unit", "modifiers"), [("one", {"Lt one": 1}), ("two", {"Lt two": -1}), ("tank", {"Capt": 2})]
)
def test_a_leaders_modifier_is_for_that_platoon_and_the_commanders_for_vehicles(unit, modifiers):
    game = company().holding(**{unit: 7})
    assert game.do("move", to=game[unit].at).rolls[0].modifiers == modifiers


def test_the_modifier_decides_a_shot_that_the_dice_alone_would_miss():
    game = company().holding(one=7).do("shoot", 3, 3, 3, 2, 3, 2)
    assert [roll.passed for roll in game.rolls] == [True, False, False]


def test_a_reserve_card_takes_the_commanders_modifier_and_not_the_leaders():
    ours = {"one": platoon(24, 30, -2, damaged=[0]), "capt": captain(24, 35, 2)}
    game = Battle(ours, FOE, phase="recover", reserve=cards(8)).do("recover", 3, 3, piece=10)
    assert (game.rolls[0].modifiers, game.state("one")) == ({"Capt": 2}, "SSSL")


def test_the_enemy_has_no_officers_and_no_modifier():
    assert company().enemy_plays("foe", 7).rolls[0].modifiers == {}
    assert {p.kind for p in opening(GAME).pieces(enemy=True)} == {"squad", "vehicle"}


def test_an_officer_who_is_the_nearest_target_is_shot_at_and_takes_two_hits():
    game = Battle({"one": platoon(24, 30), "capt": captain(24, 22)}, FOE)
    game.enemy_plays("foe", 7, *HIT)
    assert game.state("capt") == "c"
    game.enemy_plays("foe", 7, *HIT)
    assert (game.state("capt"), game.position.corps.commander) == ("", None)


def test_losing_a_leader_damages_the_whole_squads_and_eliminates_the_damaged():
    game = Battle({"one": platoon(24, 20, damaged=[0, 3])}, {"foe": squad(24, 30)})
    game.enemy_plays("foe", 7, *HIT)
    assert (game.state("one"), game["one"].officer, game.position.corps.leaders) == ("ss", None, ())


def test_losing_the_commander_loses_that_turns_reserve_and_no_later_one():
    ours = {"one": platoon(24, 30, damaged=[0]), "capt": captain(24, 22, damaged=True)}
    game = Battle(ours, FOE, reserve=cards(2, 3))
    game.enemy_plays("foe", 7, *HIT, 5, 3)
    assert (game.position.turn, game.state("one"), len(game.position.reserve)) == (2, "sSSL", 3)


def test_the_enemy_is_gone_with_the_last_squad_of_its_last_unit():
    game = Battle({"one": platoon(24, 30)}, {"foe": squad(24, 15, damaged=True)})
    game.holding(one=7).do("shoot", *HIT)
    assert (len(game.rolls), GAME.outcome(game.position).winners) == (1, ("red",))


@pytest.mark.parametrize("scenario", ["meeting", "village", "crossroads", "random"])
def test_platoons_start_with_three_squads_and_vehicles_alone(scenario):
    shapes = {
        (f.enemy, *(p.kind for p in f.pieces)) for f in opening(GAME, scenario=scenario).formations
    }
    assert shapes == {
        (False, "squad", "squad", "squad", "leader"),
        (False, "vehicle"),
        (False, "commander"),
        (True, "squad", "squad", "squad"),
        (True, "vehicle"),
    }


def test_the_commander_goes_anywhere_within_12_inches_of_a_unit():
    assert company().do("place", formation=4, to=(34, 18))["capt"].at == (34, 18)
    with pytest.raises(Refusal, match="within 12 in"):
        company().do("place", formation=4, to=(34, 17.9))


def test_a_commander_who_is_left_behind_catches_up():
    game = Battle({"tank": tank(24, 24), "capt": captain(24, 34)}, {"foe": squad(2, 2)})
    game.holding(tank=2).do("move", *HIT, to=(24, 12))
    assert dist(game["capt"].at, game["tank"].at) <= 12


def test_the_flanks_close_in_to_a_bases_width_when_the_middle_squad_falls():
    game = Battle({"one": platoon(24, 30, damaged=[1])}, FOE)
    game.enemy_plays("foe", 7, *HIT)
    assert [piece.at for piece in game["one"].pieces] == [(22, 30), (26, 30), (24, 32.5)]


def test_nobody_shifts_when_a_flank_squad_falls():
    game = Battle({"one": platoon(24, 30, damaged=[0])}, {"foe": squad(18, 20)})
    game.enemy_plays("foe", 7, *HIT)
    assert [piece.at for piece in game["one"].fighters] == [(24, 30), (27, 30)]


@pytest.mark.parametrize(("dice", "y"), [(HIT, 24), (MISS, 27)])
def test_one_roll_moves_a_whole_platoon_and_a_failure_halves_it(dice, y):
    game = company().holding(one=7).do("move", *dice, to=(24, 24))
    assert len(game.rolls) == 1
    assert [p.at for p in game["one"].pieces] == [(21, y), (24, y), (27, y), (24, y + 2.5)]


@pytest.mark.parametrize(
    ("unit", "reach"), [(platoon(24, 30), 6), (platoon(24, 30, damaged=[2]), 3), (tank(24, 30), 12)]
)
def test_a_move_is_as_long_as_its_allowance_and_no_longer(unit, reach):
    def moved(length):
        game = Battle({"it": unit}, FOE).holding(it=7)
        return game.do("move", *HIT, to=(24 + length, 30))["it"].at

    assert moved(reach) == (24 + reach, 30)
    with pytest.raises(Refusal, match="at most"):
        moved(reach + 0.01)


def test_a_damaged_vehicle_cannot_move():
    game = Battle({"tank": tank(24, 30, damaged=True)}, FOE).holding(tank=7)
    with pytest.raises(Refusal, match="cannot move"):
        game.do("move", to=(24, 29))


def test_a_unit_stops_short_of_another_and_of_the_edge():
    game = Battle({"tank": tank(24, 25)}, FOE)
    assert game.holding(tank=2).do("move", *HIT, to=(24, 15))["tank"].at == (24, 17)
    game = Battle({"tank": tank(44, 25)}, FOE)
    assert game.holding(tank=2).do("move", *HIT, to=(54, 25))["tank"].at == (47, 25)


def test_chosen_traits_add_up_to_a_capped_modifier():
    officers = [
        {"name": "Ana", "traits": ["Bold", "Veteran", "Inspiring"]},
        {"name": "Ben", "traits": ["Vain"]},
    ]
    corps = opening(GAME, officers=officers).corps
    assert [(o.name, o.modifier) for o in (corps.commander, corps.leaders[0])] == [
        ("Ana", 2),
        ("Ben", -1),
    ]
    with pytest.raises(Refusal, match="no trait “Tall”"):
        opening(GAME, officers=[{"name": "Cy", "traits": ["Tall"]}])
