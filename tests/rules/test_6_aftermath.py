from tests.rules.scenario import defending, refused, scenario

REFUGE = {"blue": ["ontario"]}


def two_against_one(**options):
    game = scenario(red={"alaska": [4, 4], "peru": 4}, blue={"alberta": 4, "japan": 4}, **options)
    return game.attack("alberta", 1, 2).send(1)


def test_6_1_a_side_with_no_unit_left_loses_even_to_beaten_units():
    game = two_against_one().result(2, 1, "attacker_withdrew").result(0, 0)
    assert (game.units["red 1"], game.owners["alberta"]) == (("alberta", 2), "red")


def test_6_1_a_drawn_attacker_shares_in_a_later_win():
    game = two_against_one(owns=REFUGE).result(3, 3, "draw").result(4, 1, "time")
    assert (game.units["blue 1"], game.waiting) == (("ontario", 1), [("red", "regroup")])


def test_6_1_one_drawn_attacker_makes_it_a_stalemate_for_all():
    game = two_against_one().result(3, 3, "draw").result(1, 3, "time")
    assert game.state.teams_at("alberta") == {"red", "blue"}
    assert game.units["red 2"] == ("alberta", 1)


def test_6_1_otherwise_the_defender_wins():
    game = two_against_one().result(3, 4, "time").result(1, 3, "attacker_withdrew")
    assert (game.units["red 1"], game.units["red 2"]) == (("alaska", 3), ("alaska", 1))


def test_6_2_the_winners_beaten_units_stay():
    game = scenario(red={"alaska": 4, "peru": 4}, blue={"alberta": [4, 4]}, owns=REFUGE)
    game.attack("alberta").send(1).result(3, 1, "time").result(0, 2)
    assert (game.units["blue 1"], game.waiting) == (("alberta", 1), [("blue", "regroup")])


def test_6_3_an_attacker_goes_back_the_way_it_came():
    game = scenario(red={"kamchatka": 4}, blue={"alberta": 4}, owns={"red": ["ontario"]})
    game.move(1, "alaska", "alberta").end_turn().stand().result(1, 4, "time")
    assert game.units["red 1"] == ("alaska", 1)


def test_6_3_or_to_a_refuge_if_that_way_is_shut():
    game = scenario(
        red={"alaska": 4}, blue={"alberta": 4}, green={"alaska": 4}, owns={"red": ["ontario"]}
    )
    assert game.attack("alberta").result(1, 4, "time").units["red 1"] == ("ontario", 1)


def test_6_3_the_leader_picks_among_several_refuges():
    game = scenario(
        red={"alaska": 4}, blue={"alberta": 4}, owns={"blue": ["ontario", "northwest-territory"]}
    )
    game.attack("alberta").result(3, 2, "time")
    assert game.waiting == [("blue", "fall_back")]
    with refused("cannot be done now"):
        game.surrender(1)
    assert game.retreat(1, "ontario").waiting == [("blue", "orders")]


def test_6_3_with_no_refuge_a_loser_is_removed_and_all_are_warned_first():
    game = scenario(red={"alaska": 4}, blue={"alberta": 4, "japan": 4}).attack("alberta")
    assert [(u.team, u.trapped) for u in game.view("blue").battle.units] == [
        ("red", False),
        ("blue", True),
    ]
    assert "blue 1" not in game.result(4, 4, "defender_withdrew").units


def test_6_4_a_regroup_keeps_the_total_within_full_strength():
    game = two_against_one().result(2, 1, "attacker_withdrew").result(3, 0)
    for units, fault in [
        ({1: 4, 2: 2}, "add up to 5"),
        ({1: 5, 2: 0}, "above full"),
        ({1: 4}, "every unit"),
        ({1: 4, 3: 1}, "not in Alberta"),
    ]:
        with refused(fault):
            game.regroup(units)
    assert game.regroup({1: 4, 2: 1}).units["red 2"] == ("alberta", 1)


def test_6_5_after_a_stalemate_nobody_defends_and_the_next_to_end_a_turn_attacks():
    game = scenario(red={"alaska": 4}, blue={"alberta": defending(4)}).attack("alberta")
    game.result(2, 2, "draw")
    assert not game.state.units["blue 1"].defending
    assert game.end_turn().waiting == [("red", "stance")]


def test_6_5_an_attacker_that_did_not_step_in_this_turn_has_no_origin():
    game = scenario(red={"alaska": 4}, blue={"alberta": 4}, owns={"red": ["ontario"]}).attack(
        "alberta"
    )
    game.result(4, 4, "draw").end_turn().stand().result(4, 4, "draw")
    assert game.end_turn().stand().result(1, 4, "time").waiting == [("red", "fall_back")]


def test_6_5_it_may_walk_out_instead():
    game = scenario(red={"alaska": 4}, blue={"alberta": 4}).attack("alberta").result(2, 2, "draw")
    game.move(1, "ontario", "quebec").end_turn()
    assert (game.owners["alberta"], game.waiting) == ("red", [("red", "orders")])
