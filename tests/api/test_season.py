"""Meetings, check-in and orders from home, through the API."""

import time
from datetime import UTC, datetime, timedelta

import pytest
from django.conf import settings
from django.core.files.uploadedfile import SimpleUploadedFile

from campaign.models import Appearance, Attendance, Game
from campaign.reading.access import seat_cookie
from campaign.services import deadlines, uptime
from tests.api.test_together import BATS, FRONT, SCORED, names, reinforced, score, scored
from tests.campaigns import BEES, FOXES, OWLS, Campaign, browser, position

DAY = 86_400
BORDER = position(
    {"quebec": "blue"}, red=[("alberta", 4), ("alaska", 4)], blue=[("ontario", 4), ("peru", 4)]
)
REDS, BLUES, GREENS, SKIES = ([*range(first, first + 4)] for first in (1, 5, 9, 13))


class Calendar:
    """The time of day, which passes either with the server up or with it down."""

    def __init__(self, monkeypatch):
        self.now = float(int(time.time()))
        self.began = datetime.fromtimestamp(self.now, UTC)
        monkeypatch.setattr(uptime, "time", self)
        monkeypatch.setattr(uptime, "elapsed", self.time)
        monkeypatch.setattr(uptime, "_uptime", uptime.Uptime(beat=0))

    def time(self):
        return self.now

    def run(self, seconds):
        uptime.now()
        self.now += seconds
        uptime.beat(grace=seconds + 5)

    def sleep(self, seconds):
        uptime.now()
        self.now += seconds

    def date(self, days):
        return (self.began + timedelta(days=days)).isoformat()

    def meetings(self, *settings):
        return [{"starts": self.date(30 * n), **own} for n, own in enumerate(settings, start=1)]


@pytest.fixture
def calendar(db, monkeypatch):
    return Calendar(monkeypatch)


def meet(game, *present, **fields):
    everybody = {player["id"] for player in game.view()["players"]}
    absent = [*everybody.difference(present)]
    view = game.do("referee", "check_in", present=present, absent=absent, **fields)
    return game.do("referee", "open_meeting", meeting=view["season"]["number"])


def close(game):
    return game.do("referee", "close_meeting", meeting=game.view()["season"]["number"])


def play_round(game, *scores):
    game.do("referee", "end_plans")
    return score(game, *(scores or (2, 1)))


def settled(game):
    while deadlines.settle(game.id, early=True):
        pass
    return game.view()


def refusal(game, seat, type, /, **fields):
    response = game.send(seat, type, **fields)
    assert response.status_code == 409, response.content
    return response.json()["detail"]


def attended(game):
    rows = Attendance.objects.filter(meeting__campaign=game.id)
    return sorted(rows.values_list("meeting__number", "player__number"))


def games_by_meeting(game):
    rows = Appearance.objects.filter(player__campaign=game.id)
    return sorted({*rows.values_list("game__meeting__number", "game__number")})


def imported(api, file):
    upload, key = {"file": SimpleUploadedFile("a.laserwar", file)}, f"Bearer {settings.HOST_KEY}"
    return Campaign.of(api, browser().post("/api/v1/imports/", upload, HTTP_AUTHORIZATION=key))


def fixtures(view):
    return [call["game"]["teams"] for call in view["calls"]]


def test_each_meeting_plays_the_rounds_that_fit_and_the_last_ends_the_season(api, calendar):
    game = scored(api, meetings=calendar.meetings({"minutes": 25}, {"minutes": 15, "taggers": 4}))
    meet(game, *REDS, *BLUES)
    calendar.run(12 * 60)
    assert play_round(game)["season"]["open"]
    calendar.run(12 * 60)
    view = play_round(game)
    assert (view["season"]["number"], view["season"]["open"], view["round"]) == (2, False, 3)
    calendar.run(30 * DAY)
    assert game.view()["clocks"]["campaign"] == {"limit": 900, "used": 0, "since": None}
    assert meet(game, 1, 2, 3, *BLUES)["calls"][0]["sides"] == {"red": 2, "blue": 2}
    calendar.run(12 * 60)
    assert play_round(game)["winners"] == ["red"]
    assert [meeting for meeting, _ in games_by_meeting(game)] == [1, 1, 2]
    assert [player for meeting, player in attended(game) if meeting == 2] == [1, 2, 3, *BLUES]


def test_a_season_has_no_limit_of_rounds(api, calendar):
    game = scored(api, {"rounds": 1}, meetings=calendar.meetings({}))
    meet(game, *REDS, *BLUES)
    assert play_round(game)["status"] == "playing"
    assert "last meeting" in refusal(game, "referee", "change_rules", rounds=5)


def test_a_meeting_can_run_over_and_be_reopened(api, calendar):
    game = scored(api, meetings=calendar.meetings({"minutes": 15}, {"minutes": 60}))
    meet(game, 1, 2, 5, 6)
    calendar.run(10 * 60)
    assert not play_round(game)["season"]["open"]
    view = game.do("referee", "open_meeting", meeting=1)
    assert names(view["calls"][0]) == ["Ana", "Ben", "Ed", "Flo"]
    assert view["clocks"]["campaign"]["used"] == 600
    view = game.do("referee", "change_rules", minutes=45)
    assert [meeting["minutes"] for meeting in view["season"]["meetings"]] == [45, 60]
    assert play_round(game)["season"]["open"]


def test_a_meeting_does_not_close_on_a_game_under_way(api, calendar):
    game = scored(api, meetings=calendar.meetings({}, {}))
    meet(game, *REDS, *BLUES)
    game.do("referee", "end_plans")
    game.do("referee", "bout_clock", bout=1, do="start")
    assert "under way" in refusal(game, "referee", "close_meeting", meeting=1)
    game.do("referee", "bout_clock", bout=1, do="abort")
    close(game)
    assert "not open" in refusal(game, "referee", "close_meeting", meeting=1)
    assert "Nobody is checked in" in refusal(game, "referee", "open_meeting", meeting=2)
    assert "must wait" in refusal(game, "referee", "scores", game=1, scores={"red": 1, "blue": 0})
    assert "must wait" in refusal(game, "referee", "bout_clock", bout=1, do="start")


def test_meetings_are_moved_and_cancelled(api, calendar):
    first, second, third = calendar.meetings({}, {"fields": 2}, {"taggers": 6, "fields": 1})
    game = scored(api, meetings=[first, second, third])
    meet(game, *REDS, *BLUES)
    assert len(close(game)["calls"]) == 2
    moved = {**second, "starts": calendar.date(100)}
    view = game.do("organiser", "set_meetings", meetings=[first, moved, third])
    assert [call["sides"] for call in view["calls"]] == [{"red": 3, "blue": 3}]
    assert game.do("referee", "set_meetings", meetings=[first, third])["season"]["count"] == 2
    assert "meeting to come" in refusal(game, "referee", "set_meetings", meetings=[first])
    assert "has been held" in refusal(game, "referee", "set_meetings", meetings=[])
    assert len(attended(game)) == 8
    assert game.view("red")["season"]["meetings"] == []


@pytest.mark.parametrize(
    ("rules", "meeting", "says"),
    [
        ({}, {"orders_until": "2030-01-01T00:00Z"}, "RFC3339"),
        ({}, {"orders_until": "2030-01-01T00:00:00Z"}, "need orders together"),
        (SCORED, {"orders_until": "2031-01-01T00:00:00Z"}, "before their meeting"),
        (SCORED, {"starts": "2030-01-02T10:00:00"}, "timezone"),
        (SCORED, {"starts": "9999-12-31T23:00:00-12:00"}, "between 2000 and 2199"),
        (SCORED, {"starts": "2199-12-31T20:00:00-05:00"}, "between 2000 and 2199"),
        (SCORED, {"starts": "2000-01-01T02:00:00+05:00"}, "between 2000 and 2199"),
    ],
)
def test_a_meeting_that_makes_no_sense_is_refused(api, rules, meeting, says):
    meetings = [{"starts": "2030-01-02T10:00:00Z", **meeting}]
    plan = {"teams": [FOXES, OWLS], "rules": rules, "meetings": meetings}
    response = api.request("POST", "campaigns/", json=plan)
    assert response.status_code == 400
    assert says in response.json()["detail"]


@pytest.mark.parametrize("in_a_worker", [False, True])
def test_orders_from_home_close_by_the_wall_clock_though_the_server_was_down(
    api, calendar, monkeypatch, in_a_worker
):
    meetings = calendar.meetings({"orders_until": calendar.date(28)})
    game = scored(api, {"decision_seconds": 60}, position=FRONT, meetings=meetings)
    view = reinforced(game).do("red", "move", unit=1, path=["ontario"])
    assert (view["season"]["from_home"], view["clocks"]["decision"]) == (True, None)
    calendar.run(27 * DAY)
    assert deadlines.overdue() == []
    calendar.sleep(2 * DAY)
    monkeypatch.setattr(uptime, "records_beats", not in_a_worker)
    assert "run out" in refusal(game, "blue", "defend", unit=1)
    assert deadlines.overdue() == [game.id]
    assert [deadlines.settle(game.id) for _ in range(2)] == [True, False]
    view = game.view("spectator")
    assert [stake["territory"] for stake in view["stakes"]] == ["ontario"]
    game.do("referee", "rewind", to=view["version"] - 1)
    assert not deadlines.settle(game.id)
    assert game.do("blue", "defend", unit=1)["season"]["orders_due"] is None


def test_a_computer_plans_from_home_but_no_dice_are_thrown(api, calendar):
    robot = {"color": "blue", "home": "peru", "computer": "easy"}
    game = scored(api, teams=[FOXES, robot], meetings=calendar.meetings({}))
    assert [wait["on"] for wait in settled(game)["waiting"]] == ["red"]
    game.do("referee", "end_plans")
    assert settled(game)["round"] == 1
    meet(game, *REDS)
    assert settled(game)["round"] == 2


def test_only_one_round_is_played_from_home(api, calendar):
    game = Campaign(api, rules={"together": True}, meetings=calendar.meetings({}))
    view = game.do("referee", "end_plans")
    assert (view["round"], game.view("red")["choices"]) == (2, {})
    assert "must wait" in refusal(game, "referee", "end_plans")


def test_the_fixtures_expect_every_team_and_then_fit_those_who_came(api, calendar):
    game = scored(api, teams=[FOXES, OWLS, BEES, BATS], meetings=calendar.meetings({}, {}))
    meet(game, *REDS, *BLUES)
    close(game)
    view = game.do("referee", "end_plans")
    assert sorted(team for teams in fixtures(view) for team in teams) == [
        "blue",
        "green",
        "red",
        "sky",
    ]
    assert fixtures(game.do("referee", "check_in", present=[1])) == fixtures(view)
    view = meet(game, *REDS, 9, 10, walk_ins=[{"name": "Zoe", "team": "green"}])
    assert (fixtures(view), view["absent"]) == ([["red", "green"]], ["blue", "sky"])
    assert "Zoe" in names(view["calls"][0])
    assert score(game, 400, 300)["last_round"]["games"][0]["winners"] == ["red", "green"]


def test_the_only_rival_stays_away_and_holds_nobody_up(api, calendar):
    game = scored(api, position=FRONT, meetings=calendar.meetings({"minutes": 25}, {}))
    reinforced(game).do("red", "move", unit=1, path=["ontario"])
    meet(game, *REDS)
    assert len(settled(game)["waiting"]) == 2  # The Owls may only be late.
    game.do("red", "end_turn")
    view = settled(game)
    assert (view["round"], view["last_round"]["games"]) == (2, [])
    assert [battle["territory"] for battle in view["last_round"]["battles"]] == ["ontario"]
    view = game.do("referee", "end_plans")
    assert (view["round"], view["season"]["open"]) == (3, False)


def test_a_fixture_against_a_team_that_stays_away_is_settled_as_the_meeting_opens(api, calendar):
    game = scored(api, position=FRONT, meetings=calendar.meetings({}))
    reinforced(game).do("red", "move", unit=1, path=["ontario"])
    game.do("referee", "end_plans")
    assert meet(game, *REDS)["last_round"]["battles"][0]["by"] == "power"
    assert {player["bouts"] for player in game.get("referee", "report/")["players"]} == {0}


def test_a_late_team_changes_no_game_until_the_referee_rewinds_to_deal_it_in(api):
    game = scored(
        api, teams=[FOXES, OWLS, {"color": "green", "players": ["Gil", "Hal"]}], order=None
    )
    greens = [player["id"] for player in game.view()["players"] if player["team"] == "green"]
    planning = game.do("referee", "check_in", absent=greens)["version"]
    dealt = game.do("referee", "end_plans")["games"]
    assert game.do("referee", "check_in", present=greens)["games"] == dealt
    game.do("referee", "rewind", to=planning)
    assert any("green" in one["teams"] for one in game.do("referee", "end_plans")["games"])
    assert not any("green" in one["teams"] for one in dealt)


def test_check_in_serves_a_single_day_of_bouts(api):
    game = Campaign(api, start=False, position=BORDER)
    view = game.do(
        "referee", "check_in", absent=[4, *BLUES], walk_ins=[{"name": "Zoe", "team": "red"}]
    )
    assert (view["season"], view["absent"]) == (None, ["blue"])
    game.do("organiser", "start")
    game.do("red", "move", unit=1, path=["ontario"])
    game.do("red", "end_turn")
    view = settled(game)
    assert {wait["on"] for wait in view["waiting"]} == {"red"}
    assert [bout.kind for bout in Game.objects.all()] == ["dice"]
    assert "no such player" in refusal(game, "referee", "check_in", present=[99])
    assert "both" in refusal(game, "referee", "check_in", present=[1], absent=[1])


def test_a_day_with_nobody_checked_in_waits(api):
    game = scored(api)
    game.do("referee", "end_plans")
    game.do("referee", "check_in", absent=[*REDS, *BLUES])
    assert settled(game)["round"] == 1


def test_an_untick_takes_back_an_attendance_unless_they_played(api, calendar):
    game = scored(api, {"taggers": 2}, meetings=calendar.meetings({}))
    meet(game, 1, 2, 3, 5)
    play_round(game)
    game.do("referee", "change_player", player=3, presence="left")
    game.do("referee", "check_in", absent=[1, 2], present=[6])
    assert attended(game) == [(1, 1), (1, 3), (1, 5), (1, 6)]


def test_a_game_keeps_its_meeting_through_a_correction_and_a_rewind(api, calendar):
    game = scored(api, meetings=calendar.meetings({}, {"taggers": 2}))
    meet(game, *REDS, *BLUES)
    game.do("referee", "end_plans")
    running = game.do("referee", "bout_clock", bout=1, do="start")
    calendar.run(600)
    score(game, 2, 1)
    close(game)
    game.do("referee", "correct", game=1, scores={"red": 1, "blue": 2})
    meet(game, 1, 5)
    play_round(game)
    assert [meeting for meeting, _ in games_by_meeting(game)] == [1, 2]
    view = game.do("referee", "rewind", to=running["version"])
    assert (view["season"]["number"], view["rules"]["taggers"]) == (2, 2)
    assert games_by_meeting(game) == []
    score(game, 5, 1)
    assert games_by_meeting(game) == [(1, 1)]
    assert len(attended(game)) == 10


def test_closing_the_last_meeting_outlasts_a_correction_but_not_a_rewind(api, calendar):
    game = Campaign(api, position=BORDER, meetings=calendar.meetings({}))
    assert "must wait" in refusal(game, "red", "end_turn")
    meet(game, *REDS, *BLUES)
    game.attack("red", 1, "ontario")
    before = game.result(2, 2, "time")
    assert close(game)["status"] == "finished"
    view = game.do("referee", "correct", bout=1, attacker_left=1, defender_left=2, ending="time")
    assert (view["status"], Game.objects.get().meeting.number) == ("finished", 1)
    view = game.do("referee", "rewind", to=before["version"])
    assert (view["status"], view["season"]["open"]) == ("playing", True)
    assert game.send("referee", "end_season").status_code == 400


def test_a_season_travels_in_its_export_and_into_a_rematch(api, calendar):
    meetings = calendar.meetings({}, {"orders_until": calendar.date(58), "fields": 2})
    game = scored(api, meetings=meetings)
    meet(game, 1, 2, 5)
    play_round(game)
    before = close(game)
    copy = imported(api, game.request("organiser", "GET", "export/").content)
    assert (copy.view()["season"], copy.view()["clocks"]) == (before["season"], before["clocks"])
    assert (attended(copy), games_by_meeting(copy)) == (attended(game), games_by_meeting(game))
    again = Campaign.of(api, api.request("POST", f"campaigns/{game.id}/rematch/", json={})).view()
    assert len(again["players"]) == 8
    assert again["season"]["meeting"]["starts"] > before["season"]["meeting"]["starts"]
    assert [meeting["fields"] for meeting in again["season"]["meetings"]] == [1, 2]
    calendar.sleep(59 * DAY)
    assert sorted(deadlines.overdue()) == sorted([game.id, copy.id])


def test_walk_ins_join_the_smallest_team_that_has_come(api, calendar):
    game = scored(api, teams=[FOXES, OWLS, BEES], meetings=calendar.meetings({}))
    view = meet(game, *REDS, 5, 6, walk_ins=[{"name": "Yan"}, {"name": "Zoe"}])
    assert [player["team"] for player in view["players"][12:]] == ["blue", "blue"]


def test_the_lobbys_plan_keeps_its_meetings_and_can_drop_them(api, calendar):
    game = scored(api, start=False, meetings=calendar.meetings({"minutes": 60}, {"fields": 2}))
    before, plan = game.view()["season"], game.get("organiser", "plan/")["plan"]
    game.request("organiser", "PUT", "plan/", json={"plan": {**plan, "name": "Winter"}})
    assert (game.view()["name"], game.view()["season"]) == ("Winter", before)
    game.request("organiser", "PUT", "plan/", json={"plan": {**plan, "meetings": []}})
    assert game.view()["season"] is None


def test_pace_tells_of_the_meeting_in_hand_and_of_the_season(api, calendar):
    game = scored(
        api, meetings=calendar.meetings({"minutes": 30}, {"minutes": 60}, {"minutes": 90})
    )
    meet(game, *REDS, *BLUES)
    heat = game.get("referee", "pace/")["bout_minutes"]
    outlooks, closed_after = [], []
    while game.view()["status"] == "playing":
        outlooks.append(game.get("referee", "pace/"))
        calendar.run(heat * 60)
        if not (view := play_round(game))["season"]["open"]:
            closed_after.append(view["round"] - 1)
            assert game.get("referee", "pace/")["now"] == 0
            meet(game, *REDS, *BLUES)
    ends = [*closed_after, view["round"]]
    assert sorted({outlook["finish"]["round"] for outlook in outlooks}) == ends
    assert {outlook["season"]["last_round"] for outlook in outlooks} == {view["round"]}
    assert outlooks[0]["season"]["rounds"] == [ends[1] - ends[0], ends[2] - ends[1]]
    assert not any("rounds" in r["command"] for outlook in outlooks for r in outlook["remedies"])


def test_a_meeting_that_was_opened_by_mistake_is_put_back(api, calendar):
    game = scored(api, meetings=calendar.meetings({"orders_until": calendar.date(28)}))
    before = game.view()["season"]
    meet(game, *REDS, *BLUES)
    view = game.do("referee", "close_meeting", meeting=1, by_mistake=True)
    assert (view["season"], view["status"], attended(game)) == (before, "playing", [])
    meet(game, 1, 5)
    play_round(game)
    assert "had a game" in refusal(game, "referee", "close_meeting", meeting=1, by_mistake=True)


def test_a_leader_who_scanned_at_one_meeting_is_still_signed_in_at_the_next(api, calendar):
    def days(game):
        answer = api.request("POST", "session/", game.keys["red"])
        return answer.cookies[seat_cookie(game.id, "red")]["max-age"] / DAY

    assert (days(scored(api)), days(scored(api, meetings=calendar.meetings({}, {})))) == (7, 365)


def test_the_report_says_in_which_meeting_each_round_was_played(api, calendar):
    game = scored(api, meetings=calendar.meetings({}, {}))
    for rounds in 2, 1:
        meet(game, *REDS, *BLUES)
        for _ in range(rounds):
            play_round(game)
        close(game)
    game.do("referee", "correct", game=1, scores={"red": 1, "blue": 5})
    told = game.get("referee", "report/")["scored_rounds"]
    assert [one["games"][0]["meeting"] for one in told] == [1, 1, 2]
    assert "Round 3 · meeting 2" in game.request("referee", "GET", "report.html").content.decode()

    bouts = Campaign(api, position=BORDER, meetings=calendar.meetings({}, {}))
    meet(bouts, *REDS, *BLUES)
    bouts.attack("red", 1, "ontario")
    bouts.result(4, 0)
    assert "Round 1 · meeting 1" in bouts.request("referee", "GET", "report.html").content.decode()
