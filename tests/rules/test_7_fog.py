from campaign.rules import commands as c
from tests.rules.scenario import GHOST, SOUTH_AMERICA, scenario


def strengths(game, viewer):
    return {unit.team: unit.strength for unit in game.view(viewer).units}


def test_7_1_strength_is_known_to_its_team_and_the_officials():
    game = scenario(red={"alaska": 3}, blue={"peru": 2})
    assert strengths(game, "red") == {"red": 3, "blue": None}
    assert strengths(game, "officials") == {"red": 3, "blue": 2}
    assert strengths(game, "public") == {"red": None, "blue": None}


def test_7_1_without_fog_it_is_public():
    game = scenario(red={"alaska": 3}, blue={"peru": 2}, rules={"fog": False})
    assert strengths(game, "public") == {"red": 3, "blue": 2}


def test_7_2_neighbours_sight_each_other_at_the_end_of_any_turn_and_nobody_else_does():
    game = scenario(
        red={"alaska": GHOST, "peru": 4}, blue={"alberta": 2}, green={"japan": 4}, turn="green"
    )
    assert game.seen("red", "blue 1") is None
    game.end_turn()
    assert (game.seen("red", "blue 1"), game.seen("blue", "red 1")) == ((2, 1), (0, 1))
    assert game.seen("green", "blue 1") is game.seen("public", "blue 1") is None
    assert game.seen("blue", "red 2") is None


def test_7_2_passing_by_sights_nothing():
    game = scenario(red={"alaska": 4}, blue={"ontario": 2}).move(1, "alberta", "alaska").end_turn()
    assert game.seen("red", "blue 1") is None


def test_7_3_all_see_a_bouts_units_once_both_are_sent_and_with_the_result():
    game = scenario(red={"alaska": [4, 3]}, blue={"alberta": 2}, green={"japan": 4}).attack(
        "alberta", 1, 2
    )
    assert game.seen("public", "blue 1") is None
    game.send(2)
    assert (game.seen("public", "red 2"), game.seen("green", "blue 1")) == ((3, 1), (2, 1))
    assert game.seen("blue", "red 1") is None
    assert game.result(1, 2, "time").seen("public", "red 2") == (1, 1)


def test_7_4_a_sighting_does_not_follow_later_changes():
    game = scenario(red={"alaska": [1, 2]}, blue={"alberta": 4}).end_turn()
    game.move(1, "ontario", "quebec").end_turn().merge(2, into=1).end_turn()
    assert (game.units["red 1"][1], game.seen("blue", "red 1")) == (3, (1, 1))


def test_7_4_a_reused_number_starts_unknown():
    game = scenario(
        red={"venezuela": [2, 2]}, blue={"central-america": 4}, owns={"red": SOUTH_AMERICA[:3]}
    )
    game.end_turn().end_turn()
    assert game.seen("blue", "red 1") == (2, 1)
    game.merge(1, into=2).move(2, "peru", "argentina").end_turn().end_turn().reinforce({})
    assert game.seen("blue", "red 1") is None


def test_7_5_at_the_end_everything_is_shown():
    game = scenario(red={"alaska": 3}, blue={"peru": 2}).do(c.End())
    assert strengths(game, "public") == {"red": 3, "blue": 2}
