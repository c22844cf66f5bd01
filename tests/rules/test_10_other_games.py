from campaign.rules import commands as c
from tests.rules.scenario import Dice, defending, refused, scenario


def bout(red=4, blue=4, **rules):
    game = scenario(red={"alaska": red, "peru": 4}, blue={"alberta": blue, "japan": 4}, rules=rules)
    return game.attack("alberta")


def test_10_the_referee_may_pick_another_game_for_one_bout():
    game = scenario(red={"alaska": 4}, blue={"alberta": [1, 1]}, rules={"game_name": "Paintball"})
    game.attack("alberta").send(1).do(c.PickGame(1, "duel", "Chess"))
    assert game.state.bout.game_name == "Chess"
    assert game.do(c.Duel(1, "red")).state.bout.game_name == "Paintball"


def test_10_in_a_duel_each_game_lost_costs_one_player():
    game = bout(3, 2, game="duel").do(c.Duel(1, "red")).do(c.Duel(1, "blue"))
    assert game.waiting == [("referee", "result")]
    assert game.do(c.Duel(1, "red")).units["red 1"] == ("alberta", 2)
    assert "blue 1" not in game.units


def test_10_or_the_winner_takes_all():
    game = bout(4, 2, game="knockout").do(c.Duel(1, "blue"))
    assert (game.units.get("red 1"), game.units["blue 1"]) == (None, ("alberta", 2))


def test_10_a_field_game_is_no_duel():
    with refused("not a duel"):
        bout().do(c.Duel(1, "red"))


def test_10_three_dice_meet_two_highest_first_and_ties_go_to_the_defender():
    dice = Dice(*[1, 6, 4, 4, 5], *[2, 2, 3, 2])
    assert bout(4, 2).do(c.Throw(1), dice).units["red 1"] == ("alberta", 3)
    assert dice.throws == []


def test_10_no_side_throws_more_dice_than_its_strength():
    dice = Dice(6, 6)
    assert "red 1" not in bout(1, 1).do(c.Throw(1), dice).units
    assert dice.throws == []


def test_10_a_defending_unit_wins_by_lasting_three_throws():
    game = bout(4, defending(4)).do(c.Throw(1), Dice(*[6, 1, 1, 1, 1] * 2, 6, 1, 1, 1))
    assert (game.units["red 1"], game.units["blue 1"]) == (("alaska", 1), ("alberta", 1))


def test_10_dice_can_be_set_to_settle_skirmishes():
    assert [bout(4, blue, dice_up_to=1).state.bout.game for blue in (1, 2)] == ["dice", "field"]
