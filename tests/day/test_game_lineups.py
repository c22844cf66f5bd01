from collections import Counter
from random import Random

import pytest
from msgspec.structs import replace

from campaign.day.game_lineups import credited, line_ups
from campaign.day.people import Person
from campaign.rules.scored import schedule
from campaign.rules.state import Turnout
from tests.rules.test_12_schedule import COLORS, opened


def roster(sizes):
    teams = [color for color, size in zip(COLORS, sizes, strict=False) for _ in range(size)]
    return [Person(id, "", "", team, "present", 0, 0) for id, team in enumerate(teams, start=1)]


@pytest.mark.parametrize("seed", range(40))
def test_nobody_is_on_two_fields_and_teammates_stay_within_one_game(seed):
    chance = Random(seed)
    sizes = [chance.randint(3, 12) for _ in range(chance.randint(2, 6))]
    rules = {"fields": chance.randint(1, 3), "sides": chance.randint(2, 4)}
    state, people = opened(sizes, taggers=chance.randint(8, 40), **rules), roster(sizes)
    for _ in range(6):
        lineups = line_ups(state, people)
        for heat in schedule.by_heat(state.games):
            playing = [life.player for game in heat for life in lineups[game.id]]
            assert None not in playing
            assert len({*playing}) == len(playing) <= state.rules.taggers
            for game in heat:
                sides = Counter(life.team for life in lineups[game.id]).values()
                assert max(sides) - min(sides) <= 1
            people = credited(people, {game.id: lineups[game.id] for game in heat})
        for team in state.teams:
            played = [person.bouts for person in people if person.team == team]
            assert max(played) - min(played) <= 1
        state = schedule.deal(schedule.close(state))


def test_an_injury_changes_one_place_and_leaves_a_game_under_way_alone():
    state, people = opened([4, 4], taggers=6), roster([4, 4])
    before = line_ups(state, people)
    people[0] = replace(people[0], presence="resting")
    state = schedule.with_turnout(state, Turnout({"red": 3, "blue": 4}))
    assert [life.player for life in line_ups(state, people, before)[1]] == [2, 3, 4, 5, 6, 7]
    state = replace(state, turnout=replace(state.turnout, started=schedule.called(state)))
    assert line_ups(state, people, before) == before
