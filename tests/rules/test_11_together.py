import msgspec
import pytest

from campaign.rules import commands as c
from campaign.rules.state import HeldUp
from tests.rules.scenario import SOUTH_AMERICA, defending, refused, scenario


def together(**setting):
    return scenario(rules={"together": True, **setting.pop("rules", {})}, **setting)


def sides(game):
    battle = game.state.battle
    return battle.territory, battle.attacker, battle.defender


def test_11_1_the_order_is_reversed_after_each_round():
    game = together(red={"alaska": 4}, blue={"peru": 4}, green={"egypt": 4})
    assert (game.view("public").turn, game.view("public").order) == (None, ("red", "blue", "green"))
    assert game.plans().view("public").order == ("green", "blue", "red")
    assert game.plans().view("public").order == ("red", "blue", "green")


def test_11_2_every_team_earns_as_the_round_opens_and_places_first():
    game = together(red={"alaska": 4}, blue={"peru": 1}, owns={"blue": SOUTH_AMERICA})
    assert game.waiting == [("red", "orders"), ("blue", "reinforce")]
    for early in c.Move("blue", 1, ("brazil",)), c.EndTurn("blue"):
        with refused("replacements first"):
            game.do(early)
    game.do(c.Reinforce("blue", {1: 2}))
    assert (game.view("blue").units[0].strength, game.units["blue 1"]) == (3, ("peru", 1))
    assert game.plans().units["blue 1"] == ("peru", 3)


def test_11_3_a_plan_shows_only_on_its_own_teams_board():
    def planned(*order):
        return together(red={"alaska": [4, 0]}, blue={"peru": 4}).plan("red", order)

    one, other = planned(1, "alberta"), planned(2, "defend")
    assert one.view("red").owners["alberta"] == "red"
    assert [(step.order.unit, step.territory) for step in one.view("red").plan] == [(1, "alaska")]
    for viewer in "blue", "public", "officials":
        assert msgspec.json.encode(one.view(viewer)) == msgspec.json.encode(other.view(viewer))


def test_11_3_take_back_reopens_an_ended_plan_and_then_undoes_its_orders():
    game = together(red={"alaska": 4}, blue={"peru": 4}).plan("red", (1, "alberta"))
    assert game.do(c.EndTurn("red")).waiting == [("blue", "orders")]
    with refused("Reopen"):
        game.do(c.Move("red", 1, ("ontario",)))
    assert len(game.do(c.TakeBack("red")).view("red").plan) == 1
    assert game.do(c.TakeBack("red")).view("red").plan == []
    with refused("no order"):
        game.do(c.TakeBack("red"))


@pytest.mark.parametrize(
    ("first", "battle"), [("red", ("ontario", "red", "blue")), ("blue", ("alberta", "blue", "red"))]
)
def test_11_4_whoever_moves_first_pins_the_other(first, battle):
    game = together(turn=first, red={"alberta": 4}, blue={"ontario": 4})
    assert sides(game.plans(red=[(1, "ontario")], blue=[(1, "alberta")])) == battle


def test_11_4_one_scout_pins_one_unit():
    game = together(red={"alberta": 1}, blue={"ontario": [defending(4), 4]})
    game.plans(red=[(1, "ontario")], blue=[(1, "quebec"), (2, "quebec"), (1, "greenland")])
    assert (game.units["blue 1"][0], game.units["blue 2"][0]) == ("ontario", "quebec")
    assert game.state.units["blue 1"].defending
    assert game.view("blue").held_up == [HeldUp("blue", 1, "ontario", pinned=True)]


def test_11_4_a_move_stops_at_a_unit_that_has_just_arrived_and_its_merge_is_skipped():
    game = together(turn="blue", red={"alaska": 2, "ontario": 2}, blue={"western-united-states": 4})
    game.plans(red=[(1, "alberta", "ontario"), (1, "into", 2)], blue=[(1, "alberta")])
    assert (game.units["red 1"], game.units["red 2"]) == (("alberta", 2), ("ontario", 2))
    assert (sides(game), game.owners["alberta"]) == (("alberta", "red", "blue"), "blue")
    assert game.view("red").held_up == [HeldUp("red", 1, "alberta", pinned=False)]
    assert game.view("blue").held_up == game.view("public").held_up == []


def test_11_4_teams_take_turns_move_by_move():
    game = together(red={"alaska": 4, "quebec": 4}, blue={"greenland": 4})
    game.plans(red=[(1, "alberta"), (2, "ontario")], blue=[(1, "ontario")])
    assert sides(game) == ("ontario", "red", "blue")


def test_11_4_a_defend_holds_though_another_team_has_arrived():
    game = together(red={"alberta": 4}, blue={"ontario": 4})
    assert game.plans(red=[(1, "ontario")], blue=[(1, "defend")]).stand().state.bout.hold


def test_11_6_each_team_attacks_those_that_arrived_before_it():
    game = together(red={"alberta": 4}, blue={"quebec": 4}, green={"ontario": 4})
    game.plans(red=[(1, "ontario")], blue=[(1, "ontario")])
    assert sides(game) == ("ontario", "red", "green")
    assert sides(game.stand().result(3, 0)) == ("ontario", "blue", "red")


def test_11_6_a_stalemate_ends_the_territorys_battles_and_the_owner_defends_next_round():
    game = together(red={"alberta": 4}, blue={"quebec": 4}, green={"ontario": 4})
    game.plans(red=[(1, "ontario")], blue=[(1, "ontario")]).stand().result(2, 2, "draw")
    assert (game.state.round, game.state.phase) == (2, "planning")
    assert sides(game.plans()) == ("ontario", "blue", "green")


def test_11_8_an_adjustment_reopens_a_plan_that_lost_an_order_and_keeps_the_others():
    game = together(red={"alaska": [4, 4, 4]}, blue={"peru": 4})
    game.plan("red", (1, "alberta"), (2, "alberta"), (3, "alberta")).do(c.EndTurn("red"))
    game.do(c.AdjustUnit("red", 2, "A slip", territory="siam"))
    assert game.waiting == [("red", "orders"), ("blue", "orders")]
    assert [step.order.unit for step in game.view("red").plan] == [1, 3]


def test_13_a_won_bout_counts_at_once_and_can_decide_the_campaign():
    owns = {"blue": ["peru", "brazil"]}
    rules = {"win_points": 3, "rounds": 1}
    game = scenario(red={"alaska": 4}, blue={"alberta": 4, "peru": 4}, owns=owns, rules=rules)
    game.attack("alberta").result(2, 0)
    assert game.view("public").points == {"red": 5, "blue": 2}
    assert game.move(2, "argentina").end_turn().state.winners == ("red",)


def test_11_8_at_zero_the_plans_end_as_they_stand():
    game = together(red={"alaska": 4}, blue={"peru": 1}, owns={"blue": SOUTH_AMERICA})
    game.plan("red", (1, "alberta")).do(c.EndPlans())
    assert game.units == {"red 1": ("alberta", 4), "blue 1": ("peru", 3)}
