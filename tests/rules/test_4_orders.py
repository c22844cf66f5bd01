import pytest

from tests.rules.scenario import GHOST, SOUTH_AMERICA, board, defending, refused, scenario

FAR = {"japan": 4}


def test_4_1_a_unit_has_two_steps_taken_together_or_apart():
    game = scenario(red={"alaska": 4}, blue=FAR)
    with refused("no steps left"):
        game.move(1, "alberta", "ontario", "quebec")
    game.move(1, "alberta").move(1, "ontario")
    with refused("no steps left"):
        game.move(1, "quebec")


def test_4_1_one_step_in_the_first_turn_after_a_retreat():
    game = scenario(red={"alaska": 4}, blue={"alberta": 4}, owns={"blue": ["ontario"]})
    game.move(1, "alberta").end_turn().retreat(1, "ontario")
    assert game.state.units["blue 1"].steps == 1
    assert game.end_turn().end_turn().state.units["blue 1"].steps == 2


def test_4_1_one_step_in_the_first_turn_after_falling_back():
    game = scenario(red={"alaska": 4}, blue={"alberta": 4})
    game.attack("alberta").result(2, 2, "attacker_withdrew").end_turn()
    assert game.state.units["red 1"].steps == 1


def test_4_2_a_step_crosses_one_border():
    with refused("Alaska does not border Ontario"):
        scenario(red={"alaska": 4}, blue=FAR).move(1, "ontario")


@pytest.mark.parametrize("blocker", [4, GHOST])
def test_4_2_a_step_into_another_teams_unit_ends_the_move(blocker):
    game = scenario(red={"alaska": 4}, blue={"alberta": blocker, **FAR})
    with refused("must stop in Alberta"):
        game.move(1, "alberta", "ontario")
    assert game.move(1, "alberta").state.units["red 1"].steps == 0


def test_4_2_steps_and_refuges_follow_a_one_way_border():
    game = scenario(
        on=board("a>b", "c>b"), red={"a": 4}, blue={"b": 4}, owns={"blue": "c"}, turn="blue"
    )
    with refused("only leads the other way"):
        game.move(1, "a")
    with refused("no refuge"):
        game.end_turn().move(1, "b").end_turn().retreat(1, "c")


def test_4_2_sight_and_an_attacker_falling_back_cross_it_both_ways():
    game = scenario(on=board("a>b", "b-c"), red={"a": 3}, blue={"b": 2}, turn="blue").end_turn()
    assert (game.seen("red", "blue 1"), game.seen("blue", "red 1")) == ((2, 1), (3, 1))
    assert game.attack("b").result(1, 2, "time").units["red 1"] == ("a", 1)


def test_4_3_defending_costs_the_move_is_public_and_lasts_until_the_unit_moves():
    game = scenario(red={"alaska": 4}, blue=FAR).defend(1)
    with refused("no steps left"):
        game.move(1, "alberta")
    game.end_turn().end_turn()
    assert [unit.defending for unit in game.view("public").units] == [False, True]
    assert not game.move(1, "alberta").state.units["red 1"].defending


def test_4_3_a_unit_that_has_moved_may_not_defend():
    with refused("has moved"):
        scenario(red={"alaska": 4}, blue=FAR).move(1, "alberta").defend(1)


def test_4_3_nor_one_that_shares_its_territory():
    with refused("beside another team"):
        scenario(red={"alaska": 4}, blue={"alaska": 4}).defend(1)


def test_4_3_nor_in_the_first_turn_after_a_stalemate():
    game = scenario(red={"alaska": 4}, blue={"alberta": 4}).attack("alberta").result(2, 2, "draw")
    game.move(1, "ontario").end_turn()
    with refused("after a stalemate"):
        game.defend(1)
    assert game.end_turn().end_turn().defend(1).state.units["red 1"].defending


def test_4_3_a_retreat_ends_defending():
    game = scenario(red={"alaska": 4}, blue={"alberta": defending(4)}, owns={"blue": ["ontario"]})
    assert (
        not game.move(1, "alberta").end_turn().retreat(1, "ontario").state.units["blue 1"].defending
    )


def test_4_4_a_merged_unit_keeps_the_number_and_the_fewer_steps():
    game = scenario(red={"alaska": 1, "alberta": 3}, blue=FAR).move(1, "alberta").merge(1, into=2)
    assert game.units == {"red 2": ("alberta", 4), "blue 1": ("japan", 4)}
    assert game.state.units["red 2"].steps == 1
    with refused("has moved"):
        game.defend(2)


def test_4_4_it_keeps_the_origin_of_the_unit_merged_into():
    game = scenario(red={"alaska": 2, "ontario": 2}, blue={"alberta": 4})
    game.move(1, "alberta").move(2, "alberta").merge(1, into=2).end_turn().stand()
    assert game.result(1, 4, "time").units["red 2"] == ("ontario", 1)


@pytest.mark.parametrize(("other", "stays"), [(defending(2), True), (2, False)])
def test_4_4_it_is_defending_only_if_both_were(other, stays):
    game = scenario(red={"alaska": [defending(2), other]}, blue=FAR).merge(2, into=1)
    assert game.state.units["red 1"].defending == stays


@pytest.mark.parametrize(
    ("unit", "fault"),
    [(1, "itself"), (2, "above full"), (3, "Ghosts"), (4, "same territory"), (5, "no unit 5")],
)
def test_4_4_what_may_not_merge(unit, fault):
    with refused(fault):
        scenario(red={"alaska": [2, 3, GHOST], "alberta": 1}, blue=FAR).merge(unit, into=1)


def test_4_5_orders_are_taken_back_newest_first():
    game = scenario(
        red={"peru": [1, 2, 4]}, blue=FAR, owns={"red": SOUTH_AMERICA, "blue": ["egypt"]}
    )
    orders = [
        lambda: game.reinforce({1: 1, 2: 1}),
        lambda: game.move(3, "brazil", "north-africa"),
        lambda: game.defend(1),
    ]
    before = [(game.state, order())[0] for order in orders]
    assert [game.take_back().state for _ in orders] == before[::-1]
    assert game.waiting == [("red", "reinforce")]


def test_4_5_taking_back_undoes_a_merge_and_new_units():
    game = scenario(red={"peru": [4, 4]}, blue=FAR, owns={"red": SOUTH_AMERICA})
    before = game.state
    assert game.reinforce({}).take_back().state == before
    game = scenario(red={"peru": [2, 2]}, blue=FAR)
    before = game.state
    assert game.merge(1, into=2).take_back().state == before


def test_4_5_but_not_once_the_turn_is_ended():
    with refused("no order to take back"):
        scenario(red={"alaska": 4}, blue=FAR).move(1, "alberta").end_turn().end_turn().take_back()
