"""The frame around the table games, with Paperweight as the game."""

from random import Random

import msgspec
import pytest

from campaign.services import deadlines
from campaign.tabletop import frame
from tests.campaigns import FOXES, OWLS, Campaign, position
from tests.tabletop.tables import Table

GAME = frame.game("paperweight")
DONE = {"type": "done"}
FACE_TO_FACE = position(
    {"ontario": "blue"}, red=[("alaska", 2), ("peru", 1)], blue=[("alberta", 2), ("egypt", 1)]
)


def play_until(game, reached):
    chance, view = Random(0), game.view()
    while not reached(view):
        seat = view["table"]["asked"][0]
        board = msgspec.convert(view["table"]["hands"][seat], GAME.view, str_keys=True)
        action = msgspec.to_builtins(GAME.play_well(board, seat, chance))
        view = game.do("referee", "play", team=seat, action=action)
    return view


def over(view):
    return view["table"]["outcome"]


def throwing(view):
    return view["table"]["board"]["phase"] == "throw"


def bout(api, **rules):
    campaign = Campaign(api, rules=rules, position=FACE_TO_FACE)
    campaign.do("red", "move", unit=1, path=["alberta"])
    if not campaign.do("red", "end_turn")["bout"]:
        campaign.do("blue", "stand")
    return campaign


def stand_still(campaign):
    """Play a bout to its turn limit, with nobody moving."""
    play_until(campaign, lambda view: view["table"]["board"]["turn"])
    for seat in ["red", "blue"] * 8:
        view = campaign.do(seat, "play", action=DONE)
    return view


@pytest.mark.parametrize("game", frame.NAMES)
def test_the_computer_plays_every_side_at_once_and_the_game_can_be_replayed(api, game):
    table = Table(api, game, computer="all")
    view = table.view("spectator")
    assert view["status"] == "finished"
    assert view["winners"] == view["table"]["outcome"]["winners"]
    moments = table.get("spectator", "table-replay/")
    assert len(moments) == view["version"] + 1
    assert moments[-1]["table"]["outcome"] == view["table"]["outcome"]


@pytest.mark.parametrize(
    ("plan", "why"),
    [
        ({"game": "chess"}, "not a choice"),
        ({"options": {"turns": 11}}, "at most 10"),
        ({"options": {"scenario": "moon"}}, "no scenario"),
        ({"options": {"dragons": 1}}, "no field"),
        (
            {"game": "tigers", "options": {"officers": [{"name": " "}]}},
            "The name of officer 1 cannot",
        ),
        ({"computer": {"green": "strong"}}, "no green seat"),
    ],
)
def test_a_table_that_cannot_be_is_refused_and_not_kept(api, plan, why):
    response = api.request("POST", "tables/", json={"game": "paperweight", **plan})
    assert (response.status_code, why in response.json()["detail"]) == (400, True)
    assert api.request("GET", "tables/").json()["count"] == 0


def test_only_the_host_opens_a_table_and_each_seat_plays_only_itself(api):
    table = Table(api)
    opened = api.request("POST", "tables/", table.keys["red"], json={"game": "paperweight"})
    assert opened.status_code == 403
    for seat in "blue", "spectator", "red-players":
        assert table.send(seat, "play", team="red", action=DONE).status_code == 403
    assert table.do("referee", "play", team="red", action=DONE)["table"]["asked"] == ["blue"]
    assert table.send("red", "play", action=DONE).status_code == 409


@pytest.mark.parametrize(
    ("command", "status"),
    [
        ({"type": "play", "action": {"type": "fly"}}, 400),
        ({"type": "play", "action": {"type": "move", "figure": 1, "to": [1e9, 0]}}, 400),
        ({"type": "play", "action": {"type": "move", "figure": 1, "to": [9, 1]}}, 409),
        ({"type": "play", "action": DONE, "team": "green"}, 409),
        ({"type": "play", "action": DONE, "bout": 1}, 409),
        ({"type": "end_turn"}, 409),
        ({"type": "start"}, 409),
        ({"type": "result", "bout": 1, "attacker_left": 0, "defender_left": 0}, 409),
    ],
)
def test_a_refusal_changes_nothing(api, command, status):
    table = Table(api)
    before = table.view()
    team = {"team": "red"} if command["type"] in ("play", "end_turn") else {}
    assert table.send("organiser", **{**team, **command}).status_code == status
    assert table.view() == before


def test_a_repeat_does_nothing(api):
    table = Table(api)
    table.play("blue", "done")
    for _ in range(3):
        view = table.do("red", "play", action=DONE, headers={"Idempotency-Key": "once"})
    assert (view["version"], view["table"]["asked"]) == (2, ["red"])


def test_a_hidden_throw_changes_no_outsiders_view_or_log(api):
    table = Table(api)
    version = play_until(table, throwing)["version"]
    heard = {seat: set() for seat in ("blue", "blue-players", "spectator", "red")}
    for hand in "rock", "paper", "scissors":
        table.play("red", "throw", hand=hand)
        for seat, versions in heard.items():
            view = table.view(seat)
            news = [
                entry["lines"] for entry in table.get(seat, f"log/?after={view['version'] - 1}")
            ]
            versions.add(str([{**view, "version": 0, "feed": 0}, news]))
            assert not any(line["version"] == view["version"] for line in view["feed"])
        assert table.request("blue", "GET", "table-replay/").status_code == 409
        table.do("referee", "rewind", to=version)
    assert [len(versions) for versions in heard.values()] == [1, 1, 1, 3]


def test_a_finished_game_is_rewound_and_its_replay_drops_what_was_undone(api):
    table = Table(api)
    midway = play_until(table, throwing)
    table.play("red", "concede")
    view = table.do("referee", "rewind", to=midway["version"])
    assert (view["status"], view["winners"], view["table"]) == ("playing", [], midway["table"])
    assert table.play("blue", "concede")["winners"] == ["red"]
    moments = table.get("blue", "table-replay/")
    assert len(moments) == midway["version"] + 2
    assert moments[-1]["lines"] == ["Victory for Red. The loser gave up."]


def test_the_computer_waits_its_turn_and_the_officials_never_see_its_hand(api):
    table = Table(api, computer={"blue": "strong"})
    assert [*table.view()["table"]["hands"]] == ["red"]
    while deadlines.settle(table.id, early=True):
        pass
    assert table.view()["table"]["asked"] == ["red"]


def test_a_bouts_survivors_come_back_for_the_referee_to_confirm(api):
    campaign = bout(api, game="paperweight")
    view = play_until(campaign, over)
    outcome, id = over(view), view["bout"]["id"]
    assert view["waiting"] == [{"on": "referee", "for": "result"}]
    view = campaign.result(outcome["attacker_left"], outcome["defender_left"], outcome["ending"])
    left = {unit["team"]: unit["strength"] for unit in view["units"] if unit["number"] == 1}
    assert [left.get("red", 0), left.get("blue", 0)] == [
        outcome["attacker_left"],
        outcome["defender_left"],
    ]
    assert view["table"] is None
    assert campaign.send("red", "play", action=DONE, bout=id).status_code == 409
    assert campaign.get("spectator", f"table-replay/?bout={id}")[-1]["table"]["outcome"] == outcome


def test_the_referee_picks_a_game_and_may_change_their_mind(api):
    campaign = bout(api)
    assert campaign.view()["table"] is None
    assert campaign.in_bout("pick_game", game="naval")["table"]["game"] == "naval"
    assert campaign.in_bout("pick_game", game="field")["table"] is None
    id = campaign.in_bout("pick_game", game="paperweight")["bout"]["id"]
    assert over(stand_still(campaign))["ending"] == "time"
    moments = campaign.get("red", f"table-replay/?bout={id}")
    assert {moment["table"]["game"] for moment in moments} == {"paperweight"}


@pytest.mark.parametrize(("enemy", "game"), [("kamchatka", "paperweight"), ("alberta", "field")])
def test_only_bouts_across_a_sea_route_take_the_sea_game(api, enemy, game):
    units = position(red=[("alaska", 2)], blue=[(enemy, 2)])
    view = Campaign(api, rules={"sea_game": "paperweight"}, position=units).attack("red", 1, enemy)
    assert (view["bout"]["game"], bool(view["table"])) == (game, game != "field")


def test_in_the_simple_version_a_game_that_leaves_both_standing_is_played_again(api):
    campaign = bout(api, game="paperweight", simple=True)
    table = stand_still(campaign)["table"]
    assert (table["outcome"], table["board"]["phase"]) == (None, "deploy")
    assert campaign.request("red", "GET", "table-replay/?bout=1").status_code == 409


def test_a_bout_too_large_for_the_table_goes_to_the_field(api):
    teams = [{**team, "players": [f"P{n}" for n in range(31)]} for team in (FOXES, OWLS)]
    units = position(red=[("alaska", 31)], blue=[("alberta", 2)])
    campaign = Campaign(api, teams=teams, rules={"game": "paperweight"}, position=units)
    view = campaign.attack("red", 1, "alberta")
    assert (view["bout"]["game"], view["table"]) == ("field", None)
    assert campaign.send("referee", "pick_game", bout=1, game="paperweight").status_code == 409


def test_a_bout_against_a_computer_with_no_players_needs_no_referee(api):
    teams = [FOXES, {**OWLS, "players": [], "computer": "easy"}]
    units = position(red=[("alaska", 1), ("peru", 1)], blue=[("alberta", 1), ("egypt", 1)])
    rules = {"game": "paperweight"}
    campaign = Campaign(api, teams=teams, rules=rules, position=units)
    campaign.do("red", "move", unit=1, path=["alberta"])
    campaign.do("red", "end_turn")
    campaign.do("referee", "hand_over", team="red", computer="easy")
    while not any(line["kind"] in ("result", "draw") for line in campaign.view()["feed"]):
        assert deadlines.settle(campaign.id, early=True)
    assert campaign.get("red", "table-replay/?bout=1")[-1]["table"]["outcome"]
