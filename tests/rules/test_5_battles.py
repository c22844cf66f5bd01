import pytest

from campaign.rules import commands as c
from tests.rules.scenario import GHOST, defending, refused, scenario

REFUGE = {"blue": ["ontario"]}


def test_5_1_the_battle_with_the_lowest_numbered_attacker_is_first():
    game = scenario(red={"peru": 4, "alaska": 4}, blue={"alberta": 4, "venezuela": 4})
    game.move(2, "alberta").move(1, "venezuela")
    ahead = game.view("red").choices["red"].orders.battles
    assert [battle.territory for battle in ahead] == ["venezuela", "alberta"]
    assert game.end_turn().state.battle.territory == "venezuela"
    assert game.stand().result(4, 0).state.battle.territory == "alberta"


def three_rivals():
    there = {"alberta": 4, "japan": 4}
    return scenario(
        red={"alaska": 4}, blue=there, green=there, yellow=there, owns={"green": ["alberta"]}
    )


def test_5_1_the_owner_is_fought_first_then_the_others_in_the_order_of_turns():
    game, fought = three_rivals().move(1, "alberta").end_turn(), []
    for _ in range(3):
        fought.append(game.state.battle.defender)
        assert game.owners["alberta"] == "green"
        game.stand().result(4, 0)
    assert fought == ["green", "blue", "yellow"]
    assert game.owners["alberta"] == "red"


@pytest.mark.parametrize("ending", ["draw", "attacker_withdrew"])
def test_5_1_but_only_for_as_long_as_the_attacker_wins(ending):
    assert three_rivals().attack("alberta").result(2, 2, ending).waiting == [("blue", "orders")]


def test_5_2_if_none_stands_the_attacker_wins_without_a_bout():
    game = scenario(red={"alaska": [4, 2]}, blue={"alberta": [4, 1]}, owns=REFUGE)
    game.move(1, "alberta").move(2, "alberta").end_turn().retreat(1, "ontario")
    assert game.waiting == [("blue", "stance")]
    game.retreat(2, "ontario")
    assert (game.owners["alberta"], game.waiting) == ("red", [("blue", "orders")])


@pytest.mark.parametrize(
    "place", ["western-united-states", "northwest-territory", "peru", "alaska"]
)
def test_5_2_a_refuge_borders_is_owned_and_holds_no_other_team(place):
    game = scenario(
        red={"alaska": 4, "northwest-territory": 1},
        blue={"alberta": 4, "northwest-territory": 1},
        owns={"blue": ["ontario", "peru", "northwest-territory"]},
    )
    with refused("is no refuge"):
        game.move(1, "alberta").end_turn().retreat(1, place)


def test_5_2_only_a_unit_with_no_refuge_may_surrender():
    sides = {"red": {"alaska": 4}, "blue": {"alberta": 4, "japan": 4}}
    with refused("has a refuge"):
        scenario(**sides, owns=REFUGE).move(1, "alberta").end_turn().surrender(1)
    game = scenario(**sides).move(1, "alberta").end_turn().surrender(1)
    assert game.units == {"red 1": ("alberta", 4), "blue 2": ("japan", 4)}


def test_5_3_standing_unmasks_both_sides_ghosts():
    game = scenario(red={"alaska": [GHOST, 4]}, blue={"alberta": [3, GHOST]}).attack(
        "alberta", 1, 2
    )
    assert game.units == {"red 2": ("alberta", 4), "blue 1": ("alberta", 3)}
    assert game.waiting == [("referee", "result")]


def test_5_3_a_ghost_that_is_not_challenged_wins_the_territory():
    game = scenario(red={"alaska": [GHOST, 4]}, blue={"alberta": 4}, owns=REFUGE)
    game.move(1, "alberta").end_turn().retreat(1, "ontario")
    assert (game.units["red 1"], game.owners["alberta"]) == (("alberta", GHOST), "red")


def test_5_3_when_only_ghosts_meet_the_owner_stays():
    game = scenario(red={"alaska": [GHOST, 4]}, blue={"alberta": GHOST, "japan": 4}).attack(
        "alberta"
    )
    assert (list(game.units), game.owners["alberta"]) == (["red 2", "blue 2"], "blue")


def test_5_4_both_sides_choose_in_secret_and_at_the_same_time():
    game = scenario(red={"alaska": [4, 3]}, blue={"alberta": [2, 1]}).attack("alberta", 1, 2)
    assert game.waiting == [("red", "send"), ("blue", "send")]
    game.send(2, "blue")
    assert (game.view("red").battle.sent, game.view("blue").battle.sent) == ({}, {"blue": 2})
    with refused("Waiting for Red"):
        game.send(1, "blue")
    bout = game.send(2, "red").state.bout
    assert (bout.attacker.strength, bout.defender.strength) == (3, 1)


def test_5_4_the_winner_stays_on_and_a_defending_unit_holds_against_each_attacker():
    game = scenario(red={"alaska": [4, 4, 4]}, blue={"alberta": [defending(4), 4]})
    game.attack("alberta", 1, 2, 3).send(1, "red").send(1, "blue").result(4, 2, "time")
    assert game.waiting == [("red", "send")]
    with refused("fights no more"):
        game.send(1)
    bout = game.send(3).state.bout
    assert (bout.defender.unit, bout.defender.strength, bout.hold) == (1, 2, True)


@pytest.mark.parametrize(
    ("defender", "result", "red", "blue"),
    [
        (4, (3, 0), "alberta", None),
        (4, (0, 3), None, "alberta"),
        (4, (0, 0), None, None),
        (4, (0, 1, "defender_withdrew"), None, "alberta"),
        (4, (4, 1, "attacker_withdrew"), "alaska", "alberta"),
        (defending(4), (1, 4, "defender_withdrew"), "alberta", "ontario"),
        (defending(4), (4, 4, "time"), "alaska", "alberta"),
        (4, (3, 2, "time"), "alberta", "ontario"),
        (4, (2, 3, "time"), "alaska", "alberta"),
        (4, (2, 2, "time"), "alberta", "alberta"),
        (defending(4), (4, 1, "draw"), "alberta", "alberta"),
    ],
)
def test_5_5_the_table_of_results(defender, result, red, blue):
    game = scenario(
        red={"alaska": 4, "peru": 4}, blue={"alberta": defender, "japan": 4}, owns=REFUGE
    )
    game.attack("alberta").result(*result)
    assert game.units.get("red 1") == (red and (red, result[0]))
    assert game.units.get("blue 1") == (blue and (blue, result[1]))


def test_5_5_a_result_must_fit_its_bout():
    game = scenario(red={"alaska": 3}, blue={"alberta": 4}).attack("alberta")
    with refused("went in with 3"):
        game.result(4, 0)
    with refused("say how the bout ended"):
        game.result(1, 1)
    with refused("not the bout being fought"):
        game.do(c.Result(game.state.bout.id + 1, 1, 0))


@pytest.mark.parametrize(
    ("defender", "rules", "seconds"),
    [
        (4, {}, 600),
        (defending(4), {}, 300),
        (4, {"bout_minutes": 1.5}, 90),
        (4, {"bout_minutes": None}, None),
    ],
)
def test_5_6_the_length_of_a_bout(defender, rules, seconds):
    game = scenario(red={"alaska": 4}, blue={"alberta": defender}, rules=rules).attack("alberta")
    assert game.state.bout.seconds == seconds
