from collections import Counter
from fractions import Fraction
from itertools import combinations, product
from random import Random

import pytest
from msgspec.structs import replace

from campaign.rules import commands as c
from campaign.rules.engine import apply
from campaign.rules.scored import form, schedule, scores
from campaign.rules.start.setup import Entrant, new_game
from campaign.rules.state import ScoredGame, Turnout
from campaign.rules.terms import Rules
from tests.rules.scenario import GHOST, SOUTH_AMERICA, WORLD, board, defending, refused, scenario

SCORED = {"together": True, "game": "scored", "units": 1, "win_points": 1}
COLORS = ["red", "blue", "green", "yellow", "orange", "sky"]


def scored(**setting):
    return scenario(rules={**SCORED, **setting.pop("rules", {})}, **setting)


def battle(red=4, blue=5, **setting):
    game = scored(
        red={"alberta": red}, blue={"ontario": blue}, owns={"blue": ["quebec"]}, **setting
    )
    return game.plans(red=[(1, "ontario")])


def correct(game, was, **new):
    entry = c.EnterScores(was.id, new) if new else c.Void(was.id)
    game.state = replace(scores.correct(game.state, was, entry), events=())
    return game


def test_the_first_example():
    game = battle().scores(red=8400, blue=4800, players={"red": 7, "blue": 6})
    assert game.view("public").last_round.forms == {"red": 1.2, "blue": 0.8}
    assert game.units == {"red 1": ("ontario", 3), "blue 1": ("quebec", 2)}
    assert (game.owners["ontario"], game.seen("public", "blue 1")) == ("red", (2, 1))
    assert [unit.steps for unit in game.view("public").units] == [1, 2]


def test_the_example_with_a_defending_unit():
    game = battle(blue=defending(5)).scores(red=8400, blue=4800, players={"red": 7, "blue": 6})
    assert game.units == {"red 1": ("alberta", 1), "blue 1": ("ontario", 3)}


@pytest.mark.parametrize(
    ("red", "blue", "forms", "winners"),
    [(850, -350, (1.5, 0.5), ["red"]), (-5, -1, (1, 1), ["blue"]), (0, 0, (1, 1), ["red", "blue"])],
)
def test_12_3_a_negative_score_counts_as_none_for_form_but_not_for_the_win(
    red, blue, forms, winners
):
    both = ("red", "blue")
    game = ScoredGame(1, 1, 1, 1, both, False, {"red": red, "blue": blue}, dict.fromkeys(both, 4))
    assert tuple(form.forms(both, [game]).values()) == tuple(map(Fraction, forms))
    assert form.winners(game) == winners


def test_12_1_ghosts_in_a_shared_territory_are_unmasked_and_the_games_are_played_anyway():
    game = scored(red={"alberta": GHOST, "alaska": 6}, blue={"ontario": 5})
    game.plans(red=[(1, "ontario")])
    assert ("red 1" in game.units, game.view("public").stakes) == (False, [])
    assert (game.waiting, game.view("red").units[0].strength) == ([("referee", "scores")], None)


def test_12_2_scores_are_entered_once_and_for_the_teams_of_the_game():
    game = scored(red={"alaska": 6}, blue={"peru": 6}, green={"egypt": 6}).plans()
    first = game.state.games[0]
    with refused("a score for each of Red and Blue"):
        game.do(c.EnterScores(first.id, {"red": 1, "green": 2}))
    game.scores(red=1, blue=2)
    assert game.view("public").points == {"red": 1, "blue": 2, "green": 1}
    with refused("already over"):
        game.do(c.EnterScores(first.id, {"red": 1, "blue": 2}))


def test_12_4_among_equals_the_team_that_arrived_first_wins():
    game = battle(red=5).do(c.Void(1))
    assert game.units == {"red 1": ("alberta", 2), "blue 1": ("ontario", 3)}


def test_12_5_losses_come_off_the_weakest_and_then_the_highest_number():
    game = battle(red=6, blue=[4, 4, 2]).scores(red=1, blue=1)
    assert game.units == {
        "red 1": ("alberta", 1),
        "blue 1": ("ontario", 4),
        "blue 2": ("ontario", 3),
    }


def test_12_6_a_loser_with_no_origin_goes_towards_home_over_any_border():
    game = scored(
        on=board("a-b", "b-c", "b-d", "e>d", "c-f", "f-e"),
        red={"a": 6},
        blue={"b": 5},
        owns={"blue": ["c", "d"]},
        homes={"blue": "e"},
    )
    assert game.plans(red=[(1, "b")]).scores(red=1, blue=1).units["blue 1"] == ("d", 2)


def test_12_7_nobody_is_knocked_out_and_units_return_even_to_an_occupied_home():
    game = battle(red=6, blue=1).scores(red=9, blue=1)
    assert game.units == {"red 1": ("ontario", 6), "blue 1": ("ontario", 6)}
    assert (game.state.winners, game.owners["ontario"]) == ((), "red")


def test_12_7_replacements_raise_no_units_and_units_do_not_merge():
    game = scored(red={"peru": [5, 6]}, blue={"japan": 6}, owns={"red": SOUTH_AMERICA})
    with refused("do not merge"):
        game.plan("red", (1, "into", 2))
    assert game.plans().units == {
        "red 1": ("peru", 6),
        "red 2": ("peru", 6),
        "blue 1": ("japan", 6),
    }


def test_12_8_a_correction_settles_again_and_keeps_games_adjustments_and_legal_orders():
    right = battle().scores(red=1, blue=2).do(c.AdjustOwner("siam", "red", "A slip"))
    game = battle().scores(red=2, blue=1).do(c.AdjustOwner("siam", "red", "A slip"))
    game.plan("red", (1, "greenland")).plan("blue", (1, "greenland")).do(c.EndTurn("blue"))
    correct(game, game.state.settled.games[0], red=1, blue=2)
    assert replace(game.state, plans={}) == replace(right.state, plans={})
    assert [(len(plan.orders), plan.ended) for plan in game.state.plans.values()] == [
        (0, False),
        (1, False),
    ]


def test_12_8_once_the_next_plans_are_carried_out_only_the_wins_change():
    game = battle().scores(red=2, blue=1)
    was = game.state.settled.games[0]
    before = game.plans().state
    after = correct(game, was, red=1, blue=2).state
    assert (after.units, after.owners, after.games) == (before.units, before.owners, before.games)
    assert [team.wins for team in after.teams.values()] == [0, 1]


def test_11_8_correcting_an_older_game_reopens_the_plans_too():
    game = battle().scores(red=2, blue=1)
    was = game.state.settled.games[0]
    game.plans().scores(red=1, blue=1).plan("red", (1, "defend")).do(c.EndTurn("red"))
    plan = game.state.plans["red"]
    assert correct(game, was, red=1, blue=2).state.plans["red"] == replace(plan, ended=False)


def test_12_8_correcting_back_restores_an_adjustment_that_could_not_be_made_between():
    game = battle().scores(red=1, blue=1).do(c.AdjustOwner("ontario", "blue", "A slip"))
    before = game.state
    for red in 9, 1:
        correct(game, game.state.settled.games[0], red=red, blue=1)
    assert game.state == before


def test_12_8_correcting_the_last_game_can_change_the_winner():
    game = battle(rules={"rounds": 1}).scores(red=2, blue=1)
    assert game.state.winners == ("red",)
    correct(game, game.state.settled.games[0], red=1, blue=2)
    assert (game.state.winners, game.state.revealed) == (("blue",), False)


def test_12_9_ending_drops_plans_and_unsettled_battles():
    game = battle().do(c.End())
    assert (game.state.winners, game.owners["ontario"], game.state.games) == (("blue",), "blue", ())


@pytest.mark.parametrize(
    ("red", "blue", "players", "text"),
    [
        (4, 6, (6, 6), "Ontario: Blue 6 v Red 4. Red need 61% of the score."),
        (4, 5, (7, 6), "Ontario: Blue 5 v Red 4. Red need 60% of the score."),
        (5, 5, (6, 6), "Ontario: Blue 5 v Red 5. Red need 51% of the score."),
        (2, 6, (6, 6), "Ontario: Blue 6 v Red 2. Favourites: Blue."),
    ],
)
def test_the_stakes_say_what_the_weaker_team_needs(red, blue, players, text):
    game = battle(red, blue)
    game.state = schedule.with_turnout(
        game.state, Turnout(dict(zip(COLORS, players, strict=False)))
    )
    assert [stake.text for stake in game.view("public").stakes] == [text]


def test_the_stakes_name_the_favourite_when_more_than_one_game_counts():
    [stake] = battle(rules={"fields": 2}).view("public").stakes
    assert (stake.needs, stake.favourite) == (None, "blue")


def opened(sizes, **rules):
    entrants = [Entrant(color, color, 6) for color in COLORS[: len(sizes)]]
    state = new_game(WORLD, Rules(**SCORED, **rules), entrants, Random(0))
    state = schedule.with_turnout(state, Turnout(dict(zip(COLORS, sizes, strict=False))))
    return apply(state, c.Start(), Random(0))[0]


@pytest.mark.parametrize(("teams", "fields"), list(product(range(2, 7), range(1, 5))))
def test_12_2_games_are_dealt_fairly_round_after_round(teams, fields):
    for sides in range(2, teams + 1):
        state, met, ids = opened([9] * teams, fields=fields, sides=sides), set(), []
        heats = -(-teams // (fields * sides))
        for _ in range(12):
            games = state.games
            assert len(games) == fields * heats
            assert {team for game in games for team in game.teams} == {*state.teams}
            assert all(2 <= len({*game.teams}) == len(game.teams) <= sides for game in games)
            met.update(pair for game in games for pair in combinations(game.teams, 2))
            ids += [game.id for game in games]
            state = schedule.deal(schedule.close(state))
            assert max(state.rota.games.values()) - min(state.rota.games.values()) <= 1
            assert max(state.rota.rested.values(), default=0) <= heats
        assert (len(met), len(ids)) == (teams * (teams - 1) // 2, len({*ids}))


@pytest.mark.parametrize("sizes", [[1, 2, 6], [1, 2, 6, 1], [1, 5, 5, 5, 5], [1, 2, 6, 1, 3, 6]])
def test_12_2_a_team_too_small_to_split_does_not_fall_behind_in_games(sizes):
    for fields, sides in product(range(2, 5), range(2, 4)):
        state = opened(sizes, fields=fields, sides=sides)
        for _ in range(8):
            state = schedule.deal(schedule.close(state))
            assert max(state.rota.games.values()) - min(state.rota.games.values()) <= 1


@pytest.mark.parametrize(
    ("sizes", "rules", "fielded"),
    [
        ([7, 7], {}, [[7, 7]]),
        ([9, 6], {}, [[6, 7]]),
        ([7, 7], {"taggers": 13}, [[6, 7]]),
        ([9, 9, 9, 9], {"fields": 2, "taggers": 24}, [[6, 6], [6, 6]]),
        ([8, 8, 8], {"fields": 3}, [[4, 4]] * 3),
        ([1, 5], {"fields": 2}, [[1, 2]]),
        ([5, 5], {"fields": 3, "taggers": 5}, [[1, 1], [1, 2]]),
    ],
)
def test_taggers_are_all_used_with_sides_within_one(sizes, rules, fielded):
    called = schedule.called(opened(sizes, **rules))
    assert sorted(sorted(sides.values()) for sides in called.values()) == fielded


def test_12_2_dice_throw_for_every_team_when_fewer_than_two_have_players():
    [game] = opened([5, 0, 0]).games
    assert (game.dice, game.teams) == (True, ("red", "blue", "green"))
    assert [game.teams for game in opened([5, 0, 5]).games] == [("red", "green")]


def test_a_closed_field_changes_only_the_games_that_have_not_started():
    state = opened([6, 6, 6, 6], fields=2)
    fresh, _ = apply(state, c.ChangeRules(fields=1), Random(0))
    assert [(game.id, game.heat, game.field) for game in fresh.games] == [(3, 1, 1), (4, 2, 1)]
    started = {1: schedule.called(state)[1]}
    state = schedule.with_turnout(state, replace(state.turnout, started=started))
    state, _ = apply(state, c.ChangeRules(fields=1, taggers=8), Random(0))
    assert [(game.id, game.heat, game.field) for game in state.games] == [(1, 1, 1), (2, 2, 1)]
    assert [Counter(sides).total() for sides in schedule.called(state).values()] == [12, 8]
