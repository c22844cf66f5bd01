"""What the table games share on the screen: how they end, and their geometry."""

from random import Random

import msgspec
import pytest
from django.conf import settings
from playwright.sync_api import expect

from campaign.tabletop import frame
from tests.browser.devices import button, look, tap
from tests.browser.measure import PHONES, measure
from tests.browser.tabletop import LONG_NAMES
from tests.tabletop.tables import Table
from tests.tabletop.test_geometry import VECTORS

CALL_GEOMETRY = """async vectors => {
    const main = document.querySelector('script[type=module][src*="main.js"]').src;
    const geometry = await import(new URL("../../tabletop/geometry.js", main));
    const {ahead, bearing, shorterTurn: turn} = geometry;
    return Object.entries(vectors).flatMap(([name, cases]) =>
        cases.map(([given, expected]) => [{ahead, bearing, turn}[name](...given), expected]));
}"""


def play_until(table, reached):
    chance, view = Random(0), table.view()["table"]
    rules = frame.game(view["game"])
    while not reached(view):
        seat = view["asked"][0]
        board = msgspec.convert(view["hands"][seat], rules.view, str_keys=True)
        action = msgspec.to_builtins(rules.play_well(board, seat, chance))
        view = table.do("referee", "play", team=seat, action=action)["table"]
    return view


def overlap(one, other):
    a, b = one.bounding_box(), other.bounding_box()
    sides = ("x", "width"), ("y", "height")
    return all(a[at] + a[size] > b[at] + 1 and b[at] + b[size] > a[at] + 1 for at, size in sides)


def choose(page, offered, confirmation):
    tap(button(page, "Table", exact=True))
    tap(button(page, offered))
    tap(button(page, confirmation))


def test_a_guest_gives_up_and_plays_again_and_the_host_ends_and_deletes(server, open_on):
    table = Table(server, names=LONG_NAMES)
    guest, host = open_on("phone", table.link("blue")), open_on("phone", table.link("organiser"))
    tap(button(guest, "Table", exact=True))
    expect(button(guest, "End the game now")).to_have_count(0)
    tap(button(guest, "Give up"))
    look(guest, "table-give-up")
    tap(button(guest, "Yes, give up and lose"))
    expect(guest.locator(".tabletop-ending")).to_contain_text("The loser gave up.")
    expect(guest.get_by_role("link", name="New game")).to_have_count(0)
    measure(guest, "table-ending", PHONES)
    tap(button(guest, "Play again"))
    expect(button(guest, "Ready")).to_be_visible()

    tap(button(host, "Table", exact=True))
    measure(host, "table-menu", PHONES[:1])
    tap(button(host, "Close"))
    choose(host, "End the game now", "Yes, end it")
    expect(guest.locator(".tabletop-ending")).to_contain_text("The game was ended early.")
    expect(host.get_by_role("link", name="New game")).to_be_visible()
    choose(host, "Delete the table", "Yes, delete it")
    expect(host.get_by_role("heading", name="Table games")).to_be_visible()
    assert table.request("blue", "GET").status_code in (401, 404)

    for found, expected in guest.evaluate(CALL_GEOMETRY, VECTORS):
        assert found == pytest.approx(expected, abs=1e-6)


def test_passing_the_device_hides_neither_a_throw_nor_a_shot(server, open_on):
    table = Table(server, names=LONG_NAMES)
    play_until(table, lambda view: view["board"]["phase"] == "throw")
    phone = open_on("phone", table.link("referee"))
    for _ in LONG_NAMES:
        tap(button(phone, "I have it"))
        tap(button(phone, "rock", exact=True))
    table.play("blue", "throw", hand="rock")  # After the tie, the device must go back to red.
    expect(phone.locator(".tabletop-curtain")).to_be_visible()
    expect(phone.locator(".pw-reveal")).to_contain_text("A tie")
    look(phone, "table-pass-throw")
    assert not overlap(phone.locator(".tabletop-curtain"), phone.locator(".tabletop-board"))

    table = Table(server, "naval", names=LONG_NAMES)
    play_until(table, lambda view: view["board"]["turn"] and view["asked"] == ["blue"])
    phone.goto(table.link("referee"))
    expect(phone.locator(".naval-sheet .naval-flag")).to_have_count(2)
    look(phone, "table-pass-shot")
    measure(phone, "table-pass", [*PHONES, (1024, 768)])
    assert not overlap(phone.locator(".tabletop-curtain"), phone.locator(".naval-news"))


def test_paper_tigers_keeps_its_dispatches_and_tells_its_last_steps_first(server, open_on):
    table = Table(server, "tigers", options={"turns": 1})
    board = table.play("red", "ready")["table"]["board"]
    phone = open_on("phone", table.link("red"))
    kept = min(board["hand"], 6 - board["reserve"])
    expect(button(phone, "Turn over")).to_contain_text(f"with {kept} to the reserve" * bool(kept))
    expect(phone.locator(".tg-for-show").first).to_be_visible()
    for width, height in PHONES:
        phone.set_viewport_size({"width": width, "height": height})
        look(phone, f"tigers-zoom-{width}")
        assert not overlap(phone.locator(".surface-zoom"), phone.locator(".surface-sheet"))
    phone.set_viewport_size({"width": 390, "height": 844})

    tap(button(phone, "Dispatches"))  # While it is open, the steps wait.
    play_until(table, lambda view: view["outcome"])
    expect(phone.get_by_role("dialog")).to_contain_text("The battle is")
    expect(phone.locator(".tabletop-ending")).to_have_count(0)
    phone.reload()
    expect(phone.locator(".tabletop-ending")).to_be_visible()
    look(phone, "tigers-ending")
    tap(button(phone, "Dispatches"))
    expect(phone.get_by_role("dialog")).to_contain_text("Turn 1. You throw")


def test_a_fixture_is_forfeited_and_redone(server, open_on):
    players = [{"name": name} for name in LONG_NAMES.values()]
    league = server.request("POST", "leagues/", json={"players": players}).json()
    phone = open_on("phone", f"{server.origin}/leagues/{league['id']}/#{settings.HOST_KEY}")
    tap(button(phone, "Forfeit or redo game 1"))
    look(phone, "league-forfeit")
    tap(button(phone, f"{LONG_NAMES['red']} forfeits"))
    expect(phone.get_by_text("1 of 2 games played")).to_be_visible()
    measure(phone, "league-forfeited", PHONES)
    tap(button(phone, "Forfeit or redo game 1"))
    tap(button(phone, "Redo this game"))
    expect(phone.get_by_text("0 of 2 games played")).to_be_visible()


def test_a_name_of_spaces_is_stopped_at_its_field(server, open_on):
    phone = open_on("phone", f"{server.origin}/tables/?game=tigers#{settings.HOST_KEY}")
    tap(button(phone, "Choose the company commander"))
    name = phone.get_by_placeholder("Name", exact=True)
    name.fill("  ")
    tap(button(phone, "Open the table"))
    expect(name).to_be_focused()
    name.fill("Capt Mainwaring")
    tap(button(phone, "Open the table"))
    tap(button(phone, "Table", exact=True))
    tap(phone.get_by_role("link", name="Seats, ending and deleting"))
    expect(phone.get_by_role("heading", name="Take your seat")).to_be_visible()
