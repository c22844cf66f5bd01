import msgspec
import pytest

from campaign.tabletop.paperweight.game import GAME
from campaign.tabletop.paperweight.scenarios import piece
from tests.tabletop.paperweight.desk import a, desk


@pytest.mark.parametrize("move", [1, 2, 3])
def test_a_figure_has_two_steps_each_exactly_as_long_as_its_move(move):
    game = desk([a("infantry", 5, 5, move=move)]).move(1, 5 + move, 5).move(1, 5 + move, 5 + move)
    game.refuses("both its steps", "red", "move", figure=1, to=(5 + move, 5.1 + move))


@pytest.mark.parametrize(("length", "left"), [(0.1, 1), (2, 1), (2.001, 0), (4, 0)])
def test_a_straight_move_costs_as_many_steps_as_it_is_long(length, left):
    assert desk([a("infantry", 5, 5)]).move(1, 5 + length, 5)[1].steps == left


def test_a_short_step_does_not_lengthen_the_next():
    game = desk([a("infantry", 5, 5)]).refuses("4.01 away", "red", "move", figure=1, to=(9.01, 5))
    game.move(1, 5.5, 5).refuses("one step of 2", "red", "move", figure=1, to=(7.51, 5))


def test_turning_is_free_even_with_move_none():
    game = desk([a("howitzer", 5, 5)]).do("red", "turn", figure=1, facing=-90)
    assert (game[1].facing, game[1].steps) == (270, 2)
    game.refuses("Move None", "red", "move", figure=1, to=(5.1, 5))


def test_steps_come_back_each_turn():
    assert desk([a("infantry", 5, 5)]).move(1, 9, 5).done().done()[1].steps == 2


def test_only_ones_own_figures_move():
    desk([a("infantry", 5, 5)]).refuses("no figure 101", "red", "move", figure=101, to=(16, 11))


def test_the_whole_base_stays_on_the_table():
    game = desk([a("infantry", 5, 1)])
    game.refuses("on the table", "red", "move", figure=1, to=(5, 0.34)).move(1, 5, 0.35)


@pytest.mark.parametrize(("other", "touching"), [("infantry", 6.3), ("tank", 6.05)])
def test_bases_may_touch_but_not_overlap_and_a_large_one_needs_more_room(other, touching):
    game = desk([a("infantry", 5, 5)], [a(other, 7, 5)])
    game.refuses("no room", "red", "move", figure=1, to=(touching + 0.01, 5)).move(1, touching, 5)


@pytest.mark.parametrize("kind", ["wall", "slit", "boulder"])
def test_walls_and_boulders_stop_steps(kind):
    game = desk([a("scout", 5, 5)], terrain=[piece(kind, 7, 5)])
    game.refuses("is in the way", "red", "move", figure=1, to=(9, 5))
    assert game.move(1, 7, 7.2).move(1, 9, 5)[1].at == (9, 5)


def test_a_base_may_touch_a_wall_and_slide_along_it():
    game = desk([a("scout", 5, 5)], terrain=[piece("wall", 7, 5)])
    game.refuses("wall", "red", "move", figure=1, to=(6.56, 5)).move(1, 6.55, 5).move(1, 6.55, 7)


def test_a_road_is_only_drawn():
    game = desk([a("infantry", 5, 5)], [a("scout", 9, 5)], terrain=[piece("road", 7, 5)])
    assert game.move(1, 6.5, 5).targets == {1: [101]}
    game.refuses("one step of 2", "red", "move", figure=1, to=(6.5, 7.1))


def test_moves_are_taken_back_in_order_until_the_first_attack():
    game = desk([a("infantry", 5, 5), a("scout", 8, 7)], [a("infantry", 9, 5)])
    start = game.position
    game.move(1, 6, 5, 10).move(1, 7, 5, 90).done()
    assert game.do("red", "take_back")[1].at == (6, 5)
    assert game.do("red", "take_back").position == start
    game.refuses("no move", "red", "take_back")
    game.move(1, 7, 5).done().attack(1, 101).throw("rock", "paper")
    game.refuses("no move", "red", "take_back")


def test_a_side_cannot_take_back_the_others_move():
    desk([a("infantry", 5, 5)]).move(1, 6, 5).done().refuses("no move", "blue", "take_back")


def test_getting_on_and_off_each_cost_a_step_even_for_a_howitzer():
    game = desk([a("howitzer", 3.05, 5), a("truck", 5, 5)]).do(
        "red", "get_on", figure=1, transport=2
    )
    assert (game.move(2, 11, 5)[1].at, game[1].steps) == ((11, 5), 1)
    game.refuses("within 1", "red", "move", figure=1, to=(12.96, 5)).move(1, 12.95, 5)
    assert (game[1].aboard, game[1].steps) == (None, 0)
    game.refuses("costs a step", "red", "get_on", figure=1, transport=2)


def test_taking_back_a_transports_move_takes_its_riders_too():
    game = desk([a("scout", 4, 5), a("truck", 5, 5)]).do("red", "get_on", figure=1, transport=2)
    assert game.move(2, 8, 5).do("red", "take_back")[1].at == (5, 5)


@pytest.mark.parametrize(
    ("rider", "transport", "why"),
    [
        (a("scout", 3.04, 5), "truck", "within 1"),
        (a("tank", 3.5, 5), "truck", "too large"),
        (a("truck", 3.5, 5), "truck", "too large"),
        (a("scout", 4, 5), "tank", "not a transport"),
        (a("scout", 6.6, 5), "truck", "wall"),
    ],
)
def test_who_cannot_get_on(rider, transport, why):
    game = desk([rider, a(transport, 5, 5)], terrain=[piece("wall", 6, 5)])
    game.refuses(why, "red", "get_on", figure=1, transport=2)


def test_a_transport_carries_four():
    around = [(4, 5), (6, 5), (5, 4), (5, 6), (6, 6)]
    game = desk([*(a("scout", *at) for at in around), a("truck", 5, 5)])
    for rider in 1, 2, 3, 4:
        game.do("red", "get_on", figure=rider, transport=6)
    game.refuses("full", "red", "get_on", figure=5, transport=6)


def test_past_the_limit_the_oldest_move_becomes_final(monkeypatch):
    monkeypatch.setattr("campaign.tabletop.undo.MOST_ACTIONS", 2)
    game = desk([a("scout", 5, 5)])
    for facing in 10, 20, 30:
        game.do("red", "turn", figure=1, facing=facing)
    assert game.do("red", "take_back").do("red", "take_back")[1].facing == 10
    game.refuses("no move", "red", "take_back")


def test_a_position_that_the_first_release_stored_in_mid_move_keeps_its_trails():
    game = desk([a("scout", 5, 5)])
    stored = msgspec.to_builtins(game.position) | {"undo": [[msgspec.to_builtins(game[1])]]}
    [trail] = GAME.see(msgspec.convert(stored, GAME.position), "red").trails
    assert (trail.figure, trail.start) == (1, (5, 5))
