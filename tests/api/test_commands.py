"""The guards around every command."""

import pytest
from django.db import InternalError, OperationalError

from campaign.services.manage import erasure
from campaign.services.store import storage
from tests.campaigns import Campaign, position

MOVE = {"unit": 1, "path": ["alberta"]}
ONCE = {"Idempotency-Key": "tap-1"}


@pytest.fixture
def campaign(api):
    return Campaign(api)


def test_an_accepted_command_raises_the_version_by_one_and_answers_the_senders_view(campaign):
    assert campaign.do("red", "move", **MOVE) == campaign.view("red")
    assert campaign.do("red", "take_back")["version"] == 3
    assert campaign.do("referee", "pause")["version"] == 4


def test_the_officials_may_give_a_teams_orders(campaign):
    assert campaign.do("referee", "move", team="red", **MOVE)["owners"]["alberta"] == "red"
    assert campaign.do("organiser", "end_turn", team="red")["turn"] == "blue"


def test_a_repeat_does_nothing_even_once_the_game_has_moved_on(campaign):
    assert campaign.do("red", "end_turn", headers=ONCE, expect=1)["version"] == 2
    campaign.do("blue", "end_turn", headers=ONCE)
    view = campaign.do("red", "end_turn", headers=ONCE, expect=1)
    assert (view["version"], view["turn"]) == (3, "red")


def test_a_key_cannot_be_reused_for_another_command(campaign):
    campaign.do("red", "move", headers=ONCE, **MOVE)
    assert campaign.send("red", "end_turn", headers=ONCE).status_code == 422


def test_a_command_that_lists_units_by_number_can_be_repeated(api):
    land = dict.fromkeys(["peru", "brazil", "argentina", "venezuela"], "red")
    start = position(land, red=[("peru", 1), ("peru", 1)], blue=[("japan", 4)])
    campaign = Campaign(api, position=start)
    first = campaign.do("red", "reinforce", headers=ONCE, units={"1": 1, "2": 1})
    assert campaign.do("red", "reinforce", headers=ONCE, units={"2": 1, "1": 1}) == first


def test_a_refusal_does_not_use_up_its_key(campaign):
    assert campaign.send("blue", "end_turn", headers=ONCE).status_code == 409
    campaign.do("red", "end_turn")
    assert campaign.do("blue", "end_turn", headers=ONCE)["round"] == 2


@pytest.mark.parametrize(
    ("seat", "body", "status", "words"),
    [
        ("red", {"type": "end_turn", "expect": 0}, 409, "moved on"),
        ("blue", {"type": "end_turn"}, 409, "Waiting for Foxes to give orders"),
        ("red", {"type": "move", "unit": 1, "path": ["alberta", "peru"]}, 409, "does not border"),
        ("red", {"type": "move", "unit": 9, "path": ["alberta"]}, 409, "no unit 9"),
        ("referee", {"type": "end_turn", "team": "sky"}, 409, "no sky team"),
        ("referee", {"type": "rewind", "to": 99}, 409, "not reached version 99"),
        ("referee", {"type": "rewind", "to": 1, "step": 9}, 409, "Version 1 has no step 9"),
        ("organiser", {"type": "start"}, 409, "cannot be done now"),
        ("blue", {"type": "end_turn", "team": "red"}, 403, "only for your own team"),
        ("red", {"type": "rewind", "to": 0}, 403, "Only the referee"),
        (
            "red",
            {"type": "adjust_unit", "team": "red", "unit": 1, "reason": "x"},
            403,
            "Only the referee",
        ),
        ("referee", {"type": "end"}, 403, "Only the organiser"),
        ("red-players", {"type": "end_turn"}, 403, "can watch"),
        ("referee", {"type": "end_turn"}, 400, "Say which team"),
        ("red", {"type": "fly"}, 400, "no command “fly”"),
        ("red", {"unit": 1}, 400, "“type” is missing"),
        ("red", [], 400, "must be an object"),
        ("red", {"type": "defend", "unit": True}, 400, "must be a whole number"),
        ("red", {"type": "defend", "unit": 10**30}, 400, "“unit”"),
        ("red", {"type": "defend", "unit": 1, "hard": 1}, 400, "no field “hard”"),
        ("red", {"type": "move", "unit": 1, "path": []}, 400, "at least 1"),
        ("red", {"type": "reinforce", "units": {"one": 1}}, 400, "key of “units”"),
        ("red", {"type": "reinforce", "units": {"1": -1}}, 400, "at least 0"),
    ],
)
def test_a_refusal_says_why_and_changes_nothing(campaign, seat, body, status, words):
    before = campaign.view(), campaign.get("referee", "log/")
    response = campaign.request(seat, "POST", "commands/", json=body)
    assert (response.status_code, response["Content-Type"]) == (status, "application/problem+json")
    assert words in response.json()["detail"]
    assert (campaign.view(), campaign.get("referee", "log/")) == before


@pytest.mark.parametrize(
    ("content", "status"),
    [
        pytest.param(b"", 400, id="empty"),
        pytest.param(b'{"type": ', 400, id="cut off"),
        pytest.param(b'{"type": "\xff"}', 400, id="not UTF-8"),
        pytest.param(b'{"type": "\\ud800"}', 400, id="half a character"),
        pytest.param(b"[" * 30 + b"]" * 30, 400, id="deep"),
        pytest.param(b"[" * 500_000, 400, id="very deep"),
        pytest.param(b'{"type": "end_turn"}' + b" " * (1 << 20), 413, id="large"),
    ],
)
def test_a_body_that_cannot_be_read_is_refused(campaign, content, status):
    response = campaign.request("red", "POST", "commands/", content=content)
    assert (response.status_code, response["Content-Type"]) == (status, "application/problem+json")


def test_expect_outlasts_what_changes_neither_the_board_nor_the_question(campaign):
    campaign.do("referee", "pause")
    campaign.do("referee", "add_players", players=[{"name": "Zed"}])
    campaign.do("referee", "resume")
    campaign.do("red", "move", expect=1, **MOVE)
    assert campaign.send("red", "end_turn", expect=1).status_code == 409
    assert campaign.send("red", "end_turn", expect=99).status_code == 409


def test_expect_tells_one_turn_from_the_next_on_the_same_board(campaign):
    campaign.do("red", "end_turn")
    campaign.do("blue", "end_turn")
    assert campaign.send("red", "end_turn", expect=1).status_code == 409


def test_expect_betrays_no_change_in_a_rivals_secret(campaign):
    campaign.do("referee", "adjust_unit", team="blue", unit=1, strength=2, reason="A slip")
    assert campaign.send("red", "end_turn", expect=1).status_code == 200


@pytest.mark.parametrize("command", [{"type": "pause"}, {"type": "rewind", "to": 1}], ids=str)
@pytest.mark.parametrize("end", [("POST", "seats/referee/reissue/"), ("DELETE", "")], ids=str)
def test_a_key_that_has_given_commands_stops_working_at_once(api, command, end):
    game, repeat = Campaign(api), {"Idempotency-Key": "k"}
    game.do("referee", **command, headers=repeat)
    assert game.request("organiser", *end).status_code < 300
    assert game.send("referee", **command, headers=repeat).status_code == 401


def test_an_idempotency_key_outlasts_a_new_plan_and_an_erasure(api):
    game = Campaign(api, start=False)

    def add():
        once = {"Idempotency-Key": "k"}
        return len(
            game.do("referee", "add_players", players=[{"name": "Zed"}], headers=once)["players"]
        )

    assert add() == 9
    plan = game.get("organiser", "plan/")["plan"] | {"name": "Sunday"}
    assert game.request("organiser", "PUT", "plan/", json={"plan": plan}).status_code == 200
    assert add() == 9
    erasure.erase_names(game.id)
    assert add() == 9
    assert game.send("referee", "deal_teams", headers={"Idempotency-Key": "k"}).status_code == 422


@pytest.mark.parametrize("type", ["end_turn", "move", "no_such_command", "pause"])
def test_a_revoked_key_is_told_so_whatever_it_sends(api, type):
    game = Campaign(api)
    game.do("red", "defend", unit=1)
    game.request("referee", "POST", "seats/red/reissue/")
    assert game.send("red", type).status_code == 401


@pytest.mark.parametrize(
    ("error", "cause"),
    [
        (OperationalError("attempt to write a readonly database"), "it is read-only"),
        (InternalError("cannot execute UPDATE in a read-only transaction"), "it is read-only"),
        (OperationalError("database or disk is full"), "its disk is full"),
    ],
)
def test_a_database_that_cannot_be_written_says_why(api, monkeypatch, error, cause):
    def refuse(_):
        raise error

    game = Campaign(api)
    monkeypatch.setattr(storage, "add_entries", refuse)
    refused = game.send("red", "end_turn")
    assert (refused.status_code, f"({cause})" in refused.json()["detail"]) == (503, True)
