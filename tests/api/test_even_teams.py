"""Dealing by skill, records and friends, and the swap after two lopsided games."""

from itertools import combinations
from random import Random

import pytest

from campaign.day.even_teams import Hand, deal_evenly
from campaign.formats.measures import value_of
from campaign.models import Entry, Receipt
from tests.api.test_members import club
from tests.api.test_together import score, scored
from tests.campaigns import Campaign, position

TEAMS = [{"color": "red"}, {"color": "blue"}]
AGES = {"Ana": 14, "Ben": 13, "Cy": 12, "Di": 9, "Ed": 7, "Flo": 7, "Gus": 6, "Hal": 6}
AGED = [{"name": name, "skill": age} for name, age in AGES.items()]


def deal(api, players, key=None, **more):
    body = {"players": players, "teams": TEAMS, "seed": 1, **more}
    return api.request("POST", "rosters/teams/", key, json=body)


def rosters(view):
    return [{p["id"] for p in view["players"] if p["team"] == team} for team in ("red", "blue")]


def play(game, red, blue, personal=()):
    (called,) = game.do("referee", "end_plans")["games"]
    own = [{"player": player, "score": n} for player, n in enumerate(personal, start=1)]
    game.do("referee", "personal_scores", game=called["id"], scores=own)
    score(game, *({"red": red, "blue": blue}[team] for team in called["teams"]))


def offered(game, staying=""):
    swap = game.get("referee", f"swap/?staying={staying}")["swap"]
    return swap and swap["teams"]


@pytest.mark.parametrize("seed", range(20))
def test_a_deal_of_twelve_is_within_a_year_each_of_the_best_there_is(seed):
    chance = Random(seed)
    ages = [chance.randint(6, 15) for _ in range(12)]
    teams = deal_evenly([*map(Hand, ages)], [], ["red", "blue"], chance)
    red = sum(age for age, team in zip(ages, teams, strict=True) if team == "red")
    best = min(abs(2 * sum(some) - sum(ages)) for some in combinations(ages, 6))
    assert teams.count("red") == 6
    assert abs(2 * red - sum(ages)) <= best + 2


def test_friends_stay_together_in_teams_as_equal_as_they_allow():
    friends = [[0, 1], [1, 2], [3, 4, 5], [6, 7], [8, 9], [10, 11]]
    teams = deal_evenly([Hand()] * 12, friends, ["red", "blue"], Random(1))
    assert (len({*teams[:6]}), len({*teams[6:]}), teams.count("red")) == (1, 1, 6)


@pytest.mark.parametrize(
    ("cell", "value"),
    [
        *{"9": 9, "9,5": 9.5, "10 years old": 10, "Year 4": 4, "U10": 10, "3/5": 3}.items(),
        *{"2016-03-04": 2016, "4.3.2016": 2016, "Expert": 4, "": None, "?": None}.items(),
        *{"07700 900123": None, "07700900123": None, "ana9@example.org": None}.items(),
    ],
)
def test_cells_are_read_as_people_fill_them_in(cell, value):
    assert value_of(cell) == value


def test_a_rosters_column_evens_the_teams_and_friends_stay_together(api):
    text = "Name\tPhone\tAge\n" + "\n".join(f"{n}\t0770 0900{a}\t{a}" for n, a in AGES.items())
    read = api.request("POST", "rosters/pasted/", json={"text": text, "layout": {}}).json()
    assert read["grid"]["measures"] == [{"title": "Age", "values": [*AGES.values()]}]
    red, blue = (team["players"] for team in deal(api, AGED, friends=[["ana", "Di"]]).json())
    assert ("Ana" in red) == ("Di" in red)
    assert (len(red), abs(sum(map(AGES.get, red)) - sum(map(AGES.get, blue)))) == (4, 0)


@pytest.mark.parametrize(
    ("players", "more", "cause"),
    [
        (AGED, {"friends": [["Ana", "Zed"]]}, "“Zed” is not in the list"),
        (AGED * 2, {"friends": [["Ana", "Ben"]]}, "Two players are called “Ana”"),
        (AGED, {"by": "records"}, "not both"),
        ([{"name": "Ana", "skill": "old"}], {}, "skill"),
        (
            [{"name": "Ana", "team": "Red"}, {"name": "Ben", "team": "Blue"}],
            {"friends": [["Ana", "Ben"]]},
            "different teams",
        ),
    ],
)
def test_a_deal_that_cannot_be_made_says_why(api, players, more, cause):
    assert cause in deal(api, players, **more).json()["detail"]


def test_records_part_the_winners_and_only_a_campaign_that_keeps_them_may_ask(api):
    game = club(api)
    play(game, 9, 3)
    names = [{"name": name} for name in AGES]
    for seed in range(5):
        red, _ = deal(api, names, by="records", seed=seed).json()
        assert len({*red["players"]} & {"Ana", "Ben", "Cy", "Di"}) == 2
    assert len(rosters(game.do("referee", "deal_teams", by="records"))[0] & {1, 2, 3, 4}) == 2
    party = scored(api)
    assert deal(api, names, party.keys["organiser"], by="records").status_code == 404
    assert party.send("referee", "deal_teams", by="records").status_code == 409


def test_a_campaign_is_dealt_again_by_skills_that_are_not_stored(api):
    game, skills = scored(api), {id: age + 0.125 for id, age in enumerate(AGES.values(), start=1)}
    for key, given in ("a", skills), ("b", {}):
        headers = {"Idempotency-Key": key * 20}
        red, _ = rosters(
            game.send("referee", "deal_teams", headers, skills=given, friends=[[1, 4]]).json()
        )
        assert (1 in red) == (4 in red)
        assert not given or sum(map(skills.get, red)) == sum(skills.values()) / 2
    assert len({*Receipt.objects.values_list("fingerprint")}) == 1
    assert "14.125" not in str([*Entry.objects.values()])


def test_after_two_lopsided_games_the_swap_that_helps_most_is_offered_once(api):
    game, personal = scored(api), [900, 500, 300, 300, 300, 250, 200, 50]
    play(game, 2000, 800, personal)
    assert offered(game) is None
    play(game, 2000, 800, personal)
    assert offered(game) == {"1": "blue", "5": "red"}  # It leaves 1,400 against 1,400.
    assert offered(game, "1") == {"2": "blue", "8": "red"}
    assert game.request("red", "GET", "swap/").status_code == 403
    assert game.request("referee", "GET", "swap/?staying=x").status_code == 400
    teams = offered(game)
    for _ in range(2):  # Two tablets may both accept it.
        assert rosters(game.do("referee", "move_players", teams=teams))[0] == {2, 3, 4, 5}
    assert offered(game) is None
    play(game, 2000, 800)
    assert offered(game) is None


@pytest.mark.parametrize(
    ("first", "second", "due"),
    [
        ((9, 3), (9, 6), True),
        ((9, 3), (9, 7), False),
        ((9, 3), (3, 9), False),
        ((1, 0), (1, 0), False),
    ],
)
def test_only_two_heavy_defeats_of_one_team_are_lopsided(api, first, second, due):
    game = scored(api)
    play(game, *first)
    play(game, *second)
    assert bool(offered(game)) == due
    game.do("referee", "void", game=1)
    assert offered(game) is None


@pytest.mark.parametrize(("defenders", "due"), [(3, True), (2, False)])
def test_bouts_are_lopsided_only_if_numbers_do_not_explain_them(api, defenders, due):
    blue = [("alberta", defenders), ("kamchatka", defenders), ("peru", 1)]
    game = Campaign(api, position=position(red=[("alaska", 3), ("alaska", 3)], blue=blue))
    game.do("red", "move", unit=1, path=["alberta"])
    game.attack("red", 2, "kamchatka")
    game.result(3, 0)
    if not game.view()["bout"]:
        game.do("blue", "stand")
    game.result(3, 0)
    assert bool(offered(game)) == due
