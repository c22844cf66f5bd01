from collections import Counter
from itertools import permutations

import pytest

from campaign.services import deadlines
from campaign.tabletop.naval.league import MAX_ENTRANTS, schedule, standings

PLAYERS = [{"name": name} for name in ("Ana", "Ben", "Cy", "Di")]
DUEL = {"fleets": [{"DD": 1}, {"DD": 1}], "turns": 1}


@pytest.mark.parametrize("players", range(2, MAX_ENTRANTS + 1))
def test_everyone_plays_everyone_once_from_each_side_and_once_a_round(players):
    games = list(schedule(players))
    assert sorted(game[1:] for game in games) == list(permutations(range(players), 2))
    assert set(Counter((round, who) for round, *pair in games for who in pair).values()) == {1}
    assert games[-1][0] == 2 * (players - 1 + players % 2)


def test_two_points_for_a_win_and_one_for_a_tie():
    table = standings(["Ana", "Ben", "Cy"], [(0, 1, "blue"), (2, 0, "tie"), (1, 2, "red")])
    assert [(r.place, r.name, r.played, r.won, r.tied, r.lost, r.points) for r in table] == [
        (1, "Ben", 2, 2, 0, 0, 4),
        (2, "Ana", 2, 0, 1, 1, 1),
        (2, "Cy", 2, 0, 1, 1, 1),
    ]


def draw_up(api, key=None, **plan):
    response = api.request("POST", "leagues/", key, json={"players": PLAYERS, **plan})
    assert response.status_code == 201, response.content
    return response.json()


def open_game(api, league, number=1):
    return api.request("POST", f"leagues/{league['id']}/fixtures/{number}/table/").json()


def again(api, league):
    return api.request("GET", f"leagues/{league['id']}/").json()


def command(api, table, key, **body):
    return api.request("POST", f"tables/{table['id']}/commands/", key, json=body)


def play_out(api, table, **hits):
    """One turn of a duel of destroyers, in which only the sides named hit."""

    def play(seat, **action):
        done = command(api, table, table["keys"]["teams"][seat], type="play", action=action)
        assert done.status_code == 200, done.content

    spots = {"red": (4, 9), "blue": (4, 2)}
    for ship, seat in enumerate(spots):
        play(seat, type="place", berths=[{"ship": ship, "at": spots[seat], "heading": 90}])
    for ship, (seat, foe) in enumerate(permutations(spots)):
        play(seat, type="fire", ship=ship, dots=[spots[foe] if hits.get(seat) else (0, 0)] * 2)
    for seat in spots:
        play(seat, type="lay")
    for ship, seat in enumerate(spots):
        play(seat, type="sail", courses=[{"ship": ship, "turn": 0, "run": 0}])


def test_a_fixture_opens_once_with_the_standard_fleet_and_its_players_handicaps(api):
    league = draw_up(api, players=[{"name": "Ana", "handicap": 2}, {"name": "Ben"}])
    table, fixture = open_game(api, league), league["fixtures"][0]
    assert open_game(api, league) == table
    view = api.request("GET", f"tables/{table['id']}/", table["keys"]["teams"]["red"]).json()
    assert [team["name"] for team in view["teams"]] == [fixture["red"], fixture["blue"]]
    assert len(view["table"]["board"]["ships"]) == 8
    handicaps = {fixture[c]: n for c, n in view["table"]["board"]["rules"]["handicaps"].items()}
    assert handicaps == {"Ana": 2, "Ben": 0}
    assert [f["status"] for f in again(api, league)["fixtures"]] == ["playing", "waiting"]


def test_the_standings_follow_the_tables(api):
    league = draw_up(api, options=DUEL)
    won, tied = open_game(api, league, 1), open_game(api, league, 2)
    play_out(api, won, blue=True)
    play_out(api, tied)
    position = again(api, league)
    assert [f["result"] for f in position["fixtures"][:3]] == ["blue", "tie", None]
    assert position["standings"][0]["name"] == position["fixtures"][0]["blue"]
    assert [row["points"] for row in position["standings"]] == [2, 1, 1, 0]
    listed = api.request("GET", "leagues/").json()["leagues"][0]
    assert (listed["played"], listed["games"]) == (2, 12)

    assert command(api, won, won["keys"]["referee"], type="rewind", to=2).status_code == 200
    api.request("DELETE", f"tables/{tied['id']}/")
    position = again(api, league)
    assert [f["status"] for f in position["fixtures"][:2]] == ["playing", "waiting"]
    assert not any(row["played"] for row in position["standings"])


def test_the_computer_can_take_a_place(api):
    robots = [{"name": name, "computer": True} for name in "AB"]
    league = draw_up(api, players=robots, options=DUEL)
    table = open_game(api, league)
    while deadlines.settle(table["id"], early=True):
        pass
    assert sum(row["points"] for row in again(api, league)["standings"]) == 2


@pytest.mark.parametrize(
    ("plan", "reason"),
    [
        ({"players": PLAYERS[:1]}, "at least 2"),
        ({"players": [{"name": str(n)} for n in range(13)]}, "at most 12"),
        ({"players": [{"name": "Ana"}, {"name": " ana"}]}, "Two players are called"),
        ({"options": {"players": 4}}, "for two players"),
        ({"options": {"handicaps": {"red": 1}}}, "belongs to a player"),
        ({"options": {"fleets": [{"ZZ": 1}, {"BB": 1}]}}, "no ship class"),
    ],
)
def test_a_bad_plan_is_refused_and_leaves_nothing(api, plan, reason):
    response = api.request("POST", "leagues/", json={"players": PLAYERS, **plan})
    assert response.status_code == 400
    assert reason in response.json()["detail"]
    assert api.request("GET", "leagues/").json()["count"] == 0


def test_a_league_is_its_owners_alone(api):
    one, other = (api.request("POST", "organisers/", json={"name": n}).json() for n in "AB")
    league = draw_up(api, one["key"], name="L" * 80)
    seat, path = open_game(api, league)["keys"]["organiser"], f"leagues/{league['id']}/"
    fixture = ("POST", "fixtures/2/table/"), ("DELETE", "fixtures/2/table/")
    for method, rest in ("GET", ""), ("DELETE", ""), ("POST", "fixtures/2/forfeit/"), *fixture:
        assert api.request(method, path + rest, other["key"]).status_code == 404
        assert api.request(method, path + rest, seat).status_code == 403
    for number in 13, 10**30:
        assert api.request("POST", f"{path}fixtures/{number}/table/").status_code == 404
    assert api.request("GET", "leagues/", other["key"]).json()["count"] == 0
    assert api.request("DELETE", path, one["key"]).status_code == 204
    assert api.request("GET", "tables/", one["key"]).json()["count"] == 1


def test_a_fixture_is_forfeited_and_redone_but_its_loser_cannot_restart_it(api):
    league = draw_up(api)
    path = f"leagues/{league['id']}/fixtures/1/"
    forfeited = api.request("POST", path + "forfeit/", json={"by": "red"}).json()
    assert forfeited["fixtures"][0]["result"] == "blue"
    assert [row["points"] for row in forfeited["standings"]] == [2, 0, 0, 0]
    assert api.request("POST", path + "forfeit/", json={"by": "blue"}).status_code == 409
    table = open_game(api, league)
    assert command(api, table, table["keys"]["teams"]["red"], type="play_again").status_code == 409

    for _ in range(2):
        redone = api.request("DELETE", path + "table/").json()
        assert redone["fixtures"][0]["status"] == "waiting"
    assert not any(row["played"] for row in redone["standings"])
    assert open_game(api, league)["id"] != table["id"]
    assert api.request("GET", "tables/").json()["count"] == 2


def test_a_fixture_cannot_be_ended_before_it_has_begun_and_redoing_it_calls_it_off(api):
    league = draw_up(api)
    table = open_game(api, league)
    refused = command(api, table, table["keys"]["referee"], type="end_game")
    assert (refused.status_code, "has not begun" in refused.json()["detail"]) == (409, True)
    assert not any(row["points"] for row in again(api, league)["standings"])

    api.request("DELETE", f"leagues/{league['id']}/fixtures/1/table/")
    red = table["keys"]["teams"]["red"]
    view = api.request("GET", f"tables/{table['id']}/", red).json()
    assert (view["status"], view["table"]["outcome"]["winners"]) == ("finished", [])
    assert "called off" in view["table"]["reason"]
    assert api.request("GET", f"tables/{table['id']}/table-replay/", red).status_code == 200
    for type in "give_up", "play_again":
        assert command(api, table, red, type=type).status_code == 409
