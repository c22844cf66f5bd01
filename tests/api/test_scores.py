import json
import os
import subprocess
import sys
from functools import partial

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client

from tests.api.test_together import reinforced
from tests.campaigns import BEES, FOXES, OWLS, Campaign, position
from tests.formats.samples import LASERFORCE, LASERMAXX
from tests.server import ROOT


def in_bout(api, red=2, blue=2):
    start = position(red=[("alaska", red), ("alaska", 1)], blue=[("alberta", blue), ("peru", 1)])
    campaign = Campaign(api, position=start)
    campaign.attack("red", 1, "alberta")
    return campaign


def post(campaign, text, key=None, bout=1, **fields):
    if text is not None:
        fields["file"] = SimpleUploadedFile("game", text.encode("utf-16"))
    headers = {"Authorization": f"Bearer {key or campaign.keys['referee']}"}
    path = f"/api/v1/campaigns/{campaign.id}/{f'bouts/{bout}/' if bout else ''}scores/"
    return Client().post(path, fields, headers=headers)


def left(response):
    return response.json()["attacker_left"], response.json()["defender_left"]


def test_a_file_is_read_either_way_round_and_changes_nothing(api):
    campaign = in_bout(api)
    before = campaign.view()
    assert left(post(campaign, LASERFORCE, attacker=0, defender=1)) == (2, 1)
    response = post(campaign, LASERFORCE, attacker=1, defender=0)
    assert (left(response), response.json()["questions"]) == ((1, 2), [])
    assert b"SecretName" not in response.content
    assert campaign.view() == before


@pytest.mark.parametrize("match", [{}, {"attacker": 0}, {"attacker": 0, "defender": 0}])
def test_the_sides_are_never_guessed(api, match):
    response = post(in_bout(api), LASERFORCE, **match)
    assert [team["name"] for team in response.json()["teams"]] == ["Fire", "Earth"]
    assert left(response) == (None, None)
    assert response.json()["questions"] == ["Which of the arena’s teams is each side?"]


def test_a_team_of_the_wrong_size_is_asked_about(api):
    response = post(in_bout(api), LASERMAXX, attacker=0, defender=1)
    assert left(response) == (2, None)
    assert "Blue had 1 on the field" in response.json()["questions"][0]


@pytest.mark.parametrize(
    ("text", "fields", "status", "cause"),
    [
        (None, {}, 400, "multipart field “file”"),
        ("", {}, 400, "empty"),
        ("Name,Team", {}, 400, "not an arena’s results"),
        (LASERFORCE[:-22], {}, 400, "cut off"),
        (LASERFORCE, {"attacker": 2}, 400, "from 0 to 1"),
        (LASERFORCE, {"defender": "Earth"}, 400, "from 0 to 1"),
        (LASERFORCE, {"bout": 2}, 409, "not the bout being fought"),
    ],
    ids=["none", "empty", "other", "cut", "third", "named", "late"],
)
def test_a_refusal_names_its_cause(api, text, fields, status, cause):
    response = post(in_bout(api), text, **fields)
    assert response.status_code == status
    assert cause in response.json()["detail"]


def test_a_timed_game_of_three_teams_gives_its_scores_with_no_bout_in_hand(api):
    timed = LASERMAXX.replace("9999,3", "9999,999").replace("{2,SecretName,1", "{2,SecretName,3")
    response = post(Campaign(api), timed + "TEAM{3,Pink,1}#\nTEAMX{3,75,2}#", bout=None)
    teams = response.json()["teams"]
    assert [team.pop("players") for team in teams] == [
        [{"name": "SecretName", "score": 0, "vest": vest}] for vest in "132"
    ]
    assert teams == [
        {"name": "Green", "color": "green", "score": 850, "entered": 1, "left": None},
        {"name": "Blue", "color": "blue", "score": -350, "entered": 1, "left": None},
        {"name": "Pink", "color": None, "score": 75, "entered": 1, "left": None},
    ]


def test_the_last_games_file_is_known_by_its_scores(api):
    campaign = Campaign(api, rules={"together": True, "game": "scored", "taggers": 4})
    reinforced(campaign).do("referee", "end_plans")
    assert post(campaign, LASERMAXX, bout=None).json()["repeats"] is None
    campaign.do("referee", "scores", game=1, scores={"red": -350, "blue": 850})
    reinforced(campaign).do("referee", "end_plans")
    again = post(campaign, LASERMAXX, bout=None).json()
    assert again["repeats"] == 1
    assert "Game 1 already has these very scores" in again["notes"][0]
    assert post(campaign, LASERFORCE, bout=None).json()["repeats"] is None


@pytest.mark.parametrize("bout", [1, None])
def test_only_officials_may_post_a_file(api, bout):
    campaign = in_bout(api)
    keys = {**campaign.keys, "another": Campaign(api).keys["referee"], "nobody": "wrong"}
    statuses = {
        seat: post(campaign, LASERFORCE, key, bout).status_code for seat, key in keys.items()
    }
    assert statuses == dict.fromkeys(keys, 403) | {"organiser": 200, "referee": 200, "nobody": 401}


def run_example(link, line):
    command = [sys.executable, ROOT / "examples/arena.py", *line.split()]
    environment = {**os.environ, "LASERWAR_LINK": link, "no_proxy": "*"}
    return subprocess.run(command, env=environment, capture_output=True, text=True, check=False)


def test_the_example_enters_the_scores_of_three_teams_once(server):
    rules = {"together": True, "game": "scored", "sides": 3, "taggers": 3, "bout_minutes": 5}
    campaign = Campaign(server, teams=[FOXES, OWLS, BEES], rules=rules)
    arena = partial(run_example, campaign.link("referee", server.url))
    teams = {team["color"]: team["players"][:1] for team in (FOXES, OWLS, BEES)}
    assert json.loads(arena("games").stdout) == {
        "id": 1,
        "field": 1,
        "seconds": 300,
        "teams": teams,
    }
    reinforced(campaign).do("referee", "end_plans")
    assert "needs a score for each" in arena("scores 1 red=850 blue=-350").stderr
    line = "scores 1 red=850 blue=-350 green=0 --players blue=2"
    assert arena(line).returncode == 0
    [game] = campaign.view()["last_round"]["games"]
    assert game["scores"] == {"red": 850, "blue": -350, "green": 0}
    assert game["teams"] == {"red": 1, "blue": 2, "green": 1}
    assert arena(line).returncode == 1


def test_the_example_enters_a_result_once(server):
    campaign = in_bout(server)
    arena = partial(run_example, campaign.link("referee", server.url))
    teams = {"red": ["Ana", "Ben"], "blue": ["Ed", "Flo"]}
    assert json.loads(arena("bout").stdout) == {"id": 1, "seconds": 600, "teams": teams}
    assert "say how the bout ended" in arena("result 1 blue=1 red=2").stderr
    assert "red against blue" in arena("result 1 green=0 red=2").stderr
    assert arena("result 1 blue=0 red=1").returncode == 0
    view = campaign.view()
    there = [(u["team"], u["strength"]) for u in view["units"] if u["territory"] == "alberta"]
    assert there == [("red", 1)]
    assert "nothing was entered" in arena("result 1 blue=0 red=1").stderr
    assert campaign.view()["version"] == view["version"]
