"""The shipped openings, and when a draw uses them."""

from itertools import product
from random import Random

import pytest
from msgspec.structs import replace

from bench.boards import SHIPPED, shipped
from bench.fair_seats import FORMATS, Case, trials
from campaign.day.plan import Plan, TeamPlan, set_up
from campaign.planner.trial import board_of, undrawn
from campaign.rules.board import Board
from campaign.rules.start import fronts, openings
from campaign.rules.terms import Rules
from tools.fair_openings import Record, faces_rivals

COLORS = ("red", "blue", "green", "yellow")
EUROPE = shipped("europe")


def plan(teams, format, units=4):
    scored = format == "everybody"
    rules = Rules(units, unit_size=4, together=scored, game="scored" if scored else "field")
    return Plan(tuple(map(TeamPlan, COLORS[:teams])), rules=rules, opening="fronts")


def seats(state):
    def seat(color, team):
        land = tuple(sorted(t for t, owner in state.owners.items() if owner == color))
        return openings.Seat(team.home, land, tuple(u.territory for u in state.units_of(color)))

    return {seat(color, team) for color, team in state.teams.items()}


def manned(opening, units=4):
    """With more units than posts, the posts are gone through again."""
    return {replace(seat, posts=(seat.posts * units)[:units]) for seat in opening}


@pytest.mark.parametrize("map", SHIPPED)
def test_a_shipped_map_has_sound_openings_and_drawing_again_gives_another(map):
    """After a map has been changed, run `python -m tools.fair_openings --maps MAP`."""
    board = Board(shipped(map))
    for teams, format in product((2, 3, 4), FORMATS):
        known = openings.shipped(board, teams, format)
        assert len({frozenset(openings.homes_of(opening)) for opening in known}) == len(known) > 0
        assert known == openings.shipped(board_of(undrawn(shipped(map))), teams, format)
        for opening in known:
            land = [territory for seat in opening for territory in seat.land]
            assert len(land) == len(set(land))
            assert {len(seat.land) for seat in opening} == {len(board.names) // teams}
            assert all({seat.home, *seat.posts} <= set(seat.land) for seat in opening)
            assert faces_rivals(board, opening)
            unlike = openings.homes_of(opening)
            drawn = seats(set_up(plan(teams, format), board, Random(0), unlike=unlike))
            assert drawn in [manned(one) for one in known if one != opening or len(known) == 1]


def test_an_edited_map_uses_no_shipped_opening():
    first, *continents = EUROPE.continents
    land, *lands = EUROPE.territories
    edits = (
        replace(EUROPE, continents=(replace(first, bonus=first.bonus + 1), *continents)),
        replace(EUROPE, territories=(replace(land, neighbors=land.neighbors[1:]), *lands)),
    )
    assert openings.shipped(Board(EUROPE), 2, "everybody")
    assert [openings.shipped(Board(edit), 2, "everybody") for edit in edits] == [[], []]


def test_a_chosen_home_is_kept_whether_or_not_a_shipped_opening_has_it():
    board = Board(EUROPE)
    known = [openings.homes_of(opening) for opening in openings.shipped(board, 3, "everybody")]
    inside, outside = min(known[0]), min(set(board.names).difference(*known))
    for home in inside, outside:
        homes = fronts.fair_homes(board, {"blue": home}, COLORS[:3], Random(0), "everybody")
        assert (homes["blue"], set(homes.values()) in known) == (home, home == inside)


@pytest.mark.parametrize("format", FORMATS)
def test_the_search_sees_that_a_seat_with_most_of_the_map_wins(format):
    [easy, *_] = trials(Case(format, "mediterranean", 2))
    easy = replace(easy, plan=replace(easy.plan, rules=replace(easy.plan.rules, rounds=1)))
    board = board_of(easy.chart)
    rich, poor = openings.shipped(board, 2, format)[0]
    land = tuple(t for t in board.names if t != poor.home)
    lopsided = replace(rich, land=land), openings.Seat(poor.home, (poor.home,), (poor.home,))
    record = Record(lopsided, [easy])
    record.play(0, runs=3)
    assert record.sums[0] / 3 == pytest.approx([0.5, -0.5])
