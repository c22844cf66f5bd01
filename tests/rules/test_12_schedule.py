from collections import Counter
from itertools import combinations, product
from random import Random

import pytest
from msgspec.structs import replace

from campaign.rules import commands as c
from campaign.rules.engine import apply
from campaign.rules.scored import schedule
from campaign.rules.start.setup import Entrant, new_game
from campaign.rules.state import Turnout
from campaign.rules.terms import Rules
from tests.rules.scenario import COLORS, SCORED, WORLD


def opened(sizes, **rules):
    entrants = [Entrant(color, color, 6) for color in COLORS[: len(sizes)]]
    state = new_game(WORLD, Rules(**SCORED, **rules), entrants, Random(0))
    state = schedule.with_turnout(state, Turnout(dict(zip(COLORS, sizes, strict=False))))
    return apply(state, c.Start(), Random(0))[0]


@pytest.mark.parametrize(("teams", "fields"), list(product(range(2, 7), range(1, 5))))
def test_12_4_games_are_dealt_fairly_round_after_round(teams, fields):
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


@pytest.mark.parametrize(("teams", "fields"), [(4, 1), (5, 1), (5, 2), (6, 1), (6, 2), (6, 3)])
def test_12_4_the_times_that_any_two_teams_have_met_stay_within_one(teams, fields):
    state = opened([9] * teams, fields=fields)
    for _ in range(15):
        state = schedule.deal(schedule.close(state))
        met = [state.rota.met.get(" ".join(pair), 0) for pair in combinations(state.teams, 2)]
        assert max(met) - min(met) <= 1


@pytest.mark.parametrize("sizes", [[1, 2, 6], [1, 2, 6, 1], [1, 5, 5, 5, 5], [1, 2, 6, 1, 3, 6]])
def test_12_4_a_team_too_small_to_split_does_not_fall_behind_in_games(sizes):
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


def test_12_4_dice_throw_for_every_team_when_fewer_than_two_have_players():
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
