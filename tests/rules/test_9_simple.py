from tests.rules.scenario import NORTH_AMERICA, SOUTH_AMERICA, refused, scenario

SIMPLE = {"simple": True}


def test_9_there_is_no_defending():
    with refused("no Defending"):
        scenario(red={"alaska": 4}, blue={"peru": 4}, rules=SIMPLE).defend(1)


def test_9_the_defender_stands_unasked_and_the_bout_is_fought_out_with_no_clock():
    game = scenario(
        red={"alaska": 4}, blue={"alberta": 4}, owns={"blue": ["ontario"]}, rules=SIMPLE
    )
    game.move(1, "alberta").end_turn()
    assert (game.waiting, game.state.bout.seconds) == ([("referee", "result")], None)
    with refused("only when one side has nobody left"):
        game.result(2, 2, "draw")


def test_9_the_survivor_is_at_full_strength_at_once_and_nobody_regroups():
    game = scenario(red={"alaska": [4, 4]}, blue={"alberta": [4, 4], "peru": 4}, rules=SIMPLE)
    game.attack("alberta", 1, 2).send(1, "red").send(1, "blue").result(1, 0)
    assert game.state.bout.attacker.strength == 4
    assert game.result(2, 0).waiting == [("blue", "orders")]


def test_9_replacements_are_saved_until_they_make_full_units():
    game = scenario(red={"peru": 4}, blue={"japan": 4}, owns={"red": SOUTH_AMERICA}, rules=SIMPLE)
    assert "red 2" not in game.reinforce({}).units
    assert game.end_turn().end_turn().reinforce({}).units["red 2"] == ("peru", 4)


def test_9_units_that_cannot_be_raised_are_lost_but_the_remainder_is_kept():
    game = scenario(
        red={"alaska": 4},
        blue={"japan": 4},
        owns={"red": NORTH_AMERICA},
        homes={"red": "egypt"},
        rules=SIMPLE,
    )
    assert game.reinforce({}).state.teams["red"].replacements == 1
