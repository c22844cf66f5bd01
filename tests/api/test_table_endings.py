"""Giving up a table on its own, ending it, and playing it again."""

import pytest

from campaign.services import deadlines
from campaign.tabletop import frame
from tests.api.test_tables import bout
from tests.campaigns import browser
from tests.tabletop.tables import Table


@pytest.mark.parametrize("game", frame.NAMES)
def test_a_seat_gives_up_and_the_table_is_played_again_with_the_same_keys(api, game):
    table = Table(api, game)
    assert table.send("red", "play_again").status_code == 409
    view = table.do("red", "give_up")
    assert (view["status"], view["winners"]) == ("finished", ["blue"])
    assert (view["table"]["reason"], view["table"]["asked"]) == ("The loser gave up.", [])
    assert table.send("blue", "give_up").status_code == 409
    assert table.get("red", "table-replay/")[-1]["lines"] == ["Red gave up."]

    view = table.do("red", "play_again")
    assert (view["status"], view["winners"], view["table"]["outcome"]) == ("playing", [], None)
    assert table.send("blue", "play_again").status_code == 409
    table.do("referee", "end_game")
    assert len(table.get("red", "table-replay/")) == 2


@pytest.mark.parametrize("game", frame.NAMES)
@pytest.mark.parametrize("actions", [0, 6])
def test_only_an_official_ends_a_game_and_it_is_judged_as_it_stands(api, game, actions):
    table = Table(api, game, computer={"red": "strong", "blue": "strong"})
    for _ in range(actions):
        deadlines.settle(table.id, early=True)
    assert table.send("red", "end_game").status_code == 403
    view = table.do("referee", "end_game")
    assert view["status"] == "finished"
    assert view["table"]["reason"].startswith("The game was ended early.")
    assert actions or view["winners"] == ["red", "blue"]
    assert not deadlines.settle(table.id, early=True)


def test_allies_give_up_together(api):
    assert Table(api, "naval", options={"players": 4}).do("sky", "give_up")["winners"] == [
        "red",
        "orange",
    ]


def test_a_bout_is_not_given_up_in_this_way(api):
    campaign = bout(api, game="paperweight")
    assert campaign.send("red", "give_up").status_code == 409
    assert campaign.send("referee", "end_game").status_code == 409


@pytest.mark.parametrize(
    ("method", "path", "status"),
    [
        ("GET", "export/", 409),
        ("POST", "rematch/", 409),
        ("GET", "report/", 404),
        ("DELETE", "names/", 409),
        ("GET", "plan/", 409),
        ("GET", "pace/", 409),
        ("GET", "chances/", 409),
    ],
)
def test_what_only_a_campaign_has_is_refused_for_a_table(api, method, path, status):
    table = Table(api)
    options = {"json": {}} if method == "POST" else {}
    assert api.request(method, f"campaigns/{table.id}/{path}", **options).status_code == status


def test_a_table_has_its_own_screen_and_none_of_a_campaigns_pages(api):
    id, client = Table(api).id, browser()
    assert b"screens/table/" in client.get(f"/c/{id}/red/").content
    pages = [f"/c/{id}/red/{page}/" for page in ("tablet", "report", "certificates")]
    assert {client.get(page).status_code for page in (*pages, f"/paper/{id}/map/")} == {404}


def test_a_table_keeps_no_records_and_takes_no_players_or_meetings(api):
    table = Table(api)
    assert api.request("PUT", f"records/{table.id}/").status_code == 409
    arrival = {"players": [{"name": "Ana", "team": "red"}]}
    for type, fields in ("add_players", arrival), ("set_meetings", {"meetings": []}):
        refusal = table.send("organiser", type, **fields)
        assert refusal.status_code == 409
        assert "this is a table game" in refusal.json()["detail"]
    assert table.do("referee", "pause")["clocks"]["paused"]
