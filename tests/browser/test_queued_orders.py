"""An order that the phone accepted is applied, or the leader is told which one was not."""

import pytest
from playwright.sync_api import expect

from tests.browser import leader
from tests.browser.devices import button, look, tap
from tests.campaigns import Campaign

COMMANDS = "**/commands/*"


def phone_without_wifi(game, open_on):
    phone = open_on("phone", game.link("red"))
    leader.asked(phone, "Your turn")
    phone.context.route(COMMANDS, lambda route: route.abort())
    return phone


def queue_move(phone, unit, to):
    leader.pick(phone, unit)
    tap(phone.locator(f'button[data-territory="{to}"]'))


def path_to(game, unit, to):
    return game.view("red")["choices"]["red"]["orders"]["units"][unit - 1]["moves"][to]


def places(game):
    return [unit["territory"] for unit in game.view()["units"] if unit["team"] == "red"]


def test_a_chain_outlasts_a_pause_and_its_tab_and_acts_once_from_two_new_ones(server, open_on):
    game = Campaign(server)
    phone = phone_without_wifi(game, open_on)
    for unit, to in ((1, "alberta"), (2, "ontario"), (3, "alberta")):
        queue_move(phone, unit, to)
    for unit in 3, 2:
        leader.press(phone, "Take back")
        piece = phone.locator(f'[data-unit="red-{unit}"], [data-pile~="red-{unit}"]')
        expect(piece).to_have_attribute("data-place", "alaska")
    queue_move(phone, 2, "japan")
    expect(leader.sheet(phone)).to_contain_text("Take back · Take back · Unit 2 to Japan")
    look(phone, "queued-orders")
    game.do("referee", "pause")
    version = game.do("referee", "add_players", players=[{"name": "Late"}])["version"]

    tabs = [phone.context.new_page() for _ in range(2)]
    phone.close()
    for tab in tabs:
        tab.goto(game.link("red"))
        expect(leader.sheet(tab)).to_contain_text("Unit 2 to Japan")
    tabs[0].context.unroute(COMMANDS)
    for tab in tabs:
        leader.answered(tab)
        expect(tab.get_by_text("Not carried out")).to_have_count(0)
    assert places(game)[:3] == ["alberta", "japan", "alaska"]
    assert game.view()["version"] == version + 6


def test_a_chain_survives_a_slow_tab_writing_back_the_queue_as_it_was(server, open_on):
    game = Campaign(server)
    phone = phone_without_wifi(game, open_on)
    for unit, to in ((1, "alberta"), (2, "ontario"), (3, "japan")):
        queue_move(phone, unit, to)
    stale = [phone.evaluate("({...localStorage})")]

    def overwrite_once(route):
        if route.request.post_data_json["unit"] == 2 and stale:
            phone.evaluate("items => void Object.assign(localStorage, items)", stale.pop())
        route.continue_()

    phone.route(COMMANDS, overwrite_once)
    leader.answered(phone)
    assert places(game)[:3] == ["alberta", "ontario", "japan"]


def test_orders_that_the_board_overtook_are_named_until_dismissed(server, open_on):
    """The first order arrives but its answer is lost, and then the referee changes the board."""
    game = Campaign(server)
    phone = phone_without_wifi(game, open_on)
    queue_move(phone, 1, "alberta")
    queue_move(phone, 2, "ontario")
    leader.press(phone, "Take back")
    with phone.expect_request(COMMANDS) as first:
        pass
    headers = {"Idempotency-Key": first.value.headers["idempotency-key"]}
    game.request("red", "POST", "commands/", json=first.value.post_data_json, headers=headers)
    game.do("referee", "adjust_owner", territory="egypt", owner="blue", reason="Mistake")

    phone.context.unroute(COMMANDS)
    notice = phone.get_by_text("Not carried out: Unit 2 to Ontario · Take back.")
    expect(notice).to_be_visible()
    assert places(game)[:2] == ["alberta", "alaska"]
    phone.reload()
    expect(notice).to_be_visible()
    look(phone, "queued-refused")
    tap(button(phone, "Dismiss the refused orders"))
    expect(notice).to_have_count(0)


@pytest.mark.parametrize("together", [False, True])
def test_an_unsent_take_back_shows_at_once_and_only_once(server, open_on, together):
    game = Campaign(server, rules={"together": together})
    for unit, to in ((1, "alberta"), (2, "japan")):
        game.do("red", "move", unit=unit, path=path_to(game, unit, to))
    phone = open_on("phone", game.link("red"))
    first, second = (phone.locator(f'[data-tray="{unit}"]') for unit in (1, 2))
    expect(second).to_contain_text("in Japan")
    phone.context.route(COMMANDS, lambda route: route.abort())
    with phone.expect_request(COMMANDS) as sent:
        leader.press(phone, "Take back")
    expect(phone.locator('[data-territory="japan"]')).not_to_contain_class("is-owned")
    expect(second).to_contain_text("in Alaska")
    expect(phone.locator(".plan-arrows .plan-number")).to_have_text(["1"] if together else [])

    # It arrives and its answer is lost, so the view holds a Take back that is still queued.
    headers = {"Idempotency-Key": sent.value.headers["idempotency-key"]}
    game.request("red", "POST", "commands/", json=sent.value.post_data_json, headers=headers)
    game.do("referee", "pause")
    expect(phone.get_by_text("Every clock has stopped")).to_be_visible()
    expect(first).to_contain_text("in Alberta")

    leader.press(phone, "Take back")
    expect(first).to_contain_text("in Alaska")
    expect(phone.locator('[data-territory="alberta"]')).not_to_contain_class("is-owned")
    expect(button(phone, "Take back")).to_be_disabled()
    phone.context.unroute(COMMANDS)
    leader.answered(phone)
    assert not game.view("red")["undo"]
    expect(phone.get_by_text("Not carried out")).to_have_count(0)


def test_the_menu_opens_after_the_wifi_has_dropped(server, open_on):
    phone = open_on("phone", Campaign(server).link("red"))
    leader.asked(phone, "Your turn")
    phone.context.set_offline(True)
    tap(button(phone, "Standings, story and help"))
    expect(phone.get_by_role("dialog")).to_contain_text("Continent")


def test_after_an_unsent_end_of_turn_the_sheet_takes_no_more_orders(server, open_on):
    game = Campaign(server)
    phone = phone_without_wifi(game, open_on)
    leader.press(phone, "End turn")
    leader.press(phone, "End turn now")
    leader.asked(phone, "Sending…")
    expect(phone.locator(".post-sheet button, button[data-unit]")).to_have_count(0)
    look(phone, "queued-end")
    phone.context.unroute(COMMANDS)
    expect(leader.sheet(phone)).to_contain_text("Waiting for Owls")
