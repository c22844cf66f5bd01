from collections import Counter
from random import Random

import pytest
from msgspec.structs import replace

from campaign.day.lineups import Life, line_up, swap
from campaign.day.people import Person
from campaign.rules.state import Bout, Side


def bout(red, blue):
    return Bout(
        1, "peru", Side("red", 1, red), Side("blue", 1, blue), False, 600, "field", "", red, blue
    )


def people(**teams):
    colors = [team for team, size in teams.items() for _ in range(size)]
    return [Person(id, "", "", team, "present", 0, 0) for id, team in enumerate(colors, start=1)]


@pytest.mark.parametrize("seed", range(30))
def test_teammates_stay_within_one_bout_of_each_other(seed):
    chance = Random(seed)
    everyone = people(**{team: chance.randint(1, 9) for team in ("red", "blue", "green")})
    for number in range(1, 30):
        strengths = chance.randint(1, 6), chance.randint(1, 6)
        lineup = line_up(bout(*strengths), everyone, out=["green"] * (number > 10))
        assert tuple(Counter(life.team for life in lineup).values()) == strengths
        played = {life.player for life in lineup}
        assert len({(life.player, life.team) for life in lineup}) == len(played), "One side each."
        everyone = [
            replace(p, bouts=p.bouts + 1, last_bout=number) if p.id in played else p
            for p in everyone
        ]
        for team in ("red", "blue", "green"):
            bouts = [person.bouts for person in everyone if person.team == team]
            assert max(bouts) - min(bouts) <= 1
    assert any(person.bouts for person in everyone if person.team == "green")


def test_guests_fill_the_short_side_before_anyone_gets_a_second_life():
    lineup = line_up(bout(2, 3), people(red=2, blue=1, green=2), out=["green"])
    assert [life.player for life in lineup] == [1, 2, 3, 4, 5]


def test_a_side_with_no_names_still_has_its_places():
    assert line_up(bout(1, 2), people(red=1), out=[]) == (
        Life("red", 1, own_team="red"),
        Life("blue", None),
        Life("blue", None),
    )


def test_swapping_in_an_opponent_trades_sides():
    lineup = (Life("red", 1), Life("red", 1), Life("blue", 2), Life("blue", 3))
    assert [life.player for life in swap(lineup, 0, people(red=1, blue=2)[2])] == [3, 3, 2, 1]
