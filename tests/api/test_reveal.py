"""Nothing but the officials' keys sees through the fog until it is lifted."""

import re

from campaign.reading.access import seat_cookie
from tests.campaigns import Campaign, browser, position
from tests.server import eventually

LOOKING_BACK = ("replay/", "report/", "report.html", "report/standings.csv")


def ended(api, secret):
    start = position(red=[("alaska", 4), ("siam", secret)], blue=[("alberta", 4)])
    game = Campaign(api, position=start, rules={"ghosts": 1})
    game.attack("red", 1, "alberta")
    assert game.result(2, 0)["status"] == "finished"
    return game


def statuses(game, seat):
    client = browser()
    client.cookies[seat_cookie(game.id, seat)] = game.keys[seat]
    page = client.get(f"/c/{game.id}/{seat}/report/").status_code
    return {page, *(game.request(seat, "GET", path).status_code for path in LOOKING_BACK)}


def told(game, seat):
    view = game.view(seat)
    return [view[part] for part in ("units", "teams", "feed")], game.get(seat, "log/")


def test_the_end_tells_outsiders_nothing_until_the_reveal(api):
    ghostly, strong = ended(api, 0), ended(api, 3)
    for seat in ("blue", "blue-players", "spectator"):
        assert told(ghostly, seat) == told(strong, seat)
        assert statuses(ghostly, seat) == {403}
    assert statuses(ghostly, "referee") == {200}
    assert "Keep it from the players" in ghostly.request("referee", "GET", "report.html").text

    for game in (ghostly, strong):
        game.do("referee", "reveal")
    assert told(ghostly, "spectator") != told(strong, "spectator")
    assert statuses(ghostly, "spectator") == {200}


def test_a_table_on_its_own_waits_for_nobody(server):
    table = server.request("POST", "tables/", json={"game": "naval", "computer": "all"}).json()
    path = f"tables/{table['id']}/"
    eventually(lambda: server.request("GET", path).json()["status"] == "finished")
    assert server.request("GET", path).json()["revealed"]


def test_a_campaigns_id_alone_does_not_lead_to_its_map(api):
    game = Campaign(api)
    digest = re.search("charts/(.*)/", game.view()["chart"])[1]
    for page in ("red/", "spectator/replay/", "organiser/referee/"):
        assert digest not in browser().get(f"/c/{game.id}/{page}").text
