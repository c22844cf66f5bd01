"""How a meeting ends, and what happens when two officials work on one."""

import pytest

from campaign.services import deadlines
from tests.api.test_season import (  # noqa: F401
    BLUES,
    REDS,
    calendar,
    close,
    imported,
    meet,
    play_round,
    refusal,
    settled,
)
from tests.api.test_together import FRONT, reinforced, score, scored
from tests.campaigns import Campaign

# ruff: noqa: F811

FINAL = {"final": True, "bout_minutes": 10}  # A Final is due with under 19.5 minutes left.


def presences(view):
    return [player["presence"] for player in view["players"]]


def test_each_meeting_ends_with_a_final_by_its_own_clock_and_the_last_decides(api, calendar):
    game = scored(api, FINAL, meetings=calendar.meetings({"minutes": 45}, {"minutes": 15}))
    meet(game, *REDS, *BLUES)
    calendar.run(13 * 60)
    assert play_round(game)["final"] is None
    calendar.run(40 * 60)  # However late it is, the meeting waits for its Final.
    view = play_round(game)
    assert (view["season"]["open"], view["final"]["decides"]) == (True, False)
    view = score(game, 90, 10)
    assert view["finals"] == [{"meeting": 1, "winners": ["red"]}]
    assert view["season"]["closed"] == "Meeting 1 is over, and Foxes won it."
    assert (view["season"]["from_home"], view["may_call_final"]) == (True, False)
    assert "must wait" in refusal(game, "referee", "final")

    assert meet(game, *REDS, *BLUES)["final"] is None  # Never in its first round.
    assert play_round(game)["final"]["decides"]
    assert score(game, 10, 90)["status"] == "finished"
    assert game.do("referee", "reveal")["winners"] == ["blue"]


def test_a_reopened_meeting_has_no_second_final_and_closes_when_it_is_full(api, calendar):
    game = scored(api, FINAL, meetings=calendar.meetings({"minutes": 40}, {}))
    meet(game, *REDS, *BLUES)
    game.do("referee", "final")
    assert not score(game, 9, 1)["season"]["open"]
    game.do("referee", "open_meeting", meeting=1)
    assert "had its Final" in refusal(game, "referee", "final")
    calendar.run(25 * 60)
    view = play_round(game)
    assert (view["final"], view["season"]["open"]) == (None, True)
    calendar.run(10 * 60)
    view = play_round(game)
    assert "closed by itself" in view["season"]["closed"]
    assert (view["final"], len(view["finals"])) == (None, 1)


@pytest.mark.parametrize("by_mistake", [False, True])
def test_closing_a_meeting_calls_off_its_final(api, calendar, by_mistake):
    game = scored(api, FINAL, meetings=calendar.meetings({}, {}))
    meet(game, *REDS, *BLUES)
    game.do("referee", "final")
    view = game.do("referee", "close_meeting", meeting=1, by_mistake=by_mistake)
    assert (view["final"], view["finals"], view["season"]["from_home"]) == (None, [], True)
    assert meet(game, *REDS, *BLUES)["may_call_final"]


def test_a_final_that_is_rewound_waits_for_its_meeting_to_be_reopened(api, calendar):
    game = scored(api, FINAL, meetings=calendar.meetings({}, {}))
    meet(game, *REDS, *BLUES)
    called = game.do("referee", "final")["version"]
    score(game, 9, 1)
    game.do("referee", "rewind", to=called)
    game.do("referee", "open_meeting", meeting=1)
    view = score(game, 1, 9)
    assert (view["finals"], view["season"]["open"]) == (
        [{"meeting": 1, "winners": ["blue"]}],
        False,
    )


def test_cancelling_the_later_meetings_makes_the_final_in_hand_decide(api, calendar):
    meetings = calendar.meetings({}, {})
    game = scored(api, FINAL, meetings=meetings)
    meet(game, *REDS, *BLUES)
    game.do("referee", "final")
    assert game.do("referee", "set_meetings", meetings=meetings[:1])["final"]["decides"]
    assert score(game, 9, 1)["status"] == "finished"


def test_closing_takes_back_what_the_planning_clock_did_meanwhile(api, calendar):
    game = scored(api, {"decision_seconds": 60}, position=FRONT, meetings=calendar.meetings({}, {}))
    meet(game, *REDS, *BLUES)
    play_round(game)
    plan = reinforced(game).do("red", "defend", unit=1)["plan"]
    calendar.run(61)
    assert not settled(game)["planning"]
    game.do("referee", "change_player", player=1, presence="left")
    view = close(game)
    assert (view["round"], view["season"]["from_home"]) == (2, True)
    assert (game.view("red")["plan"], view["teams"][0]["wins"]) == (plan, 1)


def test_closing_takes_back_every_empty_round_but_no_plans_that_people_ended(api, calendar):
    rules = {"together": True, "decision_seconds": 60}
    game = Campaign(api, rules=rules, meetings=calendar.meetings({}, {}))
    meet(game, *REDS, *BLUES)
    game.do("referee", "end_plans")
    for _ in range(3):
        assert deadlines.settle(game.id, early=True)
    assert (game.view()["round"], close(game)["round"]) == (5, 2)


def test_a_reopened_meeting_does_not_bring_back_those_who_left(api, calendar):
    game = scored(api, meetings=calendar.meetings({}, {}))
    meet(game, *REDS, 5, 6, 7)
    play_round(game)
    game.do("referee", "change_player", player=1, presence="left")
    game.do("referee", "change_player", player=2, presence="resting")
    before = presences(game.do("referee", "check_in", absent=[5]))
    close(game)
    for one in game, imported(api, game.request("organiser", "GET", "export/").content):
        assert presences(one.do("referee", "open_meeting", meeting=1)) == before


def test_two_editors_of_the_meetings_keep_each_others_changes(api, calendar):
    game = scored(api, meetings=calendar.meetings({}, {}, {}))
    first, second, third = read = meet(game, *REDS, *BLUES)["season"]["meetings"]
    timed, extra = {**second, "orders_until": first["starts"]}, {"starts": calendar.date(200)}
    for _ in range(2):
        game.do("organiser", "set_meetings", meetings=[first, timed, third, extra], replaces=read)
    game.do("referee", "change_rules", minutes=200)
    view = game.do("referee", "set_meetings", meetings=[first, second], replaces=read)
    assert view["season"]["meetings"][:2] == [{**first, "minutes": 200}, timed]
    assert [m["starts"][:10] for m in view["season"]["meetings"][2:]] == [extra["starts"][:10]]
    for same in [first, {**second, "minutes": 5}], [{**first, "minutes": 5}, second]:
        assert "same meeting" in refusal(
            game, "referee", "set_meetings", meetings=same, replaces=read
        )


def test_a_walk_in_typed_at_two_desks_is_one_player(api, calendar):
    game = scored(api, meetings=calendar.meetings({}, {}))
    for desk, name in ("referee", "Zoë O'Neil"), ("organiser", "zoe o’neil"):
        view = game.do(desk, "check_in", walk_ins=[{"name": name}])
    assert [player["name"] for player in view["players"][8:]] == ["Zoë O'Neil"]
    others = [{"name": "Zoë O'Neil", "namesake": True}, {"name": "Ana"}]
    assert len(game.do("referee", "check_in", walk_ins=others)["players"]) == 11


def test_a_meeting_opened_with_the_date_at_1970_still_travels(api, calendar):
    game = scored(api, meetings=calendar.meetings({}, {}))
    calendar.now = 600.0
    meet(game, *REDS, *BLUES)
    assert imported(api, game.request("organiser", "GET", "export/").content).view()["season"][
        "open"
    ]


def test_a_meeting_that_was_played_by_unnamed_teams_cannot_be_put_back(api, calendar):
    teams = [{"color": "red", "home": "alaska"}, {"color": "blue", "home": "peru"}]
    game = scored(api, {"unit_size": 4}, teams=teams, meetings=calendar.meetings({}))
    game.do("referee", "open_meeting", meeting=1)
    play_round(game)
    assert "had a game" in refusal(game, "referee", "close_meeting", meeting=1, by_mistake=True)


def test_pace_counts_the_games_of_the_meeting_in_hand(api, calendar):
    game = scored(api, meetings=calendar.meetings({}, {}))
    for rounds in 2, 1:
        meet(game, *REDS, *BLUES)
        for _ in range(rounds):
            play_round(game)
        assert game.get("referee", "pace/")["measured_bouts"] == rounds
        close(game)
