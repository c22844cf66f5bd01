"""The replay and the report: right, as corrected, and secret until the end."""

import csv
import io
import re
from random import Random

import msgspec
import pytest
from django.test import Client

from campaign.computer.leaders import decide
from campaign.reading.snapshot import load
from campaign.rules.decisions import asked
from campaign.services import uptime
from tests.campaigns import BEES, FOXES, OWLS, Campaign, position

PATHS = ["replay/", "report/", "report.html", "report/players.csv", "report/standings.csv"]
PIECE = ("team", "number", "territory", "strength", "defending")
FRONT = position(
    {"ontario": "blue"}, red=[("alaska", 4), ("alaska", 3)], blue=[("alberta", 4), ("peru", 2)]
)


def board(replay):
    """Where the frames add up to."""
    owners, units = {}, {}
    for frame in replay["frames"]:
        owners |= frame["owners"]
        units |= frame["units"]
    return {t: c for t, c in owners.items() if c}, [u for _, u in sorted(units.items()) if u]


def story(game):
    return [line for frame in game.get("referee", "replay/")["frames"] for line in frame["lines"]]


def bluffs(game):
    frames = game.get("referee", "replay/")["frames"]
    return [(bluff["kind"], bluff["text"]) for frame in frames for bluff in frame["bluffs"]]


def sheet(game, name):
    content = game.request("referee", "GET", f"report/{name}.csv").content
    return list(csv.DictReader(io.StringIO(content.decode("utf-8-sig"))))


def page(game, seat, key=None):
    browser = Client()
    browser.cookies[f"laserwar-{game.id}-{seat}"] = key or game.keys[seat]
    return browser.get(f"/c/{game.id}/{seat}/report/")


@pytest.mark.parametrize("path", PATHS)
def test_only_the_officials_look_back_before_the_end(api, path):
    game, other = Campaign(api), Campaign(api)

    def allowed():
        answers = {seat: game.request(seat, "GET", path).status_code for seat in game.keys}
        assert set(answers.values()) <= {200, 403}
        return {seat for seat, status in answers.items() if status == 200}

    assert allowed() == {"organiser", "referee"}
    version = game.view()["version"]
    game.do("organiser", "end")
    assert allowed() == set(game.keys)
    for key, status in (other.keys["organiser"], 403), ("wrong", 401):
        assert api.request("GET", f"campaigns/{game.id}/{path}", key).status_code == status
    game.do("referee", "rewind", to=version)
    assert allowed() == {"organiser", "referee"}


def test_the_page_asks_for_the_same_key(api):
    game = Campaign(api)
    assert page(game, "referee").status_code == 200
    assert page(game, "spectator").status_code == 403
    assert page(game, "referee", game.keys["red"]).status_code == 403
    assert page(game, "referee", Campaign(api).keys["referee"]).status_code == 401
    assert Client().get(f"/c/{game.id}/organiser/report/").status_code == 401
    game.do("organiser", "end")
    assert page(game, "spectator").status_code == 200


def test_a_campaign_that_has_not_started_has_an_empty_replay_and_report(api):
    game = Campaign(api, start=False)
    assert game.get("referee", "replay/")["frames"] == []
    assert game.get("referee", "report/")["points"] == []
    assert b"No battle was fought" in page(game, "referee").content
    assert game.request("referee", "GET", "report/nothing.csv").status_code == 404


def test_the_replay_follows_the_history_as_corrected(api):
    game = Campaign(api, position=FRONT)
    start = game.view()["version"]
    game.do("red", "move", unit=2, path=["kamchatka"])
    game.do("referee", "rewind", to=start)
    game.do("red", "move", unit=2, path=["northwest-territory"])
    game.do("red", "take_back")
    bout = game.attack("red", 1, "alberta")["bout"]["id"]
    game.result(1, 0)
    view = game.do("referee", "correct", bout=bout, attacker_left=3, defender_left=0)

    told = story(game)
    assert [line for line in told if "moved" in line] == ["Foxes moved unit 1 to Alberta."]
    assert [line for line in told if " beat " in line] == ["Foxes beat Owls in Alberta, 3 to 0."]
    owners, units = board(game.get("referee", "replay/"))
    assert owners == view["owners"]
    assert units == [{name: unit[name] for name in PIECE} for unit in view["units"]]
    assert [row["Attackers left"] for row in sheet(game, "battles")] == ["3"]


@pytest.mark.parametrize(("seed", "simple"), [(1, False), (2, False), (3, True)])
def test_any_campaign_adds_up_to_its_last_view(api, seed, simple):
    chance = Random(seed)
    teams = [{**team, "home": None} for team in (FOXES, OWLS, BEES)]
    rules = {"units": 2, "ghosts": 1, "rounds": 4, "simple": simple}
    game = Campaign(api, map="caribbean", teams=teams, rules=rules)
    while not (state := load(game.id).state).winners:
        if state.bout:
            game.in_bout("throw")
        elif state.undo and chance.random() < 0.3:
            game.do(state.turn, "take_back")
        else:
            order = decide(chance.choice(["random", "easy"]), state, asked(state)[0], chance)
            game.do("referee", **msgspec.to_builtins(order))
    view, report = game.view(), game.get("referee", "report/")
    owners, units = board(game.get("referee", "replay/"))
    assert owners == view["owners"]
    assert units == [{name: unit[name] for name in PIECE} for unit in view["units"]]
    assert report["points"][-1]["territories"] == {
        team["color"]: team["territories"] for team in view["teams"]
    }
    assert sum(len(battle["bouts"]) for battle in report["battles"]) == state.last_bout
    assert not [battle for battle in report["battles"] if "not fought" in battle["verdict"]]


def test_ghosts_are_pointed_out_with_what_came_of_them(api):
    start = position({"ontario": "blue"}, red=[("alaska", 0), ("japan", 4)], blue=[("alberta", 4)])
    game = Campaign(api, position=start)
    game.do("red", "move", unit=1, path=["alberta"])
    game.do("red", "end_turn")
    game.do("blue", "retreat", unit=1, to="ontario")
    game.attack("blue", 1, "alberta")
    assert bluffs(game) == [
        ("ghost", "Unit 1 of Foxes was a ghost."),
        ("scare", "Unit 1 of Owls retreated from nothing but ghosts."),
        ("called", "The bluff of Foxes was called in Alberta."),
    ]


@pytest.mark.parametrize("fog", [True, False])
def test_a_stale_sighting_is_pointed_out_and_so_is_the_surprise(api, fog):
    start = position(red=[("alaska", 1), ("alaska", 3)], blue=[("alberta", 2)])
    game = Campaign(api, position=start, rules={"fog": fog})
    game.do("red", "end_turn")
    game.do("blue", "end_turn")
    game.do("red", "merge", unit=2, into=1)
    game.attack("red", 1, "alberta")
    assert bluffs(game) == fog * [
        ("stale", "Unit 1 of Foxes now had 4; Owls last saw 1."),
        ("surprise", "Unit 1 of Foxes met Owls in Alberta with 4, not the 1 last seen."),
    ]


def test_a_round_in_which_nobody_had_moved_at_the_end_is_not_counted(api):
    game = Campaign(api, position=FRONT)
    for team in "red", "blue":
        game.do(team, "end_turn")
    game.do("organiser", "end")
    report = game.get("referee", "report/")
    assert (game.view()["round"], report["rounds"]) == (2, 1)
    assert [point["rounds"] for point in report["points"]] == [0, 0.5, 1]


def test_the_report_has_the_standings_each_battle_and_each_player(api, monkeypatch):
    time = [1000.0]
    monkeypatch.setattr(uptime, "now", lambda: time[0])
    game = Campaign(api, position=FRONT, rules={"rounds": 1})
    game.attack("red", 1, "alberta")
    game.in_bout("bout_clock", do="start", countdown=0)
    time[0] += 90
    game.in_bout("mark_player", place=0, mark="tagged")
    game.result(3, 2, "defender_withdrew")
    game.do("blue", "end_turn")

    report = game.get("referee", "report/")
    assert report["verdict"] == "Foxes won on strength."
    assert [(p["rounds"], p["territories"], p["strength"]) for p in report["points"]] == [
        (0, {"red": 1, "blue": 3}, {"red": 7, "blue": 6}),
        (0.5, {"red": 2, "blue": 2}, {"red": 6, "blue": 4}),
        (1, {"red": 2, "blue": 2}, {"red": 6, "blue": 4}),
    ]
    (battle,) = report["battles"]
    assert (battle["winner"], battle["verdict"]) == ("red", "Foxes won the battle for Alberta.")
    assert battle["incidents"] == ["Unit 1 of Owls fell back to Ontario."]
    rows = {row.pop("Name"): list(row.values()) for row in sheet(game, "players")}
    assert rows["Ana"] == ["Foxes", "1", "1", "0", "0", "1.5"]
    assert rows["Ben"] == ["Foxes", "1", "1", "1", "0", "1.5"]
    # Two of the four were left, and nobody marked which.
    assert rows["Ed"] == ["Owls", "1", "0", "0", "1", "1.5"]


def test_a_second_life_counts_once_and_a_rewound_bout_not_at_all(api):
    teams = [{**FOXES, "players": ["Ana", "Ben"]}, OWLS, BEES]
    start = position(red=[("alaska", 4)], blue=[("alberta", 4)], green=[("egypt", 4)])
    game = Campaign(api, teams=teams, position=start, rules={"unit_size": 4})
    version = game.attack("red", 1, "alberta")["version"]
    game.result(0, 4)
    game.do("referee", "rewind", to=version)
    assert {row["Bouts"] for row in sheet(game, "players")} == {"0"}
    game.in_bout("mark_player", place=0, mark="tagged")
    game.result(3, 0)
    ana = sheet(game, "players")[0]
    assert (ana["Bouts"], ana["Won"], ana["Survived"]) == ("1", "1", "1")


def test_the_battle_that_ends_the_campaign_has_a_winner(api):
    game = Campaign(api, position=position(red=[("alaska", 4)], blue=[("alberta", 4)]))
    game.attack("red", 1, "alberta")
    game.result(2, 0)
    first = game.get("referee", "report/")["teams"][0]
    assert (first["name"], first["battles_won"], first["bouts_won"]) == ("Foxes", 1, 1)


def test_saved_files_stand_alone_and_keep_names_as_text(api):
    script = "<script>alert(1)</script>"
    teams = [{**FOXES, "name": script, "players": ["=SUM(A1)", script]}, {**OWLS, "name": "@Owls"}]
    game = Campaign(api, name='"Q" / ö', teams=teams, position=FRONT, rules={"unit_size": 4})
    game.attack("red", 1, "alberta")
    game.result(2, 0)
    saved = game.request("referee", "GET", "report.html")
    text = saved.content.decode()
    assert saved["Content-Disposition"].startswith("attachment")
    assert "<script" not in text
    assert "&lt;script&gt;alert(1)" in text
    assert not re.search(r'\b(href|src)=|@import|url\((?!"data:)', text)
    assert not any(key in text for key in game.keys.values())
    assert sheet(game, "players")[0]["Name"] == "'=SUM(A1)"
    assert sheet(game, "battles")[0]["Defender"] == "'@Owls"


def test_the_last_battle_of_a_turn_is_headed_by_the_team_that_attacked(api):
    game = Campaign(api, position=position(red=[("alaska", 4)], blue=[("alberta", 4), ("peru", 2)]))
    game.attack("red", 1, "alberta")
    assert game.result(3, 0)["turn"] == "blue"
    game.do("blue", "end_turn")
    *_, battle, next_turn = game.get("referee", "replay/")["frames"]
    assert (battle["battle"], battle["turn"]) == ("alberta", "red")
    assert (next_turn["round"], next_turn["turn"]) == (2, "red")
