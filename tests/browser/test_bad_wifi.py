"""Screens behind a proxy that stalls, drops and buffers their connections."""

import pytest
from playwright.sync_api import expect

from tests.browser import leader
from tests.browser.devices import look, tap
from tests.browser.proxy import WiFi
from tests.browser.referee import Referee
from tests.campaigns import Campaign, position
from tests.server import eventually

FRONT = position(red=[("alaska", 4), ("ontario", 4)], blue=[("alberta", 4), ("quebec", 4)])


@pytest.fixture
def wifi(server):
    with WiFi(server) as proxy:
        yield proxy


def lost(page):
    return page.get_by_role("alert").filter(has_text="No connection")


def two_battles(server):
    game = Campaign(server, position=FRONT)
    game.do("red", "move", unit=2, path=["quebec"])
    game.attack("red", 1, "alberta")
    return game


@pytest.mark.parametrize("trouble", ["stalled", "down"])
def test_a_phone_says_it_has_lost_touch_keeps_its_order_and_catches_up(
    server, wifi, open_on, trouble
):
    game = Campaign(server)
    page = open_on("phone", game.link("red", wifi.origin))
    leader.pick(page, 1)
    version = game.view()["version"]
    wifi.state = trouble
    tap(page.locator('button[data-territory="alberta"]'))
    expect(lost(page)).to_contain_text("what you entered will be sent")
    look(page, f"wifi-{trouble}")
    assert game.view()["version"] == version

    wifi.state = "good"
    expect(lost(page)).to_be_hidden()
    leader.answered(page)
    assert (game.view()["version"], game.view()["owners"]["alberta"]) == (version + 1, "red")


def test_a_screen_whose_stream_is_held_back_follows_the_game_all_the_same(server, wifi, open_on):
    game = Campaign(server)
    wifi.state = "buffering"
    page = open_on("projector", game.link("spectator", wifi.origin))
    expect(page.locator(".masthead-turn")).to_contain_text("Foxes")
    game.do("red", "end_turn")
    expect(page.locator(".masthead-turn")).to_contain_text("Owls")
    expect(lost(page)).to_be_hidden()


def test_a_result_whose_answer_was_lost_is_sent_again_and_acts_once(server, wifi, open_on):
    game = two_battles(server)
    referee = Referee(open_on("tablet", game.link("referee", wifi.origin)))
    referee.score(3, 0)
    version = game.view()["version"]
    wifi.state = "deaf"
    tap(referee.confirmation)
    eventually(lambda: wifi.commands >= 2)
    wifi.state = "good"
    eventually(lambda: wifi.answered)
    expect(referee.page.get_by_role("alert")).to_have_count(0)
    assert game.view()["version"] == version + 1


def test_a_late_result_never_lands_on_the_next_bout(server, wifi, open_on):
    game = two_battles(server)
    referee = Referee(open_on("tablet", game.link("referee", wifi.origin)))
    referee.score(0, 4)
    expect(referee.preview).to_contain_text("Owls")
    wifi.state = "down"
    tap(referee.confirmation)
    game.result(3, 0)  # From the spare tablet.
    second = game.do("blue", "stand")

    wifi.state = "good"
    expect(referee.page.get_by_role("alert").filter(has_text="bout")).to_be_visible()
    expect(referee.page.locator(f".bout[data-bout='{second['bout']['id']}']")).to_be_visible()
    assert game.view()["version"] == second["version"]
