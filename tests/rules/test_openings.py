"""The shipped openings, and when a draw uses them."""

from itertools import product
from random import Random

import numpy as np
import pytest
from msgspec.structs import replace

from bench.boards import SHIPPED, shipped
from campaign.day.plan import Plan, TeamPlan, set_up
from campaign.planner.trial import board_of, undrawn
from campaign.rules import fronts, openings
from campaign.rules.board import Board
from campaign.rules.terms import Rules
from tools.fair_openings import Search, faces_rivals

COLORS = ("red", "blue", "green", "yellow")
EUROPE = shipped("europe")


def plan(teams, scored, units=4):
    rules = Rules(units, unit_size=4, together=scored, game="scored" if scored else "field")
    return Plan(tuple(map(TeamPlan, COLORS[:teams])), rules=rules, opening="fronts")


def seats(state):
    def seat(color, team):
        land = tuple(sorted(t for t, owner in state.owners.items() if owner == color))
        return openings.Seat(team.home, land, tuple(u.territory for u in state.units_of(color)))

    return {seat(color, team) for color, team in state.teams.items()}


@pytest.mark.parametrize("map", SHIPPED)
def test_a_shipped_map_has_several_sound_openings_and_drawing_again_gives_another(map):
    """After a map has been changed, run `python -m tools.fair_openings --maps MAP`."""
    board = Board(shipped(map))
    for teams, scored in product((2, 3, 4), (True, False)):
        known = openings.shipped(board, teams, scored)
        assert len({frozenset(openings.homes_of(opening)) for opening in known}) == len(known) > 1
        assert known == openings.shipped(board_of(undrawn(shipped(map))), teams, scored)
        for opening in known:
            land = [territory for seat in opening for territory in seat.land]
            assert len(land) == len(set(land))
            assert {len(seat.land) for seat in opening} == {len(board.names) // teams}
            assert all({seat.home, *seat.posts} <= set(seat.land) for seat in opening)
            assert faces_rivals(board, opening)
            asked = plan(teams, scored, units=len(opening[0].posts))
            drawn = seats(set_up(asked, board, Random(0), unlike=openings.homes_of(opening)))
            assert drawn in [set(other) for other in known if other != opening]


def test_an_edited_map_uses_no_shipped_opening():
    first, *continents = EUROPE.continents
    land, *lands = EUROPE.territories
    edits = (
        replace(EUROPE, continents=(replace(first, bonus=first.bonus + 1), *continents)),
        replace(EUROPE, territories=(replace(land, neighbors=land.neighbors[1:]), *lands)),
    )
    assert openings.shipped(Board(EUROPE), 2, True)
    assert [openings.shipped(Board(edit), 2, True) for edit in edits] == [[], []]


def test_a_chosen_home_is_kept_whether_or_not_a_shipped_opening_has_it():
    board = Board(EUROPE)
    known = [openings.homes_of(opening) for opening in openings.shipped(board, 3, True)]
    inside, outside = min(known[0]), min(set(board.names).difference(*known))
    for home in inside, outside:
        homes = fronts.fair_homes(board, {"blue": home}, COLORS[:3], Random(0), scored=True)
        assert (homes["blue"], set(homes.values()) in known) == (home, home == inside)


def test_the_search_trusts_many_runs_and_keeps_an_opening_that_plays_evenly():
    search = Search("caribbean", 2, True, seed=1)
    lopsided, even = search.candidates()[:2]
    search.wins = {lopsided: np.array([300.0, 100.0]), even: np.array([500.0, 500.0])}
    misses, errors = search.estimate([lopsided, even], [lopsided, even])
    assert abs(misses[1, 0]) < 0.03 < 0.15 < misses[0, 0] < 0.25
    assert errors[0] > errors[1]
    assert search.improve(even, taken=[])[0] == even
