"""Paper Ships and its league, by touch on phones."""

import math
import re
from random import Random

import msgspec
import pytest
from django.conf import settings
from playwright.sync_api import expect

from campaign.tabletop.naval.game import GAME
from tests.browser.devices import button, look, tap
from tests.browser.measure import PHONES, measure
from tests.browser.naval import (
    OWN_SHIP,
    board_of,
    confirm,
    less,
    play_out,
    shut_eyes,
    touch,
)
from tests.browser.tabletop import LONG_NAMED_TEAMS, LONG_NAMES, drag, grip, measure_onlookers
from tests.campaigns import Campaign, position
from tests.server import eventually
from tests.tabletop.tables import Table

NAMES = {"red": "Foxes", "blue": "Owls"}
SKIRMISH = [{"CA": 1, "DD": 1}, {"CA": 1}]


class Shown(Campaign):
    """The table that a page has opened."""

    def __init__(self, server, page):
        self.api, self.id = server, page.url.split("/")[4]
        seats = server.request("GET", f"campaigns/{self.id}/seats/").json()
        self.keys = {seat["name"]: seat["key"] for seat in seats}


def looking_once(name):
    seen = set()

    def watch(page, moment):
        if moment not in seen:
            seen.add(moment)
            look(page, f"{name}-{moment}")
            measure(page, f"{name}-{moment}", PHONES[:2])

    return watch


def at_sea(server, red, blue, **options):
    """Ships by their places, all heading east."""
    table, ids = Table(server, game="naval", names=NAMES, options=options), iter(range(48))
    for seat, spots in ("red", red), ("blue", blue):
        berths = [{"ship": next(ids), "at": at, "heading": 90} for at in spots]
        table.play(seat, "place", berths=berths)
    return table


def hold_fire(table):
    while (
        board := board_of(table, seat := table.view()["table"]["asked"][0])
    ).stage.task == "fire":
        ready = board.orders.ready[0]
        table.play(seat, "fire", ship=ready.ship, dots=[(0, 0)] * ready.dots)


def test_two_phones_play_to_the_end_and_replay_it(server, open_on):
    table = Table(server, game="naval", names=LONG_NAMES, options={"fleets": SKIRMISH})
    phones = {seat: open_on("phone", table.link(seat)) for seat in NAMES}

    winners = play_out(table, phones.get, looking_once("naval"))["winners"]

    verdict = f"Victory for {LONG_NAMES[winners[0]]}" if len(winners) == 1 else "A draw"
    for phone in phones.values():
        expect(phone.locator(".tabletop-ending")).to_contain_text(verdict)
    ships = board_of(table, "red").ships
    expect(phone.locator(".naval-wreck")).to_have_count(sum(s.fate == "sunk" for s in ships))
    expect(phone.locator(".naval-boxes")).to_have_text([ship.damage for ship in ships])
    look(phone, "naval-over")
    measure(phone, "naval-over", PHONES[:2])
    tap(button(phone, "Replay"))
    expect(phone.locator("[data-hull]")).to_have_count(3)


def test_a_bouts_survivors_appear_on_the_map(server, open_on):
    campaign = Campaign(
        server,
        teams=LONG_NAMED_TEAMS,
        rules={"game": "naval"},
        position=position(red=[("alaska", 3), ("peru", 1)], blue=[("alberta", 1), ("egypt", 1)]),
    )
    phones = {team: open_on("phone", campaign.link(team)) for team in NAMES}
    projector = open_on("projector", campaign.link("spectator"))
    tablet = open_on("tablet", campaign.link("referee"))
    campaign.attack("red", 1, "alberta")
    unmeasured = {"place", "blind"}

    def watch(page, moment):
        if moment == "place":
            expect(projector.get_by_text("Placed in secret")).to_have_count(2)
            expect(projector.locator("[data-hull]")).to_have_count(0)
        if moment in unmeasured:
            unmeasured.remove(moment)
            measure(page, f"naval-bout-{moment}", PHONES[:2])
            measure_onlookers(f"naval-bout-{moment}", projector, tablet, ".naval-score")

    outcome = play_out(campaign, phones.get, watch)

    expect(projector.locator(".naval-wreck").first).to_be_visible()
    eventually(lambda: projector.locator(".naval-sheet").bounding_box()["height"] > 600)
    look(projector, "naval-bout-projector")
    look(tablet, "naval-bout-tablet")
    measure_onlookers("naval-bout-over", projector, tablet, ".tabletop-ending")
    expect(phones["red"].locator(".tabletop-ending")).to_be_visible()
    measure(phones["red"], "naval-bout-over", PHONES[:2])
    tap(button(tablet, re.compile("^Confirm")).first)
    eventually(lambda: not campaign.view()["table"])
    for team, left in ("red", outcome["attacker_left"]), ("blue", outcome["defender_left"]):
        expect(phones[team].locator(".map")).to_be_visible()
        tokens = phones[team].locator(f'[data-unit="{team}-1"] .token-strength')
        expect(tokens).to_have_text([str(left)] if left else [])


def test_ships_are_placed_by_finger_within_their_own_waters(server, open_on):
    table = Table(server, game="naval", names=NAMES)
    phone = open_on("phone", table.link("red"))
    tap(button(phone, "Flying wedge"))
    drag(phone, 0, (1, 2))
    drag(phone, "knob", (3, 7.5))
    drag(phone, 1, (1, 7.5))
    expect(phone.get_by_text("BB1 and CA1 touch")).to_be_visible()
    expect(button(phone, "Put to sea")).to_be_disabled()
    tap(button(phone, "Take back"))
    phone.reload()
    confirm(phone)
    eventually(lambda: table.view()["table"]["asked"] == ["blue"])
    ship = board_of(table, "red").ships[0]
    assert (ship.at, ship.heading) == (pytest.approx((1, 7.5), abs=0.03), 90)


def test_shut_eyes_see_one_ship_on_paper_that_has_slipped(server, open_on):
    table = at_sea(server, [(4, 9)], [(4, 3)], fleets=[{"BB": 1}, {"BB": 1}])
    phone, ship = open_on("phone", table.link("red")), board_of(table, "red").ships[0]
    tap(button(phone, "3 dots 2 shells each"))
    slip = shut_eyes(phone, ship)
    assert 0.34 < math.hypot(*slip) < 0.71
    touch(phone, (4, 3))  # A parked finger.
    phone.reload()
    expect(phone.get_by_text("2 dots to go")).to_be_visible()
    assert less(ship.at, phone.evaluate(OWN_SHIP)) == pytest.approx(slip, abs=0.001)
    expect(phone.locator(".naval-dot, .naval-page")).to_have_count(0)
    for _ in range(2):
        touch(phone, less((3.9, 3), slip))
    expect(phone.locator(".naval-sheet .naval-dot")).to_have_count(3)
    dots = board_of(table, "red").salvos[0].dots
    assert math.dist(dots[0].at, (4, 3)) > 0.3
    assert [(dot.fall, dot.shells) for dot in dots[1:]] == [("hit", 2)] * 2
    look(phone, "naval-hit")


def test_a_half_fired_broadside_stays_in_its_own_game(server, open_on):
    table = at_sea(server, [(4, 9)], [(4, 3)], fleets=[{"BB": 1}, {"BB": 1}])
    phone = open_on("phone", table.link("red"))
    shut_eyes(phone, board_of(table, "red").ships[0])
    touch(phone, (4, 3))
    expect(phone.get_by_text("5 dots to go")).to_be_visible()
    table.do("blue", "give_up")
    table.do("blue", "play_again")
    for ship, (seat, at) in enumerate({"red": (4, 9), "blue": (4, 3)}.items()):
        table.play(seat, "place", berths=[{"ship": ship, "at": at, "heading": 90}])
    expect(button(phone, "Shut your eyes")).to_be_visible()


def test_misses_do_not_hide_a_hit_and_the_log_unfolds(server, open_on):
    table = at_sea(server, [(2, 9), (4, 9), (6, 9)], [(2, 3), (4, 3), (6, 3)])
    phone = open_on("phone", table.link("red"))
    expect(button(phone, "BB1 Battleship")).to_be_visible()
    look(phone, "naval-fire")
    table.play("red", "fire", ship=0, dots=[(2, 3)] * 6)
    hold_fire(table)
    expect(phone.locator(".naval .is-miss")).to_have_count(5)
    expect(phone.get_by_text("BB1 of Foxes hits BB1 of Owls")).to_be_in_viewport(ratio=0.95)
    look(phone, "naval-log")
    tap(button(phone, "Damage"))
    expect(phone.get_by_text("BB: Battleship")).to_be_in_viewport()
    look(phone, "naval-unfolded")


def test_a_game_in_progress_is_found_again(server, open_on):
    table = Table(server, game="naval", names=NAMES, computer={"blue": "strong"})
    phone = open_on("phone", f"{server.origin}/tables/#{settings.HOST_KEY}")
    link = phone.get_by_role("region", name="Games in progress").locator(f'[href*="{table.id}"]')
    expect(link).to_be_visible()
    look(phone, "tables-in-progress")
    tap(link)
    expect(phone.get_by_text("Play on this device, or scan")).to_be_visible()
    look(phone, "tables-lobby-for-one")
    tap(phone.get_by_role("link", name="Play here"))
    expect(button(phone, "Put to sea")).to_be_visible()


def test_a_broadside_by_keyboard(server, open_on):
    table = at_sea(server, [(4, 9)], [(4, 3)], fleets=[{"DD": 1}, {"BB": 1}])
    laptop = open_on("laptop", table.link("red"))
    button(laptop, "Shut your eyes").press("Enter")
    expect(button(laptop, "Pencil")).to_be_focused()
    for key in "Enter", "ArrowRight", "Enter":
        laptop.keyboard.press(key)
    first, second = eventually(lambda: board_of(table, "red").salvos)[0].dots
    assert second.at[1] < first.at[1]


def test_a_drag_keeps_within_reach_and_says_why_and_the_referee_lets_a_ship_back(server, open_on):
    table = at_sea(server, [(2, 9), (7.5, 8)], [(4, 3)], fleets=[{"BB": 2}, {"BB": 1}])
    hold_fire(table)
    phone = open_on("phone", table.link("red"))
    expect(phone.get_by_text("BB2 will leave the paper")).to_be_visible()
    drag(phone, 0, (7, 9))
    expect(phone.get_by_text("BB1 makes 24 knots at most")).to_be_visible()
    drag(phone, 0, (0.6, 7.6))
    expect(phone.get_by_text("at most 90°")).to_be_visible()
    look(phone, "naval-too-sharp")
    tap(button(phone, "Take back"))
    grip(phone, 0).press("Enter")
    tap(button(phone, "Stop"))
    tap(button(phone, "Move and flee"))
    expect(phone.get_by_text("BB2 of Foxes has fled")).to_be_visible()
    expect(button(phone, "Let BB2 back")).to_have_count(0)
    assert board_of(table, "red").ships[0].at == (2, 9)

    tablet = open_on("tablet", table.link("referee"))
    tap(button(tablet, "Let BB2 back"))
    expect(phone.get_by_text("coming back")).to_be_visible()


def test_one_alone_fires_by_range_with_classes_of_their_own(server, open_on):
    phone = open_on("phone", f"{server.origin}/tables/?game=naval#{settings.HOST_KEY}")
    phone.get_by_label("Players").select_option("1")
    phone.get_by_label("Gunnery").select_option("range")
    tap(phone.get_by_text("Optional rules"))
    tap(phone.get_by_label("Move half a fleet"))
    for _ in range(8):
        button(phone, "Fewer: Turn limit").tap()
    tap(phone.get_by_text("Fleets and ship classes"))
    phone.get_by_role("group", name="Class BB").get_by_label("Points").fill("20")
    tap(button(phone, "Fewer: Blue’s CA"))
    look(phone, "naval-options")
    tap(button(phone, "Open the table"))
    tap(button(phone, "Damage"))
    expect(phone.get_by_role("img", name="0 of 20 points lost")).to_have_count(2)
    tap(button(phone, "Damage"))

    table = Shown(server, phone)
    assert play_out(table, lambda seat: phone, looking_once("naval-alone"))["ending"] == "time"
    assert len(board_of(table, "red").ships) == 5


def test_a_league_is_drawn_up_and_keeps_its_table(server, open_on):
    phone = open_on("phone", f"{server.origin}/tables/#{settings.HOST_KEY}")
    tap(phone.get_by_role("link", name="Leagues"))
    for number, name in enumerate(["<b>Ana</b> 🦊", "ينابيع", "W" * 80], start=1):
        phone.get_by_label(f"Player {number}").fill(name)
    tap(button(phone, "The small battle"))
    look(phone, "league-new")
    tap(button(phone, "Draw up 6 games"))
    tap(button(phone, "Play: game 1"))
    expect(phone.get_by_role("heading", name="Take your seats")).to_be_visible()

    table, chance = Shown(server, phone), Random(0)
    tap(phone.get_by_role("link", name="League", exact=True))
    expect(button(phone, "Carry on: game 1")).to_be_visible()
    while asked := table.view()["table"]["asked"]:
        seat, play = asked[0], GAME.play_well if asked[0] == "red" else GAME.play_at_random
        action = msgspec.to_builtins(play(board_of(table, seat), seat, chance))
        table.do(seat, "play", action=action)
    expect(phone.get_by_text("1 of 6 games played")).to_be_visible()
    winner = table.view()["teams"][0]["name"]
    expect(phone.locator("tbody tr").first.locator("th, td")).to_have_text(["1", winner, *"11002"])
    look(phone, "league")


def test_the_rulebook_credits_its_author(server, open_on):
    phone = open_on("phone", f"{server.origin}/rules/naval/")
    expect(phone.get_by_text("Fred C. Davis").first).to_be_visible()
    look(phone, "naval-rules")
