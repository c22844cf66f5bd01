import pytest

from campaign.rules.refusal import Refusal
from campaign.tabletop.naval.actions import AllowReturn
from campaign.tabletop.naval.game import GAME
from campaign.tabletop.naval.hulls import fouled
from campaign.tabletop.naval.position import on_sheet
from tests.tabletop.naval.sea import CM, EAST, NORTH, SOUTH, WEST, Sea, at

FULL = 6 * CM  # A battleship's 24 knots.


def steaming(notch, **marks):
    return Sea({"BB1": at(4, 8, notch=notch, **marks)}, {"BB1": at(1, 1)})


@pytest.mark.parametrize(("name", "centimetres"), [("BB1", 6), ("CA1", 7), ("DD1", 8)])
def test_four_knots_move_a_centimetre(name, centimetres):
    sea = Sea({name: at(4, 8, notch="full")}, {"BB1": at(1, 1)})
    with pytest.raises(Refusal):
        sea.sail(f"red {name}", centimetres * CM + 0.001)
    ship = sea.sail(f"red {name}", centimetres * CM)[f"red {name}"]
    assert ship.at == pytest.approx((4, 8 - centimetres * CM), abs=1e-4)
    assert ship.wake == ((4, 8),)


@pytest.mark.parametrize(
    ("notch", "allowed"),
    [
        ("full", {"full", "half"}),
        ("half", {"full", "half", "stopped"}),
        ("stopped", {"half", "stopped", "astern"}),
        ("astern", {"stopped", "astern"}),
    ],
)
def test_speed_changes_one_notch_a_turn(notch, allowed):
    for to, run in {"full": FULL, "half": FULL / 2, "stopped": 0, "astern": -FULL / 2}.items():
        if to in allowed:
            assert steaming(notch).sail("red BB1", run)["red BB1"].notch == to
        else:
            with pytest.raises(Refusal, match="one notch a turn"):
                steaming(notch).sail("red BB1", run)


@pytest.mark.parametrize("run", [-FULL / 2 - 0.001, FULL / 2 + 0.001, FULL / 4 - 0.001])
def test_from_a_stop_a_ship_makes_half_speed_either_way_and_cannot_creep(run):
    with pytest.raises(Refusal, match=r"astern \(6 to 12 knots\) or stopped or half \(6 to 12"):
        steaming("stopped").sail("red BB1", run)


def test_half_the_points_lost_halves_the_speed():
    steaming("full", damage="X" * 7).sail("red BB1", FULL)
    assert steaming("full", damage="X" * 8).sail("red BB1", FULL / 2)["red BB1"].notch == "full"
    with pytest.raises(Refusal):
        steaming("full", damage="X" * 8).sail("red BB1", FULL / 2 + 0.001)


@pytest.mark.parametrize(("turn", "to", "heading"), [(90, (5, 8), EAST), (-90, (3, 8), WEST)])
def test_at_most_ninety_degrees_in_a_move(turn, to, heading):
    ship = steaming("half").sail("red BB1", 1, turn)["red BB1"]
    assert (ship.at, ship.heading) == (to, heading)
    with pytest.raises(Refusal, match="at most 90°"):
        steaming("half").sail("red BB1", 1, turn * 1.001)
    with pytest.raises(Refusal, match="while it is stopped"):
        steaming("half").sail("red BB1", 0, turn)


def test_a_ship_moves_once():
    sea = Sea({"BB1": at(4, 8), "BB2": at(6, 8)}, {"BB1": at(1, 1)})
    with pytest.raises(Refusal, match="only once"):
        sea.order("red BB1", "sail", courses=[{"ship": 0, "turn": 0, "run": 1}] * 2)


def test_a_ship_pulls_up_short_of_another_hull():
    sea = Sea({"BB1": at(4, 8, notch="full")}, {"BB1": at(4, 6, EAST)}).sail("red BB1", 2)
    assert (sea["red BB1"].at, sea["blue BB1"].damage) == ((4, 6.7), "")
    assert sea.told[-1] == "BB1 of {red} pulls up short of BB1."


def test_a_column_keeps_station_whichever_ship_is_ordered_first():
    red = {f"BB{n + 1}": at(4, 9 - 1.1 * n, notch="half") for n in range(3)}
    courses = [{"ship": ship, "turn": 0, "run": 1.1} for ship in range(3)]
    sea = Sea(red, {"BB1": at(1, 1)}).order("red BB1", "sail", courses=courses)
    assert [ship.at[1] for ship in sea.position.ships[:3]] == [7.9, 6.8, 5.7]


def test_a_ship_that_is_hemmed_in_still_has_a_move():
    sea = Sea({"BB1": at(4, 8, notch="full")}, {"BB1": at(4, 7.3, EAST)}).sail("red BB1", 0.7)
    assert (sea["red BB1"].at, sea["red BB1"].done) == ((4, 8), True)


def rammed(rammer, victim, x=4, run=1.5, **marks):
    blue = {"BB1": at(1, 1), "BB2": at(2, 1), victim: at(x, 6.1, EAST)}
    sea = Sea({rammer: at(4, 8, notch="full", **marks)}, blue, ramming=True)
    sea.sail(f"red {rammer}", run)
    assert sea[f"red {rammer}"].fate == "sunk" or not fouled(
        sea[f"red {rammer}"], sea.position.afloat
    )
    return sea[f"red {rammer}"], sea[f"blue {victim}"]


def test_a_ram_sinks_the_same_class_or_smaller_and_costs_the_rammer_two():
    for name in "CA1", "DD1":
        rammer, victim = rammed("CA1", name)
        assert (rammer.damage, rammer.notch, victim.fate) == ("RR", "stopped", "sunk")


def test_a_larger_ship_loses_four():
    rammer, victim = rammed("CA1", "BB1")
    assert (rammer.damage, victim.damage, victim.fate) == ("RR", "RRRR", "afloat")


@pytest.mark.parametrize(("x", "damage"), [(4.25, "RRRR"), (4.26, "")])
def test_a_ram_needs_the_middle_half(x, damage):
    assert rammed("CA1", "BB1", x)[1].damage == damage


def test_a_rammer_can_sink_itself():
    rammer, victim = rammed("DD1", "BB1", run=1.55, damage="XX")
    assert (rammer.fate, victim.damage) == ("sunk", "RRRR")


def test_friends_are_not_rammed():
    red = {"CA1": at(4, 8, notch="full"), "DD1": at(4, 6.1, EAST)}
    assert Sea(red, {"BB1": at(1, 1)}, ramming=True).sail("red CA1", 1.5)["red DD1"].damage == ""


def test_the_sheet_recentres_on_the_fleets():
    sea = Sea({"BB1": at(1, 3)}, {"BB1": at(2, 1)}).end_turn()
    assert sea.position.corner == (1.5 - 4.25, 2 - 5.5)
    assert sea.sail("red BB1", 1.1, turn=-90)["red BB1"].fate == "afloat"


def fleeing(run=1.001):
    red = {"BB1": at(4, 10, SOUTH, notch="half"), "BB2": at(6, 9, NORTH)}
    return Sea(red, {"BB1": at(4, 2)}).sail("red BB1", run)


def test_a_ship_whose_middle_leaves_the_sheet_has_fled():
    assert fleeing(1)["red BB1"].fate == "afloat"
    sea = fleeing().end_turn().end_turn()
    assert sea["red BB1"].fate == "fled"
    with pytest.raises(Refusal, match="BB1 has fled"):
        sea.fire("red BB1")


def test_the_referee_can_let_it_back_at_half_speed_next_turn():
    sea = fleeing()
    with pytest.raises(Refusal, match="BB2 is afloat"):
        GAME.rule(sea.position, AllowReturn(1))
    sea.position, _ = GAME.rule(sea.position, AllowReturn(0))
    assert sea["red BB1"].fate == "returning"
    ship = sea.end_turn()["red BB1"]
    assert (ship.fate, ship.notch, ship.shells) == ("afloat", "half", 6)
    assert on_sheet(sea.position.corner, ship.at)
    assert ship.at[1] == pytest.approx(sea.position.corner[1] + 10.5)
