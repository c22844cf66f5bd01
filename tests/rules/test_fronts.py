"""The opening `fronts`."""

from collections import Counter
from functools import partial
from random import Random

import pytest
from msgspec.structs import replace

from bench.boards import generated, shipped
from campaign.day.plan import Plan, TeamPlan, opening_of, set_up, with_homes
from campaign.rules.board import Board
from campaign.rules.refusal import Refusal
from campaign.rules.start import fronts, setup
from campaign.rules.terms import Rules

COLORS = ("red", "blue", "green", "yellow", "orange", "sky")
BOARDS = {id: Board(shipped(id)) for id in ("caribbean", "mediterranean", "europe", "world")}
BOARDS["generated"] = Board(generated(120, 1))
WORLD = BOARDS["world"]


def plan(teams=2, **rules):
    sides = tuple(TeamPlan(color) for color in COLORS[:teams])
    return Plan(sides, rules=Rules(unit_size=4, **rules), opening="fronts")


def layout(state):
    return state.owners, {id: unit.territory for id, unit in state.units.items()}


@pytest.mark.parametrize("teams", [2, 3, 4, 6])
@pytest.mark.parametrize("board", BOARDS.values(), ids=BOARDS)
def test_the_shares_are_even_and_every_unit_faces_a_rival(board, teams):
    state = set_up(plan(teams), board, Random(teams))
    assert Counter(state.owners.values()) == dict.fromkeys(state.teams, len(board.names) // teams)
    assert all(state.owners[team.home] == team.color for team in state.teams.values())
    for unit in state.units.values():
        assert state.owners[unit.territory] == unit.team
        assert {state.owners.get(t) for t in board.in_sight[unit.territory]} - {None, unit.team}


def test_the_homes_decide_the_opening_and_another_draw_gives_another():
    drawn = set_up(plan(3, ghosts=2), WORLD, Random(1))
    housed = with_homes(plan(3, ghosts=2), {c: team.home for c, team in drawn.teams.items()})
    again = set_up(replace(housed, teams=housed.teams[::-1]), WORLD, Random(2))
    assert layout(again) == layout(drawn) != layout(set_up(plan(3, ghosts=2), WORLD, Random(2)))
    assert [u.ghost for u in again.units_of("red")] != [u.ghost for u in drawn.units_of("red")]


@pytest.mark.parametrize("format", ["classic", "everybody"])
def test_a_draw_keeps_a_chosen_home_and_evens_out_the_rest(format):
    def flaw(draw, seed):
        homes = draw(WORLD, {"red": "peru"}, COLORS[:4], Random(seed))
        assert homes["red"] == "peru"
        return fronts.flaw(WORLD, tuple(sorted(homes.values())), format)

    draws = partial(fronts.search_homes, format=format), setup.draw_homes
    fair, usual = (sum(flaw(draw, seed) for seed in range(5)) for draw in draws)
    assert fair < 0.7 * usual


def test_without_a_border_the_units_stay_at_home():
    assert fronts.posts(WORLD, {"peru": "peru", "japan": "japan"}, "peru") == ["peru"]


def test_strengths_still_follow_the_rosters_until_the_start():
    state = setup.resize(set_up(plan(), WORLD, Random(0)), {"red": 7, "blue": 4})
    assert ({unit.strength for unit in state.units_of("red")}, opening_of(state)) == ({7}, "fronts")


def test_two_teams_of_one_colour_are_refused():
    with pytest.raises(Refusal, match="Two teams are red"):
        set_up(replace(plan(), teams=(TeamPlan("red"),) * 2), WORLD, Random(0))


def test_a_position_cannot_be_given_too():
    with pytest.raises(Refusal, match="not both"):
        set_up(replace(plan(), position=setup.Position(())), WORLD, Random(0))
