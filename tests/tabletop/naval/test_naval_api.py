"""The naval game behind the frame's keys."""

import pytest


@pytest.fixture
def table(api):
    plan = {"game": "naval", "options": {"fleets": [{"DD": 2}, {"DD": 1}]}}
    made = api.request("POST", "tables/", json=plan).json()
    keys = {**made["keys"], **made["keys"]["teams"]}

    def call(seat, path="commands/", **body):
        method = "POST" if body else "GET"
        return api.request(method, f"tables/{made['id']}/{path}", keys[seat], json=body)

    return call


def place(table, seat, **spots):
    berths = [{"ship": int(id[-1]), "at": at, "heading": 180} for id, at in spots.items()]
    assert table(seat, type="play", action={"type": "place", "berths": berths}).status_code == 200


def test_a_hidden_fleet_reaches_neither_the_other_side_nor_the_projector(table):
    place(table, "red", ship0=(2.3456, 9), ship1=(6, 9))
    assert b"2.3456" in table("red", "").content
    for outsider in "blue", "spectator":
        for path in "", "log/", "table-replay/":
            assert b"2.3456" not in table(outsider, path).content


def test_only_the_referee_lets_a_ship_come_back(table):
    place(table, "red", ship0=(2, 10.5), ship1=(6, 9))
    place(table, "blue", ship2=(4, 2))
    shots = [
        (seat, {"type": "fire", "ship": ship, "dots": [(0, 0)] * 2})
        for ship, seat in enumerate(["red", "red", "blue"])
    ]
    flight = {"type": "sail", "courses": [{"ship": 0, "turn": 0, "run": 1}]}
    for seat, action in (
        *shots,
        ("red", {"type": "lay"}),
        ("blue", {"type": "lay"}),
        ("red", flight),
    ):
        assert table(seat, type="play", action=action).status_code == 200
    assert table("red", type="umpire", ruling={"ship": 0}).status_code == 403
    assert table("referee", type="umpire", ruling={"boat": 0}).status_code == 400
    assert table("referee", type="umpire", ruling={"ship": 1}).status_code == 409
    board = table("referee", type="umpire", ruling={"ship": 0}).json()["table"]["board"]
    assert board["ships"][0]["fate"] == "returning"


def test_the_computer_plays_a_whole_game_at_once(api):
    made = api.request("POST", "tables/", json={"game": "naval", "computer": "all"}).json()
    view = api.request("GET", f"tables/{made['id']}/").json()
    assert view["status"] == "finished"
    assert view["winners"]
