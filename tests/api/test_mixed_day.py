"""Seeded days and seasons of play, corrections, rewinds, roster changes, erasures and imports."""

import io
import zipfile
from collections import Counter
from random import Random

import msgspec
import pytest
from django.conf import settings
from django.core.files.uploadedfile import SimpleUploadedFile

from campaign import models
from campaign.computer.leaders import decide
from campaign.reading.snapshot import load
from campaign.rules.decisions import asked
from tests.api.test_report import board
from tests.campaigns import BEES, FOXES, OWLS, Campaign, bout_rows, browser, position

CROWDED = position(
    red=[("alberta", 4), ("alberta", 3), ("alaska", 2), ("western-united-states", 4)],
    blue=[("ontario", 4), ("ontario", 2), ("quebec", 3), ("greenland", 4)],
    green=[("eastern-united-states", 4), ("eastern-united-states", 3), ("central-america", 4)],
)
SCORED = {"together": True, "game": "scored", "units": 3, "win_points": 1, "final": True}
KEPT = ("units", "lineup", "players", "bout", "games", "calls", "points", "waiting", "last_round")
PREVIEWED = ("result", "scores", "void", "correct", "correct_game", "rewind")
MEETINGS = [{"starts": f"2099-0{month}-01T18:00:00Z"} for month in range(1, 7)]


class Day:
    """It keeps its own list of who fought each bout that stands, at every version."""

    def __init__(self, api, seed, rules, season):
        self.chance, self.done, self.erased = Random(seed), Counter(), []
        teams = [
            {**team, "players": [f"{name} Quill" for name in team["players"]]}
            for team in (FOXES, OWLS, BEES)
        ]
        plan = {"teams": teams, "position": CROWDED, "rules": rules}
        self.campaign = Campaign(api, start=False, **plan, meetings=MEETINGS if season else [])
        assert api.request("PUT", f"records/{self.campaign.id}/").status_code == 204
        self.view = self.campaign.do("organiser", "start")
        self.fought, self.opened_in = {self.view["version"]: {}}, 1

    def do(self, type, fought=None, **fields):
        standing = self.standing if fought is None else fought
        body, sheets = {"type": type, **fields}, load(self.campaign.id).day.sheets
        told = type in PREVIEWED and self.campaign.request("referee", "POST", "preview/", json=body)
        before, self.view = self.view, self.campaign.do("organiser", type, **fields)
        assert self.view["version"] == before["version"] + 1
        self.fought[self.view["version"]] = standing
        self.done[type] += 1
        if told:
            self.check_preview(told.json(), before)
        self.check_sheets(sheets, body, told.json()["dropped"] if told else [])

    def check_preview(self, told, before):
        view = self.view
        news = [line for line in view["feed"] if line["version"] == view["version"]]
        assert news == [line for line in told["lines"] if not line["kind"].startswith("plan_")]
        assert told["waiting_text"] == view["waiting_text"]
        assert not told["amends"] or (view["owners"], told["dropped"]) == (before["owners"], [])
        for was, team in zip(before["teams"], view["teams"], strict=True):
            warned = any(f"puts {team['name']} out" in text for text in told["warnings"])
            assert warned == (team["out"] and not was["out"])

    def check_sheets(self, before, command, dropped):
        """A game that has started changes only by a command about it, or with a warning."""
        after = load(self.campaign.id).day.sheets
        for id, sheet in before.items():
            if not sheet.under_way or id in (command.get("bout"), command.get("game")):
                continue
            self.done["beside a game"] += 1
            warned = any(f" {id}, which is under way" in text for text in dropped)
            assert warned == (after.get(id) != sheet), command

    @property
    def standing(self):
        return self.fought[self.view["version"]]

    def score(self, bout):
        left = [self.chance.randint(0, bout[side]["strength"]) for side in ("attacker", "defender")]
        return {
            "bout": bout["id"],
            "attacker_left": left[0],
            "defender_left": left[1],
            "ending": "time",
        }

    def play(self):
        state, bout = load(self.campaign.id).state, self.view["bout"]
        if not bout:
            command = decide("easy", state, asked(state)[0], self.chance)
            return self.do(**msgspec.to_builtins(command))
        match self.chance.choice(["result", "result", "throw", "mark", "mark", "clock"]):
            case "mark":
                self.do("mark_player", bout=bout["id"], place=0, mark="tagged")
            case "clock":
                self.do("bout_clock", bout=bout["id"], do="start")
            case "throw":
                self.do("throw", {**self.standing, bout["id"]: set()}, bout=bout["id"])
            case _:
                players = {(p["player"], p["team"]) for p in self.view["lineup"] if p["player"]}
                self.do("result", {**self.standing, bout["id"]: players}, **self.score(bout))
        return None

    def correct(self):
        if results := self.results():
            drop = self.chance.random() < 0.2
            self.correct_to(**self.score(self.chance.choice(results)["bout"]) | {"drop": drop})

    def correct_to(self, type="correct", **score):
        self.do(type, **score)
        now = {line["bout"]["id"]: line["bout"] for line in self.results()}
        assert all(now[score["bout"]][n] == score[n] for n in ("attacker_left", "defender_left"))
        if score["drop"]:
            self.fought[self.view["version"]] = {id: self.standing[id] for id in now}

    def take_back(self):
        log = self.campaign.get("referee", "log/")
        if commands := [entry["take_back"] for entry in log if entry["take_back"]]:
            self.correct_to(**commands[-1])
            self.done["take back"] += 1

    def meet(self):
        """Open the next meeting, once the one in hand is closed."""
        if not self.view["season"] or self.view["winners"]:
            return
        for id in self.view["under_way"]:
            self.do("bout_clock", bout=id, do="abort")
        if self.view["season"]["open"]:
            self.do("close_meeting", meeting=self.view["season"]["number"])
        if not self.view["winners"]:
            self.do("check_in", present=[player["id"] for player in self.view["players"][:12]])
            self.do("open_meeting", meeting=self.view["season"]["number"])
            self.opened_in = self.view["round"]

    def erase(self):
        rows = [
            row
            for row in self.campaign.get("referee", "members/")["rows"]
            if "Quill" in row["name"]
        ]
        if rows:
            member = self.chance.choice(rows)
            assert (
                self.campaign.api.request("DELETE", f"members/{member['id']}/").status_code == 204
            )
            self.erased.append(member["name"])
            self.view = self.campaign.view()
            self.done["erase"] += 1

    def rewind(self):
        to = self.chance.choice(list(self.fought)[-6:])
        self.do("rewind", self.fought[to], to=to)

    def change_roster(self):
        player = self.chance.choice(self.view["players"])["id"]
        change = self.chance.choice(
            [{"presence": "resting"}, {"presence": "present"}, {"team": "red"}]
        )
        self.do("change_player", player=player, **change)
        self.do("add_players", players=[{"name": f"Late {self.view['version']}"}])

    def move_to_another_server(self):
        file = self.campaign.request("organiser", "GET", "export/").content
        with zipfile.ZipFile(io.BytesIO(file)) as export:
            text = b"".join(map(export.read, export.namelist())).decode(errors="replace")
        assert not [name for name in self.erased if name in text]
        host = {"Authorization": f"Bearer {settings.HOST_KEY}"}
        upload = {"file": SimpleUploadedFile("a.laserwar", file)}
        answer = browser().post("/api/v1/imports/", upload, headers=host)
        log, self.campaign = (
            self.campaign.get("referee", "log/"),
            Campaign.of(self.campaign.api, answer),
        )
        before, self.view = self.view, self.campaign.view()
        assert all(before[part] == self.view[part] for part in KEPT)
        assert self.campaign.get("referee", "log/") == log
        self.done["import"] += 1

    def results(self):
        log = self.campaign.get("referee", "log/")
        lines = [line for entry in log if not entry["undone"] for line in entry["lines"]]
        return [line for line in lines if line["kind"] in ("result", "draw")]

    def check(self):
        results, report = self.results(), self.campaign.get("referee", "report/")
        assert [line["bout"]["id"] for line in results] == list(self.standing)
        reported = [fought for battle in report["battles"] for fought in battle["bouts"]]
        assert [fought["bout"] for fought in reported] == [line["bout"] for line in results]
        rows = models.Game.objects.filter(campaign=self.campaign.id)
        assert set(bout_rows(rows)) == {
            tuple(line["bout"][n] for n in ("id", "attacker_left", "defender_left"))
            for line in results
        }
        winners = {
            line["bout"]["id"]: line["kind"] == "result" and line["team"] for line in results
        }
        for person, record in zip(self.view["players"], report["players"], strict=True):
            won = [
                team == winners[id]
                for id, players in self.standing.items()
                for player, team in players
                if player == person["id"]
            ]
            assert (person["bouts"], record["bouts"], record["wins"]) == (
                len(won),
                len(won),
                sum(won),
            )
        self.check_standings(report, winners.values())

    def check_readers(self, report):
        """The feed and the replay tell only what the log does, and members have the records."""
        log = self.campaign.get("referee", "log/")
        told = {line["text"] for entry in log if not entry["undone"] for line in entry["lines"]}
        frames = self.campaign.get("referee", "replay/")["frames"]
        assert {line["text"] for line in self.view["feed"]} <= told
        assert {line for frame in frames for line in frame["lines"]} <= told
        assert board({"frames": frames})[0] == self.view["owners"]
        assert not [name for name in self.erased if name in str((self.view, told, report))]
        records = {one["name"]: (one["bouts"], one["wins"]) for one in report["players"]}
        for member in self.campaign.get("referee", "members/")["rows"]:
            assert (member["games"], member["wins"]) == records[member["name"]]

    def check_standings(self, report, winners):
        self.check_readers(report)
        wins, owned = Counter(winners), Counter(self.view["owners"].values())
        earning = (one for one in report["meetings_won"] if one["meeting"] < len(MEETINGS))
        meetings = Counter(team for one in earning for team in one["winners"])
        for team in self.view["teams"]:
            color, worth = team["color"], self.view["rules"]["win_points"]
            assert team["wins"] == wins[color]
            earned = worth * (wins[color] - team["banked"]) + 2 * meetings[color]
            assert self.view["points"][color] == owned[color] + earned
            assert (team["name"] in (report["verdict"] or "")) == (color in self.view["winners"])
        for team in report["teams"]:
            units = [unit for unit in self.view["units"] if unit["team"] == team["color"]]
            assert team["strength"] == sum(unit["strength"] for unit in units)
            assert team["territories"] == owned[team["color"]]


class ScoredDay(Day):
    """It keeps the players and the scores of each game that stands. A void game has no scores."""

    def scores(self, teams):
        return {team: self.chance.randint(-1, 6) for team in teams}

    def play(self):
        calls = [call for call in self.view["calls"] if call["game"]["scores"] is None]
        if self.view["planning"]:
            played = self.view["round"] - self.opened_in
            if self.view["may_call_final"] and played >= (1 if self.view["season"] else 3):
                return self.do("final")
            ending = self.chance.random() < 0.5
            return self.do("end_plans") if ending else super().play()
        call = self.chance.choice(calls)
        if self.chance.random() < 0.15:
            return self.do("change_rules", fields=self.chance.randint(1, 2))
        if self.chance.random() < 0.4:
            team = self.chance.choice(list(call["sides"]))
            return self.do("count_tag", game=call["game"]["id"], team=team)
        played = {**call["game"], "sides": call["sides"], "lineup": call["lineup"]}
        return self.enter("scores", call["game"]["id"], played)

    def correct(self):
        if self.standing:
            self.enter("correct", *self.chance.choice(list(self.standing.items())[-4:]))

    def correct_to(self, type, game, **fields):
        scores = {**self.standing[game], "scores": fields.get("scores", {})}
        self.do(type, {**self.standing, game: scores}, game=game, **fields)

    def enter(self, type, id, game):
        if game.get("scores") != {} and self.chance.random() < 0.2:
            return self.do("void", {**self.standing, id: {**game, "scores": {}}}, game=id)
        scores = self.scores(game["sides"])
        games = {**self.standing, id: {**game, "scores": scores}}
        drop = {"drop": id % 2 == 0} if type == "correct" else {}
        return self.do(type, games, game=id, scores=scores, **drop)

    def check(self):
        log, report = (self.campaign.get("referee", path) for path in ("log/", "report/"))
        lines = [line for entry in log if not entry["undone"] for line in entry["lines"]]
        logged = {line["game"]["id"]: line["game"]["scores"] for line in lines if line.get("game")}
        assert logged == {id: game["scores"] for id, game in self.standing.items()}
        winners, played, won = [], Counter(), Counter()
        finals = {one["round"]: one["final"] for one in report["scored_rounds"] if one["final"]}
        for game in (game for game in self.standing.values() if game["scores"]):
            rates = {team: score / game["sides"][team] for team, score in game["scores"].items()}
            best = [team for team in rates if rates[team] == max(rates.values())]
            winners += best * game["earns"]
            if game["final"]:
                best = finals[game["round"]]["winners"] if game["round"] in finals else []
                self.done["won a Final"] += bool(best)
            played.update(place["player"] for place in game["lineup"])
            won.update(place["player"] for place in game["lineup"] if place["team"] in best)
        for person, record in zip(self.view["players"], report["players"], strict=True):
            assert person["bouts"] == record["bouts"] == played[person["id"]]
            assert record["wins"] == won[person["id"]]
        self.check_standings(report, winners)


@pytest.mark.parametrize(("seed", "season"), [(0, False), (1, True)])
@pytest.mark.parametrize(
    ("kind", "rules"),
    [(Day, {}), (Day, {"together": True, "win_points": 1}), (ScoredDay, SCORED)],
    ids=["in turns", "together", "scored"],
)
def test_view_log_report_and_records_agree(api, kind, rules, seed, season):
    day = kind(api, seed, rules, season)
    mishaps = [day.correct, day.rewind, day.change_roster, day.correct, day.take_back]
    mishaps += [day.erase, day.move_to_another_server, day.meet]
    day.meet()
    for number in range(32):
        for _ in range(day.chance.randint(2, 7)):
            if day.view["status"] == "playing":
                between = day.view["season"] and not day.view["season"]["open"]
                day.meet() if between else day.play()
        if day.view["bout"] and number % 3:
            day.do("bout_clock", bout=day.view["bout"]["id"], do="start")
        mishaps[number % len(mishaps)]()
        day.check()
    met = ["correct", "take back", "rewind", "import", "erase", "beside a game"]
    met += ["open_meeting"] * season + ["won a Final"] * (kind is ScoredDay)
    assert [what for what in met if not day.done[what]] == [], day.done
