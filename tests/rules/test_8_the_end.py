import pytest

from campaign.rules import commands as c
from tests.rules.scenario import GHOST, board, refused, scenario


def test_8_1_a_team_with_no_real_unit_is_out_with_its_ghosts_land_and_turns():
    game = scenario(red={"alaska": 4}, blue={"alberta": 4, "peru": GHOST}, green={"japan": 4})
    game.attack("alberta").result(2, 0)
    assert list(game.units) == ["red 1", "green 1"]
    assert game.owners == {"alaska": "red", "alberta": "red", "japan": "green"}
    assert game.waiting == [("green", "orders")]
    with refused("Your team is out"):
        game.do(c.EndTurn("blue"))


def test_8_1_a_team_that_goes_out_in_its_own_turn_fights_no_more_battles():
    game = scenario(red={"alaska": [4, GHOST]}, blue={"alberta": 4}, green={"kamchatka": 4})
    game.move(2, "kamchatka").attack("alberta").result(0, 1)
    assert game.waiting == [("blue", "orders")]


def test_8_1_the_last_team_left_wins_at_once():
    game = scenario(red={"alaska": [4, 4]}, blue={"alberta": 4}).attack("alberta", 1, 2)
    view = game.send(1).result(2, 0).view("public")
    assert (view.status, view.winners, view.waiting, view.bout) == ("finished", ("red",), [], None)
    with refused("is over"):
        game.end_turn()


@pytest.mark.parametrize(("more", "winners"), [([], ("red", "blue")), (["peru"], ("blue",))])
def test_8_1_if_the_last_teams_go_out_together_territories_decide(more, winners):
    game = scenario(red={"alaska": 4}, blue={"alberta": 4}, owns={"blue": more})
    assert game.attack("alberta").result(0, 0).state.winners == winners


def test_8_2_owning_every_territory_at_the_end_of_a_turn_wins():
    game = scenario(on=board("a-b"), red={"a": [4, 4]}, blue={"a": 4}, owns={"red": "a"})
    game.move(1, "b").end_turn().stand()
    assert game.state.winners == ()
    assert game.result(2, 2, "draw").state.winners == ("red",)


def test_8_3_the_campaign_ends_after_its_last_round_and_most_territories_wins():
    game = scenario(red={"alaska": 1}, blue={"peru": 4}, rules={"rounds": 2}).move(1, "alberta")
    assert game.end_turn().end_turn().end_turn().state.status == "playing"
    assert (game.end_turn().state.winners, game.state.round) == (("red",), 2)


def test_8_3_when_time_runs_out_the_round_is_played_to_its_end():
    game = scenario(red={"alaska": 4}, blue={"peru": 4}, rules={"rounds": None})
    game.time_up = True
    assert game.end_turn().state.status == "playing"
    assert game.end_turn().state.status == "finished"


@pytest.mark.parametrize(("blue", "winners"), [(4, ("blue",)), (3, ("red", "blue"))])
def test_8_3_then_most_strength_wins_and_then_it_is_shared(blue, winners):
    assert scenario(red={"alaska": 3}, blue={"peru": blue}).do(c.End()).state.winners == winners


def test_the_fog_outlasts_the_end_until_it_is_revealed():
    game = scenario(red={"alaska": 4, "peru": [3, 0]}, blue={"alberta": 4})
    game.attack("alberta").result(2, 0)
    assert game.state.winners == ("red",)
    assert [unit.strength for unit in game.view("blue").units] == [None] * 3
    game.do(c.Reveal())
    assert [unit.strength for unit in game.view("blue").units] == [2, 3, 0]
    with refused("already"):
        game.do(c.Reveal())


def test_the_organisers_end_reveals_at_once():
    game = scenario(red={"alaska": 4}, blue={"peru": 3})
    with refused("cannot be done now"):
        game.do(c.Reveal())
    assert game.do(c.End()).view("public").revealed
