from tests.rules.scenario import GHOST, NORTH_AMERICA, SOUTH_AMERICA, refused, scenario

BLUE = {"japan": 4}


def with_north_america(red, **options):
    return scenario(red=red, blue=BLUE, owns={"red": NORTH_AMERICA}, **options)


def test_3_1_each_whole_continent_earns_its_bonus():
    game = scenario(red={"peru": 4}, blue=BLUE, owns={"red": SOUTH_AMERICA + NORTH_AMERICA})
    assert game.view("red").choices["red"].reinforce.due == 2 + 5


def test_3_1_territories_alone_earn_nothing():
    game = scenario(red={"peru": 1}, blue=BLUE, owns={"red": SOUTH_AMERICA[:3] + NORTH_AMERICA[1:]})
    assert game.waiting == [("red", "orders")]


def test_3_2_reinforcing_is_the_first_order_and_reaches_units_anywhere():
    game = with_north_america({"alaska": 1, "egypt": 1})
    with refused("Waiting for you to place replacements"):
        game.move(1, "alberta")
    game.reinforce({1: 2, 2: 3})
    assert game.units == {"red 1": ("alaska", 3), "red 2": ("egypt", 4), "blue 1": ("japan", 4)}


def test_3_2_as_many_as_fit_must_be_placed_and_no_more():
    game = with_north_america({"alaska": [1, 1, GHOST]})
    for units, fault in [
        ({1: 3}, "exactly 5"),
        ({1: 3, 2: 3}, "exactly 5"),
        ({1: 4, 2: 1}, "above full"),
        ({1: 3, 3: 2}, "ghost"),
    ]:
        with refused(fault):
            game.reinforce(units)


def test_3_3_the_rest_become_full_units_then_one_more_at_home_and_can_act():
    game = with_north_america({"egypt": 4}, homes={"red": "quebec"}).reinforce({})
    assert (game.units["red 2"], game.units["red 3"]) == (("quebec", 4), ("quebec", 1))
    assert game.move(3, "greenland", "iceland").owners["iceland"] == "red"


def test_3_3_a_new_unit_takes_the_lowest_free_number():
    game = scenario(red={"peru": [2, 2, 4]}, blue=BLUE, owns={"red": SOUTH_AMERICA[:3]})
    game.merge(1, into=2).move(3, "argentina").end_turn().end_turn().reinforce({})
    assert game.units["red 1"] == ("peru", 2)


def test_3_4_no_unit_is_raised_without_the_home_and_nothing_is_kept():
    game = with_north_america({"alaska": 3}, homes={"red": "egypt"}).reinforce({1: 1})
    assert list(game.units) == ["red 1", "blue 1"]
    assert game.end_turn().end_turn().view("red").choices["red"].reinforce.due == 5


def test_3_4_no_unit_is_raised_past_twenty():
    game = with_north_america({"alaska": [4] * 18 + [GHOST]}).reinforce({})
    assert game.units["red 20"] == ("alaska", 4)
    assert "red 21" not in game.units
