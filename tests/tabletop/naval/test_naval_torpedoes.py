import pytest

from campaign.rules.refusal import Refusal
from tests.tabletop.naval.sea import CM, EAST, NORTH, SOUTH, Sea, at

RUN = 12.5 * CM  # Fifty knots.


def shot_at(ship, **marks):
    """A destroyer with its bow at (4, 8) lays one torpedo northwards."""
    return Sea({"DD1": at(4, 8.25)}, {"BB1": ship}, **marks).lay("red DD1", NORTH).end_turn()


@pytest.mark.parametrize(
    ("x", "damage"),
    [
        (4, "TTTT"),
        (4.25, "TTTT"),
        (3.75, "TTTT"),
        (4.26, "TT"),
        (3.74, "TT"),
        (4.49, "TT"),
        (4.51, ""),
    ],
)
def test_four_points_in_the_middle_half_and_two_at_either_end(x, damage):
    assert shot_at(at(x, 5, EAST))["blue BB1"].damage == damage


@pytest.mark.parametrize(("beyond", "damage"), [(-0.001, "TT"), (0.001, "")])
def test_a_run_is_fifty_knots_from_the_bow(beyond, damage):
    assert shot_at(at(4, 8 - RUN - 0.5 - beyond, SOUTH))["blue BB1"].damage == damage


def test_it_stops_at_the_first_hull_even_a_friends():
    sea = Sea({"CA1": at(4, 7, EAST), "DD1": at(4, 8.25)}, {"BB1": at(4, 5, EAST)})
    sea.lay("red DD1", NORTH).end_turn().end_turn()
    assert (sea["red CA1"].damage, sea["blue BB1"].damage) == ("TTTT", "")


def test_it_runs_after_the_ships_have_moved():
    for x, damage in (4, ""), (3, "TTTT"):
        sea = Sea({"DD1": at(4, 8.25)}, {"BB1": at(x, 5, EAST)}).lay("red DD1", NORTH)
        assert sea.sail("blue BB1", 1).end_turn()["blue BB1"].damage == damage


def test_a_ship_can_follow_its_own_torpedo():
    sea = Sea({"DD1": at(4, 8.25)}, {"BB1": at(1, 2)}).lay("red DD1", NORTH)
    assert sea.sail("red DD1", 1.5).end_turn()["red DD1"].damage == ""


def test_a_forgotten_torpedo_hits_on_its_third_run_and_then_is_spent():
    sea = Sea({"DD1": at(4, 10.75)}, {"BB1": at(4, 0.1, EAST), "BB2": at(1, 0.1)})
    sea.lay("red DD1", NORTH).end_turn().end_turn()
    assert sea["blue BB1"].damage == ""
    assert sea.end_turn()["blue BB1"].damage == "TTTT"
    assert sea.end_turn().position.torpedoes == ()


def test_a_torpedo_that_runs_off_the_paper_is_gone():
    sea = Sea({"DD1": at(4, 8)}, {"BB1": at(4, 2)}).lay("red DD1", SOUTH).end_turn()
    assert [torpedo.end for torpedo in sea.position.torpedoes] == ["spent"]


def test_a_ship_has_four_torpedoes_in_all():
    sea = Sea({"BB1": at(2, 8), "DD1": at(4, 8)}, {"BB1": at(4, 2)})
    with pytest.raises(Refusal, match="BB1 has no torpedoes"):
        sea.lay("red BB1", EAST)
    sea.lay("red DD1", EAST, EAST, EAST).end_turn()
    with pytest.raises(Refusal, match="DD1 has 1 torpedo left"):
        sea.lay("red DD1", EAST, EAST)


def test_a_ship_that_one_torpedo_sinks_still_stops_the_next():
    sea = Sea({"CA1": at(4, 8.5)}, {"BB1": at(4, 5, EAST), "DD1": at(4, 6, EAST)})
    sea.lay("red CA1", NORTH, NORTH).end_turn()
    assert (sea["blue DD1"].fate, sea["blue BB1"].damage) == ("sunk", "")
