from random import Random

import pytest
from msgspec.structs import replace

from campaign.rules.state import Outcome
from campaign.tabletop.paperweight.game import GAME
from campaign.tabletop.paperweight.pieces import Flag
from tests.tabletop.paperweight.desk import Desk, a, desk

FAR_AWAY = a("infantry", 17, 11)
THEIR_FLAG = {"goal": "reach", "flags": [Flag((12, 5), "blue")]}
TWO_OBJECTIVES = {"goal": "hold", "flags": [Flag((9, 2)), Flag((9, 8))]}


def test_destroying_every_enemy_wins():
    assert desk([a("infantry", 5, 5)], [a("scout", 7, 5)]).kill(1, 101).outcome == Outcome(
        ("red",), 1, 0
    )


@pytest.mark.parametrize("turns", [5, 10])
def test_the_game_ends_when_both_have_had_the_last_turn(turns):
    game = desk([a("infantry", 5, 5)], turns=turns)
    for _ in range(2 * turns - 1):
        assert not game.done().outcome
    assert game.done().outcome.winners == ("red", "blue")


def test_kills_decide_at_the_limit():
    game = desk([a("infantry", 5, 5)], [a("scout", 7, 5), FAR_AWAY, a("tank", 17, 1)]).kill(1, 101)
    assert game.run_out_the_clock().outcome.winners == ("red",)


@pytest.mark.parametrize(("x", "reached"), [(11.65, True), (11.64, False)])
def test_a_point_is_reached_when_the_moves_end_with_a_base_on_it(x, reached):
    game = desk([a("scout", 7, 5)], **THEIR_FLAG).move(1, x, 5)
    assert not game.outcome
    assert bool(game.done().outcome) == reached


def test_a_flag_never_reached_scores_for_its_keeper_who_does_not_win_by_standing_on_it():
    game = desk([a("scout", 2, 5)], [a("infantry", 12, 5)], **THEIR_FLAG)
    assert not game.done().done().outcome
    assert game.run_out_the_clock().outcome.winners == ("blue",)


@pytest.mark.parametrize(("x", "winners"), [(7.65, ("red",)), (7.64, ("red", "blue"))])
def test_an_objective_is_held_from_within_one(x, winners):
    game = desk([a("infantry", x, 2)], **TWO_OBJECTIVES)
    assert game.run_out_the_clock().outcome.winners == winners


def test_a_contested_objective_is_nobodys():
    game = desk([a("truck", 8, 2)], [a("truck", 10, 2)], **TWO_OBJECTIVES)
    assert game.run_out_the_clock().outcome.winners == ("red", "blue")


def test_holding_every_objective_wins_once_the_enemy_has_had_its_answer():
    game = desk([a("scout", 5, 2), a("scout", 5, 8)], **TWO_OBJECTIVES).move(1, 9, 2).move(2, 9, 8)
    assert not game.done().outcome
    assert game.done().outcome.winners == ("red",)


def test_a_side_that_leaves_by_its_own_edge_has_withdrawn_with_its_figures():
    game = desk([a("infantry", 4, 5), a("infantry", 4.01, 7)], strengths=(2, 1))
    game.refuses("own edge", "red", "leave", figure=2).do("red", "leave", figure=1)
    assert not game.done().done().move(2, 3, 7).done().done().outcome
    game.do("red", "leave", figure=2).done()
    assert game.outcome == Outcome(("blue",), 2, 1, "attacker_withdrew")


def test_a_side_whose_rearguard_falls_has_withdrawn_the_rest():
    game = desk([a("infantry", 5, 5)], [a("scout", 7, 5), FAR_AWAY], strengths=(1, 2)).done().done()
    game.do("blue", "leave", figure=102).done().done().kill(1, 101)
    assert game.outcome == Outcome(("red",), 1, 1, "defender_withdrew")


@pytest.mark.parametrize(("defending", "winner"), [(False, "red"), (True, "blue")])
def test_a_bout_on_time_goes_to_a_defending_unit_or_else_to_the_larger(defending, winner):
    game = desk([a("scout", 1, 1), a("scout", 1, 3)], strengths=(2, 1), defending=defending)
    assert game.run_out_the_clock().outcome == Outcome((winner,), 2, 1, "time")


def test_a_game_can_be_given_up_but_a_bout_cannot():
    assert desk([a("scout", 1, 1)]).do("red", "concede").outcome.winners == ("blue",)
    desk([a("scout", 1, 1)], strengths=(1, 1)).refuses("own edge", "red", "concede")


def test_a_figure_destroyed_on_its_flag_leaves_no_wreck_to_block_it():
    game = desk([a("scout", 10, 5)], [a("scout", 12, 5), FAR_AWAY], wrecks=True, **THEIR_FLAG)
    game.kill(1, 101).done().move(1, 12, 5).done()
    assert game.outcome.winners == ("red",)


def test_the_ending_reads_rightly_to_the_loser_too():
    game = desk([a("infantry", 5, 5)], [a("scout", 7, 5)]).kill(1, 101)
    assert GAME.see(game.position, "blue").ending == "The loser has no figure left."


@pytest.mark.parametrize("scenario", ["breakthrough", "raid"])
@pytest.mark.parametrize("fallen", [1, 2, 3])
def test_a_side_with_no_flag_to_go_for_wins_by_lasting(scenario, fallen):
    terms = GAME.on_its_own(GAME.options(scenario=scenario), Random(0)).terms
    guards = [a("scout", 7, 4 + row) for row in range(fallen)]
    position = desk([a("infantry", 1, 1)], [*guards, FAR_AWAY], **THEIR_FLAG).position
    figures = (replace(f, fate="destroyed") if f.at[0] == 7 else f for f in position.figures)
    game = Desk(replace(position, terms=terms, figures=tuple(figures))).run_out_the_clock()
    assert game.outcome.winners == ("blue",)
    assert GAME.explain(game.position) == "The last turn is over, and the defender has lasted."


def test_the_score_of_a_defence_does_not_give_the_armies_away():
    position = GAME.on_its_own(GAME.options(scenario="breakthrough"), Random(0))
    assert GAME.see(position, "public").scores == {"red": 0, "blue": 0}
