"""Each round gives a team 3 replacements, so the short units here stand beside a `RESERVE`."""

from random import Random

import pytest
from msgspec.structs import replace

from campaign.rules import codec
from campaign.rules import commands as c
from campaign.rules.scored import results
from campaign.rules.start.setup import Entrant, new_game
from campaign.rules.state import RoundPlan, ScoredGame
from campaign.rules.terms import Rules
from tests.rules.scenario import (
    GHOST,
    SCORED,
    SOUTH_AMERICA,
    WORLD,
    board,
    defending,
    refused,
    scored,
)

RESERVE = 1


def armies(red, blue, **setting):
    """Each team's replacements go to its last unit, far from the battles."""
    game = scored(red={**red, "japan": RESERVE}, blue={**blue, "madagascar": RESERVE}, **setting)
    for team in game.state.plans:
        units = game.state.units_of(team)
        game.do(c.Reinforce(team, {units[-1].number: 3}))
    return game


def front(game):
    return {id: unit for id, unit in game.units.items() if unit[0] not in ("japan", "madagascar")}


def example(second=4):
    """Red trails. It attacks Ontario first, and then Blue's empty Quebec."""
    game = armies(
        {"alberta": 2, "greenland": second},
        {"ontario": defending(6)},
        owns={"blue": ["quebec", "eastern-united-states"]},
    )
    return game.plans(red=[(1, "ontario"), (2, "quebec")])


def battle(red=4, blue=5, **setting):
    game = armies({"alberta": red}, {"ontario": blue}, owns={"blue": ["quebec"]}, **setting)
    return game.plans(red=[(1, "ontario")])


def sums(game):
    return {b.territory: [f.text for f in b.forces] for b in game.view("public").last_round.battles}


def test_the_winner_of_the_game_takes_the_main_battle_and_has_its_bonus_in_the_other():
    game = example()
    [called] = game.view("public").games
    assert (called.main, called.defender, called.advantage) == ("ontario", "blue", "blue")
    assert [force.known for force in game.view("public").stakes[0].forces] == [10, 2]
    assert called.headline == "This game is for Ontario. The winner also gets +3 in 1 other battle."
    game.scores(red=9, blue=8)
    assert front(game) == {
        "red 1": ("ontario", 1),
        "red 2": ("quebec", 3),
        "blue 1": ("eastern-united-states", 4),
    }
    assert sums(game)["quebec"] == ["2 own land", "4 + 3 bonus = 7"]
    assert [battle.text for battle in game.view("public").last_round.battles] == [
        "Red took Ontario. Red won the game, which beats any total.",
        "Red took Quebec. 7 beats 2.",
    ]
    assert [unit.steps for unit in game.view("public").units if unit.number == 1] == [1, 2]


@pytest.mark.parametrize(("second", "after"), [(4, ("greenland", 2)), (6, ("quebec", 5))])
def test_had_blue_won_the_game_only_a_6_takes_quebec(second, after):
    game = example(second).scores(red=8, blue=9)
    assert front(game) == {"red 2": after, "blue 1": ("ontario", 5)}


@pytest.mark.parametrize(
    ("counts", "scores", "why"),
    [
        ("per_player", (240, 225), "Blue won: 32.1 a player against 30."),
        ("total", (240, 225), "Red won: 240 against 225."),
        ("per_player", (8000, 7700), "Blue won: 1,100 a player against 1,000."),
        ("per_player", (8001, 7001), "Blue won: 1,000.14 a player against 1,000.12."),
        ("per_player", (80, 70), "Red and Blue shared the win: 10 a player each."),
        ("per_player", (-8, -14), "Red won: -1 a player against -2."),
    ],
)
def test_12_5_a_result_is_the_score_for_each_player_unless_totals_count(counts, scores, why):
    game = battle()
    game.state = game.state.with_games(replace(game.state.games[0], counts=counts))
    game.scores(red=scores[0], blue=scores[1], players={"red": 8, "blue": 7})
    assert game.view("public").last_round.games[0].why == why


@pytest.mark.parametrize(
    ("outcomes", "absent", "bonus"),
    [
        *[("W", (), 3), ("L", (), 0), ("S", (), 1), ("WL", (), 1), ("WS", (), 2), ("WWL", (), 2)],
        *[("WV", (), 3), ("V", (), 1), ("", (), 1), ("", ("red",), 0)],
    ],
)
def test_12_5_the_bonus_is_three_times_the_share_of_games_won(outcomes, absent, bonus):
    red, both = {"W": 2, "S": 1, "L": 0}, {"red": 4, "blue": 4}
    scores = [{} if one == "V" else {"red": red[one], "blue": 1} for one in outcomes]
    games = [ScoredGame(1, 1, 1, 1, tuple(both), False, each, both) for each in scores]
    assert results.bonus("red", games, absent) == bonus


def test_12_units_start_with_two_thirds_of_full_strength():
    teams = [Entrant("red", "Red", 7), Entrant("blue", "Blue", 6)]
    state = new_game(WORLD, Rules(**SCORED), teams, Random(0))
    assert [unit.strength for unit in state.units.values()] == [5, 4]


def test_12_1_land_is_defended_and_only_unowned_land_is_walked_into():
    game = scored(red={"alaska": [6, 6]}, blue={"peru": 6}, owns={"blue": ["alberta"]})
    with refused("must stop in Alberta, which is another team’s land"):
        game.plan("red", (1, "alberta", "ontario"))
    game.plan("red", (1, "alberta"), (2, "kamchatka", "japan"))
    owners = game.view("red").owners
    assert (owners["alberta"], owners["kamchatka"], owners["japan"]) == ("blue", "red", "red")
    assert game.plans().owners["alberta"] == "blue"


def test_12_1_land_that_a_rival_has_just_claimed_ends_a_move():
    game = scored(red={"alaska": 6}, blue={"western-united-states": 6})
    game.plans(red=[(1, "alberta", "ontario")], blue=[(1, "alberta", "alaska")])
    assert (game.units["blue 1"], game.state.games[0].main) == (("alberta", 6), "alberta")


def test_12_2_every_team_earns_three_and_its_bonuses_which_raise_no_units():
    game = scored(red={"peru": [5, 6]}, blue={"japan": 1}, owns={"red": SOUTH_AMERICA})
    assert [team.replacements for team in game.state.teams.values()] == [5, 3]
    assert game.view("blue").choices["blue"].reinforce.suggested == {1: 3}
    with refused("do not merge"):
        game.plan("red", (1, "into", 2))
    assert game.plans().units == {
        "red 1": ("peru", 6),
        "red 2": ("peru", 6),
        "blue 1": ("japan", 4),
    }


def test_12_4_scores_are_entered_once_and_for_the_teams_of_the_game():
    game = scored(red={"alaska": 6}, blue={"peru": 6}, green={"egypt": 6}).plans()
    first = game.state.games[0]
    with refused("a score for each of Red and Blue"):
        game.do(c.EnterScores(first.id, {"red": 1, "green": 2}))
    game.scores(red=1, blue=2)
    assert game.view("public").points == {"red": 1, "blue": 2, "green": 1}
    with refused("already over"):
        game.do(c.EnterScores(first.id, {"red": 1, "blue": 2}))


def facing(**setting):
    return scored(
        red={"alberta": 6, "brazil": 6}, blue={"ontario": 6, "north-africa": 6}, **setting
    )


@pytest.mark.parametrize(("ahead", "main"), [("red", "brazil"), ("blue", "ontario")])
def test_12_6_the_team_with_fewer_points_picks_with_its_first_attack(ahead, main):
    game = facing(owns={ahead: ["siam"]})
    [pick] = game.view("public").picks
    assert pick.team != ahead
    game.plan("red", (2, "defend"), (1, "ontario"))
    assert [(o.attack, o.pick) for o in game.view("red").plan[1:]] == [(False, False), (True, True)]
    assert game.plans(blue=[(2, "brazil")]).state.games[0].main == main


def test_12_6_equals_pick_by_the_order_and_each_game_takes_another_battle():
    game = facing(turn="blue", rules={"fields": 2})
    game.plans(red=[(1, "ontario")], blue=[(2, "brazil")])
    assert [one.main for one in game.state.games] == ["brazil", "ontario"]


def test_12_6_a_battle_with_a_side_that_is_not_in_the_game_is_no_main_battle():
    game = facing(green={"peru": 6})
    game.plans(red=[(2, "peru"), (1, "ontario")])
    assert [(one.teams, one.main) for one in game.state.games] == [
        (("red", "blue"), "ontario"),
        (("red", "green"), "peru"),
    ]


def test_12_6_only_a_main_battles_strengths_are_shown_before_the_scores():
    game = example()
    main, other = game.view("blue").stakes
    assert (game.seen("public", "red 1"), game.seen("public", "red 2")) == ((2, 1), None)
    assert (main.forces[1].strength, other.forces[1].text) == (2, "? + ? bonus")
    assert game.view("red").stakes[1].forces[1].strength == 4
    assert game.view("officials").stakes == game.view("public").stakes


def test_a_leader_sees_the_sum_in_each_target_as_far_as_they_may_know_it():
    game = armies({"alberta": 4}, {"ontario": defending(5)}, owns={"blue": ["alaska"]})
    targets = game.view("red").targets
    assert {place: target.forces[0].text for place, target in targets.items()} == {
        "alaska": "2 own land + ? bonus",
        "ontario": "? + 2 own land + 2 Defending + ? bonus",
    }
    assert game.plan("red", (1, "alaska")).view("red").targets["alaska"].forces[1].known == 4
    assert game.view("officials").targets == {}


@pytest.mark.parametrize(("red", "blue", "rally"), [(9, 16, 2), (9, 11, 0), (9, 12, 1), (2, 16, 3)])
def test_12_7_the_rally_is_one_for_every_three_territories_behind(red, blue, rally):
    lands = [t for t in WORLD.names if t not in ("alberta", "ontario")]
    owns = {"red": lands[: red - 1], "blue": lands[-blue + 1 :]}
    game = scored(red={"alberta": 6}, blue={"ontario": 6}, owns=owns)
    assert [team.rally for team in game.view("public").teams] == [rally, 0]
    [stake] = game.plans(red=[(1, "ontario")]).view("public").stakes
    assert [force.known for force in stake.forces] == [8, 6 + rally]


@pytest.mark.parametrize(("red", "by", "winner"), [(6, "power", "red"), (5, "owner", "blue")])
def test_12_7_after_a_void_or_level_game_power_decides_and_then_the_owner(red, by, winner):
    for game in battle(red, 3).do(c.Void(1)), battle(red, 3).scores(red=1, blue=1):
        [settled] = game.view("public").last_round.battles
        assert (settled.by, settled.winner) == (by, winner)


def test_12_7_among_equals_on_nobodys_side_the_first_to_arrive_wins():
    game = scored(
        red={"alberta": 6}, blue={"greenland": 6}, green={"peru": 6}, owns={"green": ["ontario"]}
    )
    game.plans(red=[(1, "ontario")], blue=[(1, "ontario")]).do(c.Void(1)).do(c.Void(2))
    [settled] = game.view("public").last_round.battles
    assert (settled.by, settled.winner, game.owners["ontario"]) == ("arrival", "red", "red")


def test_12_8_losses_come_off_the_weakest_and_then_the_highest_number():
    game = battle(red=6, blue=[4, 4, 1]).scores(red=2, blue=1)
    assert front(game) == {
        "red 1": ("ontario", 5),
        "blue 1": ("quebec", 4),
        "blue 2": ("quebec", 3),
    }


def test_12_8_a_winner_keeps_its_last_strength_and_ghosts_fight_and_then_go():
    game = battle(red=[GHOST, 1], blue=[GHOST, 1])
    assert ("red 1" in game.units, game.seen("public", "red 1")) == (True, (0, 1))
    game.scores(red=2, blue=1)
    assert (front(game), game.owners["ontario"]) == ({"red 2": ("alberta", 1)}, "red")
    assert battle(red=1, blue=1).scores(red=1, blue=2).units["blue 1"] == ("ontario", 1)


def test_12_9_a_loser_with_no_origin_goes_towards_home_over_any_border():
    game = scored(
        on=board("a-b", "b-c", "b-d", "e>d", "c-f", "f-e"),
        red={"a": 6},
        blue={"b": 6},
        owns={"blue": ["c", "d"]},
        homes={"blue": "e"},
    )
    assert game.plans(red=[(1, "b")]).scores(red=2, blue=1).units["blue 1"] == ("d", 4)


def test_12_10_units_return_to_a_lost_home_and_must_fight_for_it():
    game = scored(red={"alberta": 6}, blue={"ontario": 6}).plans(red=[(1, "ontario")])
    game.scores(red=9, blue=1)
    assert game.units == {"red 1": ("ontario", 5), "blue 1": ("ontario", 6)}
    game.plans(red=[(1, "quebec")])
    assert (game.state.winners, game.owners["ontario"]) == ((), "red")
    assert game.scores(red=1, blue=2).owners["ontario"] == "blue"


def test_12_11_a_correction_settles_again_and_keeps_games_and_adjustments():
    right = battle().scores(red=1, blue=2).do(c.AdjustOwner("siam", "red", "Ana’s slip"))
    game = battle().scores(red=2, blue=1).do(c.AdjustOwner("siam", "red", "Ana’s slip"))
    game.correct(game.state.settled.games[0], red=1, blue=2)
    assert game.state == right.state
    assert b"Ana" not in codec.encode(game.state)


def test_11_8_a_correction_fits_replacements_and_reopens_only_a_plan_that_lost_an_order():
    game = battle().scores(red=2, blue=1)
    game.do(c.Reinforce("red", {1: 3})).do(c.Reinforce("blue", {1: 3}))
    game.plan("red", (1, "greenland"), (2, "defend")).do(c.EndTurn("red"))
    before, was = game.state.plans, game.state.settled.games[0]
    assert game.correct(was, red=3, blue=1).state.plans == before
    game.plan("blue", (1, "greenland")).correct(game.state.settled.games[0], red=1, blue=2)
    red, blue = game.state.plans.values()
    assert (red.orders[1:], red.ended) == ((c.Defend("red", 2),), False)
    assert blue.orders == (c.Reinforce("blue", {1: 2, 2: 1}), c.Move("blue", 1, ("greenland",)))


def test_12_11_once_the_next_plans_are_carried_out_only_the_wins_change():
    game = battle().scores(red=2, blue=1)
    was = game.state.settled.games[0]
    before = game.plans().state
    after = game.correct(was, red=1, blue=2).state
    assert (after.units, after.owners, after.games) == (before.units, before.owners, before.games)
    assert [team.wins for team in after.teams.values()] == [0, 1]


def test_12_11_correcting_back_restores_an_adjustment_that_could_not_be_made_between():
    game = battle(red=2).scores(red=2, blue=1).do(c.AdjustUnit("red", 1, "A slip", strength=2))
    before = game.state
    for red in 0, 2:
        game.correct(game.state.settled.games[0], red=red, blue=1)
    assert game.state == before


def test_12_11_correcting_the_last_game_can_change_the_winner():
    game = battle(rules={"rounds": 1}).scores(red=2, blue=1)
    assert game.state.winners == ("red",)
    game.correct(game.state.settled.games[0], red=1, blue=2)
    assert (game.state.winners, game.state.revealed) == (("blue",), False)


def test_12_12_ending_drops_plans_and_unsettled_battles():
    game = battle().do(c.End())
    assert (game.state.winners, game.owners["ontario"], game.state.games) == (("blue",), "blue", ())


def test_main_battles_are_chosen_again_when_the_games_are_dealt_again():
    game = example().do(c.ChangeRules(bout_minutes=4))
    assert [one.main for one in game.state.games] == ["ontario"]
    assert [one.main for one in game.do(c.ChangeRules(fields=2)).state.games] == [
        "ontario",
        "quebec",
    ]


def test_a_plan_is_revised_in_one_step_or_not_at_all():
    game = facing().plan("red", (1, "alaska"), (1, "kamchatka"), (2, "defend"))
    with refused("does not border"):
        game.do(c.Revise("red", (0, 2)))
    with refused("once, by its place"):
        game.do(c.Revise("red", (0, 9)))
    assert game.do(c.Revise("red", (0, 3))).state.plans["red"].orders[1:] == (c.Defend("red", 2),)


def stored_by_0_2_0(state):
    return codec.decode(codec.encode(state).replace(b'"format":2', b'"format":1', 1), WORLD)


def test_the_open_plans_of_0_2_0_get_their_replacements_and_keep_their_legal_orders():
    state = scored(red={"alaska": [2, 6]}, blue={"peru": 6}, owns={"blue": ["alberta"]}).state
    through, away = c.Move("red", 1, ("alberta", "ontario")), c.Move("red", 2, ("kamchatka",))
    plans = {"red": RoundPlan(orders=(through, away), ended=True), "blue": RoundPlan()}
    state = replace(state, plans=plans).with_team("red", replacements=0)
    red, blue = stored_by_0_2_0(state.with_team("blue", replacements=0)).plans.values()
    assert (red, blue) == (RoundPlan(True, (c.Reinforce("red", {1: 3}), away)), RoundPlan(True))


def test_correcting_a_round_that_0_2_0_settled_leaves_the_map_alone():
    game = battle().scores(red=2, blue=1)
    game.state = before = stored_by_0_2_0(game.state)
    after = game.correct(before.settled.games[0], red=1, blue=2).state
    assert (after.owners, after.units) == (before.owners, before.units)
    assert [team.wins for team in after.teams.values()] == [0, 1]
