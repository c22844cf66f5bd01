from random import Random
from statistics import mean

import pytest
from msgspec.structs import replace

from campaign.rules.refusal import Refusal
from campaign.rules.state import Outcome
from campaign.tabletop.naval.game import GAME
from campaign.tabletop.naval.hulls import fouled
from tests.tabletop.naval.sea import EAST, NORTH, SOUTH, Sea, at
from tests.tabletop.playing import check_contract, forces, opening, positions, share_won

THREE = {"CA1": at(2, 9), "CA2": at(4, 9), "CA3": at(6, 9)}
TWO = {"CA1": at(2, 2), "CA2": at(4, 2)}
EVERYTHING = {"jamming": True, "ramming": True, "half_fleets": True, "cripples_first": True}


def order_of(sea, task=None):
    turn, asked = sea.position.turn, []
    while sea.position.turn == turn:
        asked += [" ".join(sea.asked[1:])] * (task in (None, sea.asked[1]))
        sea.idle()
    return asked


def test_all_fire_then_lay_then_move_and_the_first_side_alternates():
    sea = Sea({"CA1": at(4, 9)}, {"CA1": at(4, 2)})
    tasks = "fire", "lay", "sail"
    assert order_of(sea) == [f"{task} {side}" for task in tasks for side in ("red", "blue")]
    assert order_of(sea) == [f"{task} {side}" for task in tasks for side in ("blue", "red")]
    with pytest.raises(Refusal, match="It is time to fire"):
        sea.act("red", "lay")


def test_allies_act_at_the_same_time():
    assert Sea(THREE, TWO, players=4).asked == (1, "fire", "red", "orange")


def test_half_a_fleet_at_a_time():
    moves = order_of(Sea(THREE, TWO, half_fleets=True), "sail")
    assert [move.split()[1] for move in moves] == ["red", "red", "blue", "red", "blue"]
    courses = [{"ship": ship, "turn": 0, "run": 0} for ship in range(3)]
    with pytest.raises(Refusal, match="only 2 ships now"):
        Sea(THREE, TWO, half_fleets=True).order("red CA1", "sail", courses=courses)


def test_a_ship_that_flees_counts_in_its_half():
    sea = Sea({"CA1": at(2, 10.5, SOUTH), "CA2": at(4, 9)}, TWO, half_fleets=True)
    assert sea.sail("red CA1", 1).asked == (1, "sail", "blue")


def test_crippled_ships_can_be_let_move_first():
    sea = Sea(THREE, {**TWO, "CA2": at(4, 2, damage="XXXX")}, cripples_first=True)
    with pytest.raises(Refusal, match="Crippled ships move first"):
        sea.sail("blue CA1", 0)
    assert [move.split()[1] for move in order_of(sea, "sail")] == ["blue", *["red"] * 3, "blue"]


def test_a_side_loses_once_all_its_ships_are_sunk():
    sea = Sea({"BB1": at(4, 9)}, {"DD1": at(4, 2)}).fire("red BB1", *[(4, 2)] * 6)
    assert sea.outcome is None
    assert sea.fire("blue DD1").outcome == Outcome(("red",), 1, 0)


def test_mutual_annihilation_is_a_tie():
    sea = Sea({"DD1": at(4, 9, damage="XX")}, {"DD1": at(4, 2, damage="XX")})
    sea.fire("red DD1", (4, 2), (4, 2)).fire("blue DD1", (4, 9), (4, 9))
    assert sea.outcome == Outcome(("red", "blue"), 0, 0)


def test_the_runner_is_the_loser_but_keeps_its_ships():
    sea = Sea({"BB1": at(4, 10.5, SOUTH)}, {"DD1": at(4, 0.5, NORTH)})
    assert sea.sail("red BB1", 1).outcome == Outcome(("blue",), 1, 1, "attacker_withdrew")
    sea = Sea({"BB1": at(4, 9)}, {"DD1": at(4, 0.5, NORTH)})
    assert sea.sail("blue DD1", 1).outcome == Outcome(("red",), 1, 1, "defender_withdrew")


def test_allies_win_together():
    red = {"BB1": at(4, 9), "BB2": at(6, 9)}
    sea = Sea(red, {"DD1": at(4, 0.5), "DD2": at(6, 0.5)}, players=4)
    assert sea.sail("blue DD1", 1).sail("blue DD2", 1).outcome.winners == ("red", "orange")


def test_after_nine_turns_the_less_damaged_fleet_wins():
    sea = Sea({"BB1": at(4, 9, EAST, damage="XXX")}, {"DD1": at(4, 2, damage="X")})
    for _ in range(8):
        assert sea.end_turn().outcome is None
    assert sea.end_turn().outcome == Outcome(("red",), 1, 1, "time")


@pytest.mark.parametrize(("bout", "winner"), [("open", "red"), ("hold", "blue")])
def test_at_the_limit_a_bout_goes_to_more_ships_or_to_a_defending_unit(bout, winner):
    sea = Sea({**THREE, "CA1": at(2, 9, damage="X")}, TWO, turns=1)
    sea.position = replace(sea.position, bout=bout)
    assert sea.end_turn().outcome == Outcome((winner,), 3, 2, "time")


@pytest.mark.parametrize("players", [1, 2, 3, 4])
@pytest.mark.parametrize("options", [{}, {"fire": "range", **EVERYTHING}])
def test_random_games_end_and_keep_the_contract(players, options):
    for seed in range(4):
        position = opening(
            GAME, players=players, scenario=["small", "standard"][seed % 2], **options
        )
        check_contract(GAME, position, seed, well=["red", "sky"] * (seed > 1))


@pytest.mark.parametrize("strengths", [(1, 1), (4, 7), (24, 24)])
def test_a_bout_gives_a_result(strengths):
    bout = forces(*strengths)
    check_contract(GAME, GAME.as_a_bout(bout, Random(0)), well=["red", "blue"], bout=bout)


@pytest.mark.parametrize("fire", ["blind", "range"])
def test_the_computer_beats_random_play(fire):
    assert share_won(GAME, fire=fire) >= 0.9


def test_the_computer_misses_like_a_person_and_more_at_long_range():
    def hit_rate(distance):
        sea, chance = Sea({"BB1": at(4, 10)}, {"BB1": at(4, 9.5 - distance, EAST)}), Random(1)
        view = GAME.see(sea.position, "red")
        fired = (GAME.play_well(view, "red", chance) for _ in range(100))
        after = (GAME.act(sea.position, "red", action, chance)[0] for action in fired)
        return mean(len(position.ships[1].damage) / 6 for position in after)

    assert 0.1 < hit_rate(8) < hit_rate(2) - 0.1 < 0.6


def test_no_two_hulls_ever_overlap():
    start = opening(GAME, scenario="standard", **EVERYTHING)
    for seed in range(3):
        for position in positions(GAME, start, seed, well=["red", "blue"]):
            assert not any(fouled(ship, position.afloat) for ship in position.afloat)


def test_a_side_that_ran_loses_even_if_its_rearguard_takes_the_enemy_down():
    red = {"DD1": at(4, 9, damage="XX"), "DD2": at(6, 10.5, SOUTH)}
    sea = Sea(red, {"DD1": at(4, 2, damage="XX")}).sail("red DD2", 1).end_turn()
    sea.fire("blue DD1", (4, 9), (4, 9)).fire("red DD1", (4, 2), (4, 2))
    assert sea.outcome.winners == ("blue",)
    assert "ran" in GAME.explain(sea.position)


def test_ships_that_ran_cannot_win_a_bout_on_time():
    red = {"CA1": at(2, 10.5, SOUTH), "CA2": at(4, 10.5, SOUTH), "CA3": at(6, 9)}
    sea = Sea(red, TWO, turns=1)
    sea.position = replace(sea.position, bout="open")
    sea.sail("red CA1", 1).sail("red CA2", 1).end_turn()
    assert sea.outcome == Outcome(("blue",), 3, 2, "attacker_withdrew")


@pytest.mark.parametrize(("dodge", "winners"), [(0, ("red", "blue")), (1.2, ("red",))])
def test_a_sunken_fleets_torpedoes_run_on_and_can_make_a_tie(dodge, winners):
    sea = Sea({"DD1": at(4, 9, EAST)}, {"DD1": at(4, 1, SOUTH, damage="XX")})
    sea.lay("blue DD1", SOUTH).end_turn().fire("red DD1", (4, 1), (4, 1))
    assert (sea.outcome, sea.asked) == (None, (2, "sail", "red"))
    for seed, play in enumerate([GAME.play_well, GAME.play_at_random]):
        assert play(GAME.see(sea.position, "red"), "red", Random(seed)).courses
    assert sea.sail("red DD1", dodge).outcome.winners == winners


def test_the_turn_limit_says_why_somebody_won():
    sea = Sea({"BB1": at(4, 9, damage="XX")}, {"DD1": at(4, 2, damage="X")}, turns=1).end_turn()
    assert "14 of its 16 points afloat, and the loser 3 of 4" in GAME.explain(sea.position)


def test_each_captains_first_ship_is_a_flagship():
    assert GAME.see(Sea(THREE, TWO, players=3).position, "public").flagships == [0, 3, 4]
