import pytest

from campaign.rules import commands as c
from campaign.rules.fog import hears
from tests.rules.scenario import refused, scenario

WHY = "Red 1 should have 2"


def quiet():
    return scenario(red={"alaska": 4}, blue={"peru": 4}, green={"japan": 4})


def test_all_hear_of_an_adjusted_strength_but_not_of_which_or_why():
    game = quiet()
    game.events.clear()
    game.do(c.AdjustUnit("red", 1, WHY, strength=2))
    heard = {
        v: [e.kind for e in game.events if hears(game.state, v, e)]
        for v in ("blue", "red", "officials")
    }
    assert game.units["red 1"] == ("alaska", 2)
    assert heard == {
        "blue": ["corrected"],
        "red": ["corrected", "strength"],
        "officials": ["corrected", "reason", "strength"],
    }


def test_a_unit_can_be_placed_or_brought_back_and_claims_its_place():
    game = quiet().do(c.AdjustUnit("blue", 1, WHY, territory="egypt"))
    game.do(c.AdjustUnit("blue", 7, WHY, strength=3, territory="ural"))
    assert (game.units["blue 7"], game.owners["egypt"], game.owners["ural"]) == (
        ("ural", 3),
        "blue",
        "blue",
    )


def test_removing_the_last_unit_of_the_team_in_turn_passes_the_turn():
    assert quiet().do(c.AdjustUnit("red", 1, WHY, strength=0)).waiting == [("blue", "orders")]


def test_a_take_back_cannot_undo_an_adjustment():
    with refused("no order to take back"):
        quiet().move(1, "alberta").do(c.AdjustUnit("red", 1, WHY, strength=2)).take_back()


def test_taking_away_the_refuges_does_not_leave_a_leader_stuck():
    game = scenario(
        red={"alaska": 4}, blue={"alberta": 4}, owns={"blue": ["ontario", "northwest-territory"]}
    )
    game.attack("alberta").result(3, 2, "time").do(c.AdjustOwner("ontario", None, WHY))
    assert (game.units["blue 1"], game.waiting) == (
        ("northwest-territory", 2),
        [("blue", "orders")],
    )


@pytest.mark.parametrize(
    ("command", "fault"),
    [
        (c.AdjustOwner("japan", "red", WHY), "belongs to Green"),
        (c.AdjustOwner("ural", "sky", WHY), "no sky team"),
        (c.AdjustUnit("green", 1, WHY, strength=5), "Full strength for Green is 4"),
        (c.AdjustUnit("green", 2, WHY, strength=1), "not on the board"),
        (c.AdjustUnit("red", 1, WHY, strength=1), "A battle is being fought in Alberta"),
        (c.AdjustUnit("green", 1, WHY, territory="alberta"), "A battle is being fought in Alberta"),
        (c.ChangeRules(), "at least one"),
    ],
)
def test_an_adjustment_cannot_break_the_rules(command, fault):
    with refused(fault):
        scenario(red={"alaska": 4}, blue={"alberta": 4}, green={"japan": 4}).attack("alberta").do(
            command
        )


def test_a_last_round_can_be_called_but_not_one_that_is_past():
    game = scenario(red={"alaska": 4}, blue={"peru": 4}).end_turn().end_turn()
    with refused("Round 2 has begun"):
        game.do(c.ChangeRules(rounds=1))
    assert game.do(c.ChangeRules(rounds=2)).end_turn().end_turn().state.status == "finished"
