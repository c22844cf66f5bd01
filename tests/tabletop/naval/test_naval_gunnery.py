import math
from itertools import pairwise

import pytest

from campaign.rules.refusal import Refusal
from campaign.tabletop.naval.hulls import drawing, on_paper
from campaign.tabletop.naval.numbers import PENCIL
from tests.tabletop.naval.sea import EAST, SOUTH, Sea, at

# Blue's battleship lies across the line of fire: 1 in long and 0.38 in wide, about (4, 3).
NEAR, FAR, DECK = 3.19, 2.81, (3.9, 3)
TURRET, RADIUS = (4.26, 3), 0.07


def duel(**options):
    return Sea({"BB1": at(4, 9)}, {"BB1": at(4, 3, EAST)}, **options)


@pytest.mark.parametrize(
    ("y", "fall"),
    [
        (FAR - PENCIL - 0.001, "splash"),
        (FAR - PENCIL, "hit"),
        (FAR, "hit"),
        (3, "hit"),
        (NEAR - PENCIL - 0.001, "hit"),
        (NEAR - PENCIL, "near"),
        (NEAR, "near"),
        (NEAR + PENCIL, "near"),
        (NEAR + PENCIL + 0.001, "splash"),
    ],
)
def test_inside_or_on_the_far_edge_hits_and_the_near_edge_misses(y, fall):
    sea = duel().fire("red BB1", (3.9, y))
    assert sea.falls[0] == fall
    assert sea["blue BB1"].damage == "X" * (fall == "hit")


@pytest.mark.parametrize("heading", range(0, 360, 30))
def test_each_edge_of_a_hull_is_near_if_it_faces_the_gun(heading):
    def fresh():
        return Sea({"BB1": at(3, 9)}, {"DD1": at(4, 3, heading)})

    target, (gx, gy) = fresh()["blue DD1"], fresh()["red BB1"].bow
    corners = on_paper(target, drawing(target).outline)
    for (x0, y0), (x1, y1) in pairwise([*corners, corners[0]]):
        faces = (y1 - y0) * (gx - x0) - (x1 - x0) * (gy - y0) > 0
        sea = fresh().fire("red BB1", ((x0 + x1) / 2, (y0 + y1) / 2))
        assert sea.falls[0] == ("near" if faces else "hit")


def test_the_whole_broadside_is_fired_and_only_once():
    sea = Sea({"BB1": at(4, 9), "CA1": at(2, 9)}, {"BB1": at(4, 3)})
    for count in 5, 7:
        with pytest.raises(Refusal, match="whole broadside: 6 dots"):
            sea.act("red", "fire", ship=0, dots=[DECK] * count)
    with pytest.raises(Refusal, match="already fired"):
        sea.fire("red BB1").fire("red BB1")


@pytest.mark.parametrize("ship", [1, 47])
def test_only_your_own_ships_fire(ship):
    with pytest.raises(Refusal, match="not yours"):
        duel().act("red", "fire", ship=ship, dots=[DECK] * 6)


def test_a_double_dot_is_two_shells():
    sea = duel().fire("red BB1", DECK, double=True)
    assert (sea.falls, sea["blue BB1"].damage) == (["hit", "splash", "splash"], "XX")


def test_an_odd_gun_fires_a_single_dot():
    sea = Sea({"DD1": at(4, 9, silent=(None, 0))}, {"BB1": at(4, 3, EAST)}).end_turn()
    assert sea.fire("red DD1", DECK, double=True)["blue BB1"].damage == "X"


def test_a_dot_in_a_turret_destroys_it_from_the_next_turn():
    sea = duel().fire("red BB1", TURRET, TURRET)
    assert (sea.falls[:2], sea["blue BB1"].damage) == (["turret", "hit"], "XX")
    assert sea.told[-1] == "BB1 of {red} hits BB1 of {blue} for 2, and knocks out 1 turret."
    assert sea.orders("blue").ready[0].dots == 6
    assert [sea.end_turn()["blue BB1"].shells for _ in range(4)] == [4] * 4


@pytest.mark.parametrize(
    ("off", "plain", "jamming"),
    [
        (RADIUS - PENCIL - 0.001, "turret", "turret"),
        (RADIUS - PENCIL, "hit", "jam"),
        (RADIUS + PENCIL, "hit", "jam"),
        (RADIUS + PENCIL + 0.001, "hit", "hit"),
    ],
)
def test_the_rim_of_a_turret(off, plain, jamming):
    dot = TURRET[0], TURRET[1] + off
    assert duel().fire("red BB1", dot).falls[0] == plain
    assert duel(jamming=True).fire("red BB1", dot).falls[0] == jamming


def test_a_jam_lasts_the_next_two_turns():
    sea = duel(jamming=True).fire("red BB1", (TURRET[0], TURRET[1] + RADIUS))
    assert sea["blue BB1"].damage == "X"
    assert [sea.end_turn()["blue BB1"].shells for _ in range(3)] == [4, 4, 6]


def test_damage_costs_no_guns_and_a_ship_with_none_is_not_asked():
    sea = Sea({"BB1": at(4, 9, damage="X" * 15)}, {"BB1": at(4, 3, silent=(None,) * 3)}).end_turn()
    assert (sea.asked, sea["red BB1"].shells) == ((2, "fire", "red"), 6)


def test_friends_can_be_hit_but_not_the_ship_that_fires():
    sea = Sea({"BB1": at(4, 9), "CA1": at(2, 9)}, {"BB1": at(4, 3)}).fire("red BB1", (2, 9), (4, 9))
    assert (sea["red CA1"].damage, sea["red BB1"].damage) == ("X", "")


def test_a_ship_sunk_this_turn_still_fires_but_lays_no_torpedo():
    sea = Sea({"BB1": at(4, 9)}, {"BB1": at(7, 3), "DD1": at(4, 3, SOUTH)})
    sea.fire("red BB1", *[(4, 3)] * 6)
    assert (sea["blue DD1"].damage, sea["blue DD1"].fate) == ("XXXX", "afloat")
    sea.fire("blue DD1", (4, 9.1)).fire("blue BB1")
    assert (sea["red BB1"].damage, sea["blue DD1"].fate) == ("X", "sunk")
    assert sea.asked == (1, "sail", "red")


def test_range_fire_falls_on_the_line_from_bow_to_funnel():
    sea = Sea({"CA1": at(4, 9.375)}, {"BB1": at(4.09, 3, EAST)}, fire="range")
    sea.order("red CA1", "range", ship=0, target=1, quarters=24, ladder=0.25)
    assert [dot.at for dot in sea.position.salvos[0].dots] == [
        (4, y) for y in (2.625, 2.875, 3.125, 3.375)
    ]
    assert sea.falls == ["splash", "hit", "hit", "splash"]


@pytest.mark.parametrize(("quarters", "damage"), [(23, ""), (24, "XXXX"), (25, "")])
def test_a_quarter_inch_long_or_short_misses(quarters, damage):
    sea = Sea({"CA1": at(4, 9.375)}, {"BB1": at(4.09, 3, EAST)}, fire="range")
    sea.order("red CA1", "range", ship=0, target=1, quarters=quarters, ladder=0)
    assert sea["blue BB1"].damage == damage


def test_a_game_keeps_to_its_method_and_ranges_are_taken_on_enemies():
    with pytest.raises(Refusal, match="with blind fire"):
        duel().act("red", "range", ship=0, target=1, quarters=20)
    with pytest.raises(Refusal, match="with range fire"):
        duel(fire="range").fire("red BB1")
    for target, reason in (0, "Name an enemy"), (9, "no ship 9"):
        with pytest.raises(Refusal, match=reason):
            duel(fire="range").act("red", "range", ship=0, target=target, quarters=20)


def test_a_handicap_throws_off_only_that_players_broadsides():
    sea, offs = duel(handicaps={"red": 2}), {"red": [], "blue": []}
    for _ in range(8):
        for color in sorted(offs, reverse=bool(sea.position.turn % 2)):
            dots = sea.fire(f"{color} BB1", (1, 1), (1, 2)).position.salvos[-1].dots
            assert math.dist(dots[0].at, dots[1].at) == pytest.approx(1, abs=1e-3)
            offs[color].append(math.dist(dots[0].at, (1, 1)))
        sea.end_turn()
    assert 0.1 < max(offs["red"]) <= 0.2
    assert max(offs["blue"]) == 0
