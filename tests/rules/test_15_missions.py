from random import Random

import pytest

from campaign.rules import commands as c
from campaign.rules.scored import missions
from campaign.rules.state import Card
from tests.rules.scenario import refused, scored


def with_deck(size, **rules):
    game = scored(
        red={"alberta": 6},
        blue={"ontario": 6},
        homes={"blue": "ontario"},
        rules={"rounds": 50, **rules},
    )
    cards = [Card(f"Mission {n}", "total" if n % 2 else "per_player") for n in range(size)]
    game.state = missions.with_deck(game.state, cards, Random(0))
    return game


def fight_in_north_america(game):
    for team, place in ("red", "alberta"), ("blue", "ontario"):
        game.do(c.AdjustUnit(team, 1, "Back to the start", 6, place))
        game.do(c.AdjustOwner(place, team, "Back to the start"))
    return game.plans(red=[(1, "ontario")])


@pytest.mark.parametrize(("size", "different"), [(0, 0), (4, 4), (6, 6), (12, 6)])
def test_15_2_continents_hold_different_missions_as_far_as_the_deck_allows(size, different):
    held = with_deck(size).view("public").missions
    assert (len(held), len({*held.values()})) == (6 * bool(size), different)


def test_15_2_a_game_plays_its_continents_mission_and_none_comes_twice_before_all_have():
    game, played = with_deck(8), []
    for _ in range(16):
        held = game.state.missions["north-america"]
        [called] = fight_in_north_america(game).view("public").games
        assert (called.mission, called.counts == "total") == (held, int(held[-1]) % 2 == 1)
        played.append(called.mission)
        assert held not in game.scores(red=1, blue=2).state.missions.values()
    assert len({*played[:8]}) == len({*played[8:]}) == 8


def test_15_2_without_a_main_battle_the_mission_that_has_waited_longest_is_played():
    game = with_deck(3, fields=2)
    first, second, third = (card.name for card in game.state.deck)
    assert [one.mission for one in game.plans().state.games] == [first, second]
    game.scores(red=1, blue=2).scores(red=1, blue=2)
    assert [one.mission for one in game.plans().state.games] == [third, first]


def test_15_3_the_owner_defends_and_equal_powers_give_nobody_the_advantage():
    game = fight_in_north_america(with_deck(2))
    assert (game.state.games[0].defender, game.state.games[0].advantage) == ("blue", "blue")
    game.do(c.AdjustUnit("blue", 1, "A slip", 4))
    assert (game.state.games[0].defender, game.state.games[0].advantage) == ("blue", None)


def test_15_4_the_referee_may_change_a_mission_until_the_game_has_scores():
    game = with_deck(2, fields=2).plans()
    assert game.do(c.PickMission(1, "Mission 1")).state.games[0].counts == "total"
    assert game.do(c.PickMission(1, None)).state.games[0].counts == "per_player"
    with refused("no mission “Tag”"):
        game.do(c.PickMission(1, "Tag"))
    with refused("already over"):
        game.scores(red=1, blue=2).do(c.PickMission(1, "Mission 1"))


def test_15_1_the_finals_round_is_plain():
    game = with_deck(2, final=True).do(c.CallFinal())
    [played] = game.state.games
    assert (played.mission, played.counts) == (None, "per_player")
    with refused("plain"):
        game.do(c.PickMission(played.id, "Mission 1"))
