"""The shipped openings, and when a draw uses them."""

from itertools import product
from random import Random

import numpy as np
import pytest
from msgspec.structs import replace

from bench.boards import SHIPPED, shipped
from bench.fair_seats import Case
from campaign.day.plan import Plan, TeamPlan, set_up
from campaign.planner.trial import board_of, undrawn
from campaign.rules.board import Board
from campaign.rules.start import fronts, openings
from campaign.rules.terms import Rules
from tools.fair_openings import Search
from tools.opening_changes import faces_rivals, neighbours
from tools.opening_estimates import Estimates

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
def test_a_shipped_map_has_sound_openings_and_drawing_again_gives_another(map):
    """After a map has been changed, run `python -m tools.fair_openings --maps MAP`."""
    board = Board(shipped(map))
    for teams, scored in product((2, 3, 4), (True, False)):
        known = openings.shipped(board, teams, scored)
        assert len({frozenset(openings.homes_of(opening)) for opening in known}) == len(known) > 0
        assert known == openings.shipped(board_of(undrawn(shipped(map))), teams, scored)
        for opening in known:
            land = [territory for seat in opening for territory in seat.land]
            assert len(land) == len(set(land))
            assert {len(seat.land) for seat in opening} == {len(board.names) // teams}
            assert all({seat.home, *seat.posts} <= set(seat.land) for seat in opening)
            assert faces_rivals(board, opening)
            asked = plan(teams, scored, units=len(opening[0].posts))
            drawn = seats(set_up(asked, board, Random(0), unlike=openings.homes_of(opening)))
            assert drawn in [set(other) for other in known if other != opening or len(known) == 1]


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


def test_the_search_changes_an_opening_without_changing_the_size_of_a_share():
    board = Board(EUROPE)
    opening = openings.shipped(board, 3, True)[0]
    changed = neighbours(board, opening)
    assert len({frozenset(openings.homes_of(each)) for each in changed}) > 1
    for each in changed:
        assert len({territory for seat in each for territory in seat.land}) == len(board.names)
        assert all(len(s.land) == 8 and {s.home, *s.posts} <= set(s.land) for s in each)


@pytest.mark.parametrize("scored", [True, False])
def test_the_search_sees_that_a_seat_with_most_of_the_map_wins(scored):
    search = Search(Case(scored, "mediterranean", 2))
    rich, poor = openings.shipped(search.board, 2, scored)[0]
    land = tuple(t for t in search.board.names if t != poor.home)
    lopsided = replace(rich, land=land), openings.Seat(poor.home, (poor.home,), (poor.home,))
    assert search.misses(lopsided, [range(1, 2)], runs=6)[0, :2] == pytest.approx([0.5, -0.5])


def test_an_estimate_trusts_many_runs_and_carries_over_to_a_neighbour():
    board = Board(EUROPE)
    opening = openings.shipped(board, 2, True)[0]
    estimates = Estimates(board, 2, lasting=[1])
    estimates.add(opening, np.array([[0.2]]), runs=1000)
    misses, errors = (
        each.ravel() for each in estimates.of([opening, neighbours(board, opening)[0]])
    )
    assert 0.15 < misses[1] < misses[0] < 0.2
    assert errors[0] < 0.02 < errors[1]
