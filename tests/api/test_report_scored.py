"""Looking back on orders together: the replay, the report, awards, paper and export."""

from random import Random

import msgspec
import pytest
from django.test import Client

from campaign.computer.leaders import decide
from campaign.reading.snapshot import load
from campaign.rules.decisions import asked
from campaign.services import uptime
from tests.api.test_archive import exported, unzipped, upload
from tests.api.test_report import PIECE, board, page, sheet, story
from tests.api.test_together import FRONT, SCORED, attacked, names, reinforced, score, scored
from tests.campaigns import BEES, FOXES, OWLS, Campaign, position


def opened(game, path, seat="organiser"):
    browser = Client()
    browser.cookies[f"laserwar-{game.id}-{seat}"] = game.keys[seat]
    return browser.get(path)


def certificates(game, seat="referee"):
    return opened(game, f"/c/{game.id}/{seat}/certificates/", seat)


def awards(game):
    given = game.get("referee", "awards/")
    return {a["title"]: (a["text"], [player["name"] for player in a["players"]]) for a in given}


def test_the_replay_has_a_frame_for_each_move_and_battle(api):
    game = reinforced(scored(api, position=FRONT))
    game.do("red", "move", unit=1, path=["ontario"])
    game.do("blue", "move", unit=1, path=["alberta"])
    game.do("red", "end_turn")
    game.do("blue", "end_turn")
    score(game, 900, 600)
    frames = game.get("referee", "replay/")["frames"][2:]
    assert [(f["lines"][0], f["battle"], sorted(f["units"])) for f in frames] == [
        ("Foxes moved unit 1 to Ontario.", None, ["red 1"]),
        ("Unit 1 of Owls was pinned in Ontario.", None, []),
        ("Battle for Ontario: Owls v Foxes.", "ontario", []),
        ("The scores: Foxes 900, Owls 600.", None, []),
        (
            "Foxes took Ontario. Foxes won the game, and so this battle.",
            "ontario",
            ["blue 1", "red 1"],
        ),
        ("Unit 1 of Owls fell back to Quebec.", None, ["blue 1"]),
        ("Round 2 began.", None, []),
    ]
    assert [frame["points"]["red"] for frame in frames] == [1, 1, 1, 2, 3, 3, 3]
    assert [frame["teams"].get("red", {}).get("territories") for frame in frames[3:5]] == [1, 2]
    assert frames[3]["why"] == ["Foxes won: 900 against 600."]
    sums = game.view()["last_round"]["battles"]
    assert (
        frames[4]["sums"] == sums == game.get("referee", "report/")["scored_rounds"][0]["battles"]
    )


def test_a_round_that_was_only_being_planned_at_the_end_is_not_counted(api):
    game = attacked(api)
    score(game, 900, 100)
    game.do("organiser", "end")
    report = game.get("referee", "report/")
    assert (game.view()["round"], report["rounds"]) == (2, 1)
    assert [point["rounds"] for point in report["points"]] == [0, 1]


def test_a_correction_after_the_end_changes_the_verdict_and_the_story(api):
    game = attacked(api, rules={"rounds": 1})
    score(game, 900, 100)
    game.do("referee", "correct", game=1, scores={"red": 90, "blue": 100})
    report = game.get("referee", "report/")
    assert report["verdict"] == "Owls won on points."
    assert [
        (t["name"], t["points"], t["games_won"], t["battles_won"]) for t in report["teams"]
    ] == [
        ("Owls", 3, 1, 1),
        ("Foxes", 1, 0, 0),
    ]
    assert [line for line in story(game) if " won " in line or "cores" in line] == [
        "The scores: Foxes 90, Owls 100.",
        "Owls held Ontario. Owls won the game, and so this battle.",
        "Owls won on points.",
    ]
    why = "Owls won: 100 against 90."
    assert [(r["Score"], r["Won"], r["Played for"], r["Why"]) for r in sheet(game, "games")] == [
        ("90", "0", "Ontario", why),
        ("100", "1", "Ontario", why),
    ]
    assert [(r["Team"], r["Sum"], r["Left"], r["Won"]) for r in sheet(game, "battles")] == [
        ("Owls", "5 + 2 own land + 3 bonus = 10", "4", "1"),
        ("Foxes", "4", "2", "0"),
    ]
    assert sheet(game, "standings")[-1]["Points"] == "3"
    assert b"Main battle for <bdi>Ontario" in page(game, "referee").content


def test_a_late_correction_changes_the_wins_and_leaves_the_battles(api):
    game = attacked(api)
    score(game, 900, 100)
    game.do("referee", "end_plans")
    game.do("referee", "correct", game=1, scores={"red": 90, "blue": 100})
    report = game.get("referee", "report/")
    (first,) = report["scored_rounds"]
    assert (first["games"][0]["winners"], first["battles"][0]["winner"]) == (["blue"], "red")
    assert report["points"][1]["points"] == game.view()["points"]
    note = first["games"][0]["note"]
    assert note.endswith("follows what was first entered. The scores: Foxes 900, Owls 100.")
    assert note in page(game, "referee").content.decode()
    log = game.get("referee", "log/")
    old, new = (entry for entry in log if entry["lines"][0]["kind"] == "game_scored")
    assert (old["undone"], new["undone"], new["corrected"]) == (True, False, True)
    assert [line["text"] for line in new["lines"][:2]] == ["The scores: Foxes 90, Owls 100.", note]

    assert game.do("referee", **log[-1]["take_back"])["points"] == {"red": 3, "blue": 1}
    game.do("referee", "correct", game=1, scores={"red": 800, "blue": 100})
    assert game.get("referee", "report/")["scored_rounds"][0]["games"][0]["note"] is None


@pytest.mark.parametrize("rules", [SCORED, {**SCORED, "fields": 2}, {"together": True}])
def test_any_campaign_adds_up_to_its_last_view(api, rules):
    chance = Random(1)
    teams = [{**team, "home": None} for team in (FOXES, OWLS, BEES)]
    rules = {**rules, "units": 3, "ghosts": 1, "rounds": 3}
    game = Campaign(api, map="caribbean", teams=teams, rules=rules, opening="fronts")
    over = []
    while not (state := load(game.id).state).winners:
        if over and chance.random() < 0.15:
            one = chance.choice(over)
            scores = {team: chance.randint(-5, 50) for team in one.teams}
            game.do("referee", "correct", game=one.id, scores=scores)
        elif state.bout:
            game.in_bout("throw")
        elif state.phase == "scores":
            over.append(next(one for one in state.games if one.scores is None))
            score(game, chance.randint(0, 50), chance.randint(0, 50))
        else:
            order = decide("easy", state, asked(state)[0], chance)
            game.do("referee", **msgspec.to_builtins(order))
    view, report = game.view(), game.get("referee", "report/")
    owners, units = board(game.get("referee", "replay/"))
    assert owners == view["owners"]
    assert units == [{name: unit[name] for name in PIECE} for unit in view["units"]]
    assert [point["rounds"] for point in report["points"]] == [0, 1, 2, 3]
    settled = [one for frame in game.get("referee", "replay/")["frames"] for one in frame["sums"]]
    reported = [one for round in report["scored_rounds"] for one in round["battles"]]
    assert sorted(settled, key=str) == sorted(reported, key=str)
    assert sum(len(one["games"]) for one in report["scored_rounds"]) == len(over)


def test_awards_and_certificates_claim_only_what_was_recorded(api, monkeypatch):
    time = [1000.0]
    monkeypatch.setattr(uptime, "now", lambda: time[0])
    game = attacked(api)
    assert awards(game) == {}
    assert certificates(game).status_code == 409
    assert certificates(game, "red").status_code == 403
    assert game.request("red", "GET", "awards/").status_code == 403
    version = game.view()["version"]
    score(game, 900, 100)
    game.do("organiser", "end")
    assert awards(game) == {
        "Conqueror": ("Territories taken: 1", ["Ana"]),
        "Stout heart": ("Led a unit into 1 battle", ["Ed"]),
    }
    printed = certificates(game, "red").content.decode()
    assert (printed.count("of victory"), printed.count("of service")) == (4, 4)
    assert "on the clock" not in printed
    assert {row["Minutes"] for row in sheet(game, "players")} == {""}

    game.do("referee", "rewind", to=version)
    called = names(game.do("referee", "change_rules", taggers=4)["calls"][0])
    game.do("referee", "bout_clock", bout=1, do="start", countdown=0)
    time[0] += 300
    game.do("referee", "add_players", players=[{"name": "<Zed>", "team": "blue"}])
    score(game, 100, 900)
    game.do("referee", "end_plans")
    score(game, 100, 200)
    game.do("organiser", "end")
    assert awards(game)["Longest on the field"] == ("5 minutes on the clock", called)
    assert "&lt;Zed&gt;" in certificates(game).content.decode()


def test_bouts_give_awards_for_surviving_and_for_beating_the_odds(api):
    game = Campaign(api, position=position(red=[("alaska", 2)], blue=[("alberta", 4)]))
    called = [place["name"] for place in game.attack("red", 1, "alberta")["lineup"][:2]]
    game.result(2, 0)
    assert awards(game) == {
        "Most wins": ("Won 1 bout", called),
        "Survivor": ("Still standing after 1 bout", called),
        "Against the odds": ("Won a bout 2 players short", called),
        "Veteran": ("Commanded a unit in 1 round", ["Ed"]),
    }


def test_a_team_sheet_shows_the_real_board_and_not_a_plan(api):
    game = reinforced(scored(api, position=FRONT))
    before = opened(game, f"/paper/{game.id}/teams/").content
    game.do("red", "move", unit=1, path=["northwest-territory"])
    assert b"before the moves" in before
    assert opened(game, f"/paper/{game.id}/teams/").content == before


@pytest.mark.parametrize("mid_game", [False, True])
def test_a_scored_campaign_is_exported_whole_and_plays_on(server, mid_game):
    here = attacked(server, rules={"decision_seconds": 600})
    score(here, 900, 600)
    here.do("referee", "correct", game=1, scores={"red": 900, "blue": 500})
    reinforced(here).do("red", "defend", unit=1)
    here.do("red", "end_turn")
    if mid_game:
        here.do("blue", "end_turn")
        here.do("referee", "bout_clock", bout=2, do="start")
        here.do("referee", "count_tag", game=2, team="red", by=1)
    here.do("referee", "pause")
    file = exported(here)
    there = Campaign.of(server, upload(server, file))
    for seat in "referee", "red", "blue", "spectator":
        assert {**there.view(seat), "id": here.id} == here.view(seat)
    for path in "log/", "replay/", "awards/":
        assert there.get("referee", path) == here.get("referee", path)
    assert unzipped(exported(there)) == unzipped(file)
    for game in here, there:
        game.do("referee", "resume")
        if not mid_game:
            game.do("blue", "end_turn")
        score(game, 1, 2)
    for part in "units", "owners", "points", "players", "last_round":
        assert there.view()[part] == here.view()[part]
