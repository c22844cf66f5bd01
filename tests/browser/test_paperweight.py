"""Paperweight and the table games' shared screens, by touch on phones."""

import re
import time
from random import Random

import msgspec
import pytest
from django.conf import settings
from playwright.sync_api import expect

from campaign.tabletop.paperweight.game import GAME
from tests.browser.devices import button, look, tap
from tests.browser.measure import PHONES, measure
from tests.browser.paperweight import board_of, play_out, touch_figure
from tests.browser.tabletop import (
    LONG_NAMED_TEAMS,
    LONG_NAMES,
    drag,
    fingers,
    grip,
    measure_onlookers,
    middle,
    pinch_open,
)
from tests.campaigns import Campaign, position
from tests.server import eventually
from tests.tabletop.tables import Table

NAMES = {"red": "Foxes", "blue": "Owls"}


def looking_once(name):
    """Checks the first screen of each phase."""
    seen = set()

    def watch(page, board):
        if board.phase not in seen:
            seen.add(board.phase)
            expect(page.locator(".pw-panel .button, .pw-army .button").first).to_be_visible()
            look(page, f"{name}-{board.phase}")
            measure(page, f"{name}-{board.phase}", PHONES[:2])

    return watch


def begun(server, **options):
    table = Table(server, names=NAMES, options=options)
    table.play("red", "done")
    table.play("blue", "done")
    return table


def figure(table, id):
    return next(figure for figure in board_of(table, "red").figures if figure.id == id)


def test_two_phones_play_to_the_end_and_replay_it(server, open_on):
    table = Table(server, names=LONG_NAMES, options={"turns": 5})
    lobby = open_on("phone", table.link("organiser"))
    expect(lobby.get_by_alt_text(f"QR code: {LONG_NAMES['blue']}")).to_be_visible()
    phones = {"blue": open_on("phone", table.link("blue")), "red": lobby}
    expect(lobby.get_by_text("Joined")).to_be_visible()
    look(lobby, "table-lobby")
    measure(lobby, "table-lobby", PHONES[:1])
    tap(lobby.get_by_role("link", name=f"Play here: {LONG_NAMES['red']}"))

    winners = play_out(table, phones.get, looking_once("paperweight"))["winners"]

    verdict = f"Victory for {LONG_NAMES[winners[0]]}" if len(winners) == 1 else "A draw"
    for phone in phones.values():
        expect(phone.locator(".tabletop-ending")).to_contain_text(verdict)
    look(lobby, "paperweight-over")
    tap(button(lobby, "Replay"))
    expect(lobby.get_by_role("img", name=re.compile("(Avengers|Warriors), at"))).to_have_count(6)
    lobby.get_by_label("Position").press("End")
    expect(lobby.locator(".tabletop-replay")).to_contain_text(re.compile("Victory|draw"))
    look(lobby, "paperweight-replay")
    measure(lobby, "paperweight-replay", PHONES[:2])


def test_a_bouts_survivors_appear_on_the_map(server, open_on):
    campaign = Campaign(
        server,
        teams=LONG_NAMED_TEAMS,
        rules={"game": "paperweight"},
        position=position(
            {"ontario": "blue"},
            red=[("alaska", 2), ("peru", 1)],
            blue=[("alberta", 1), ("egypt", 1)],
        ),
    )
    phones = {team: open_on("phone", campaign.link(team)) for team in NAMES}
    projector = open_on("projector", campaign.link("spectator"))
    tablet = open_on("tablet", campaign.link("referee"))
    campaign.attack("red", 1, "alberta")
    unmeasured = {"deploy", "throw"}

    def watch(page, board):
        if board.phase not in unmeasured:
            return
        unmeasured.remove(board.phase)
        if board.phase == "throw":
            expect(projector.locator(".pw-reveal")).to_be_visible()
            look(projector, "paperweight-projector")
            look(tablet, "paperweight-tablet")
        expect(page.locator(".pw-panel .button, .pw-army .button").first).to_be_visible()
        measure(page, f"paperweight-bout-{board.phase}", PHONES[:2])
        measure_onlookers(f"paperweight-bout-{board.phase}", projector, tablet, ".pw-score")

    outcome = play_out(campaign, phones.get, watch)

    measure_onlookers("paperweight-bout-over", projector, tablet, ".tabletop-ending")
    look(tablet, "paperweight-confirm")
    tap(button(tablet, re.compile("^Confirm")).first)
    eventually(lambda: not campaign.view()["table"])
    for team, left in ("red", outcome["attacker_left"]), ("blue", outcome["defender_left"]):
        tokens = phones[team].locator(f'[data-unit="{team}-1"] .token-strength')
        expect(phones[team].locator(".map")).to_be_visible()
        expect(tokens).to_have_text([str(left)] if left else [])

    campaign.do("organiser", "end")
    phone = phones["red"]
    phone.goto(f"{server.origin}/c/{campaign.id}/red/report/")
    tap(phone.get_by_role("link", name="Replay this game"))
    expect(phone.locator(".pw-figure")).to_have_count(3)


def test_a_drag_shows_reach_stops_at_a_wall_and_can_be_taken_back(server, open_on):
    table = begun(server)
    phone = open_on("phone", table.link("red"))
    start = figure(table, 1).at

    def held():
        expect(phone.get_by_text("The wall stops it here.")).to_be_visible()
        expect(phone.locator(".pw-reach")).to_have_count(2)
        expect(phone.locator(".pw-arc")).to_have_count(1)
        look(phone, "paperweight-drag")

    drag(phone, 1, (9, start[1]), held)
    eventually(lambda: figure(table, 1).at != start)
    assert figure(table, 1).at[0] == pytest.approx(6.5 - 0.1 - 0.35, abs=0.01)

    phone.reload()
    tap(button(phone, "Take back"))
    eventually(lambda: figure(table, 1).at == start)

    expect(button(phone, "Take back")).to_be_disabled()
    touch_figure(phone, 2)
    phone.touchscreen.tap(200, 200)
    expect(phone.get_by_role("alert")).to_contain_text("Infantry has 2 steps of 2 (Move Medium)")


def test_a_tap_straight_after_a_flick_counts(server, open_on):
    """Chromium swallows the tap that ends a fling, even one that scrolls nothing."""
    table = begun(server)
    phone = open_on("phone", table.link("red"))
    menu = button(phone, "Goal and settings").bounding_box()
    (x, y), start = middle(phone, 3).values(), time.time()
    with fingers(phone) as touch:
        for step in range(5):
            type = "touchMove" if step else "touchStart"
            touch(type, {"x": x, "y": y + 20 * step}, timestamp=start + step / 100)
        touch("touchEnd", timestamp=start + 0.045)
    phone.touchscreen.tap(menu["x"] + 20, menu["y"] + 20)
    expect(phone.get_by_role("dialog")).to_be_visible()
    look(phone, "paperweight-menu")


def test_a_pinch_that_starts_on_a_figure_zooms_and_moves_nothing(server, open_on):
    table = begun(server)
    phone = open_on("phone", table.link("red"))
    whole = phone.locator(".pw-paper").bounding_box()["width"]
    pinch_open(phone, 2)
    eventually(lambda: phone.locator(".pw-paper").bounding_box()["width"] > 1.8 * whole)
    expect(phone.locator(".is-held")).to_have_count(0)
    assert figure(table, 2).steps == 2


def test_a_zoomed_table_is_still_dragged_true_and_the_keyboard_moves_too(server, open_on):
    table = begun(server)
    laptop = open_on("laptop", table.link("red"), has_touch=True)
    tap(button(laptop, "Zoom in"))
    drag(laptop, 2, (5, 6.5))
    eventually(lambda: figure(table, 2).steps == 1)
    assert figure(table, 2).at == pytest.approx((5, 6.5), abs=0.03)
    tap(button(laptop, "Show the whole table"))

    start = figure(table, 3).at
    for key in "ArrowRight", "ArrowRight", "ArrowRight", "Enter":
        grip(laptop, 3).press(key)
    eventually(lambda: figure(table, 3).steps == 1)
    assert figure(table, 3).at[0] > start[0]
    look(laptop, "paperweight-laptop")


def test_one_device_is_opened_from_the_page_and_keeps_each_army_secret(server, open_on):
    phone = open_on("phone", f"{server.origin}/tables/?game=paperweight#{settings.HOST_KEY}")
    expect(phone.locator(".pw-preview")).to_be_visible()
    look(phone, "tables-first")
    phone.get_by_label("Scenario").select_option("crossroads")
    tap(phone.get_by_text("Armies, terrain and turns"))
    phone.get_by_label("Build our own armies").check()
    phone.get_by_label("Place our own terrain").check()
    phone.get_by_label("blue seat").select_option("person")
    phone.get_by_label("blue’s name").fill("ينابيع 🦉 " + "W" * 70)
    phone.get_by_label("This device").check()
    look(phone, "tables")
    tap(button(phone, "Open the table"))

    tap(button(phone, "I have it"))
    tap(button(phone, "Firing slit"))
    drag(phone, "piece", (6, 3))
    look(phone, "paperweight-terrain")
    tap(button(phone, "Put it here"))
    for _ in NAMES:
        tap(button(phone, "I have it"))
        tap(button(phone, "No more"))
    expect(phone.locator(".pw-wall")).to_have_count(1)

    tap(button(phone, "Motorised"))
    tap(button(phone, "Fewer: Infantry"))
    tap(button(phone, "Draw your own"))
    phone.get_by_label("Name").fill("<b>Cthulhu</b>")
    look(phone, "paperweight-designer")
    tap(button(phone, "Add for 6 points"))
    look(phone, "paperweight-army")
    tap(button(phone, "To the table"))
    touch_figure(phone, 1)
    tap(button(phone, "Get on Truck"))
    expect(grip(phone, 1)).to_have_count(0)
    expect(button(phone, "<b>Cthulhu</b> of Red")).to_be_visible()
    look(phone, "paperweight-truck")
    tap(button(phone, "Ready"))

    expect(phone.locator(".tabletop-curtain")).to_contain_text("ينابيع")
    expect(phone.locator(".pw-figure")).to_have_count(0)
    look(phone, "table-curtain")
    tap(button(phone, "I have it"))
    expect(phone.get_by_text("Build your army")).to_be_visible()
    expect(phone.get_by_text("Cthulhu")).to_have_count(0)


def test_a_throw_stays_secret_while_one_device_is_passed(server, open_on):
    table = begun(server)
    table.play("red", "move", figure=3, to=[7.3, 7.2])
    table.play("red", "done")
    table.play("blue", "move", figure=101, to=[13, 10.5])
    table.play("blue", "move", figure=101, to=[10.6, 11])
    table.play("blue", "done")
    table.play("red", "move", figure=3, to=[9.5, 9], facing=150)
    table.play("red", "done")
    table.play("red", "attack", figure=3, target=101)
    phone = open_on("phone", table.link("referee"))

    tap(button(phone, "I have it"))
    tap(button(phone, "paper", exact=True))
    expect(phone.locator(".tabletop-curtain")).to_contain_text("Owls")
    expect(phone.locator(".tabletop")).not_to_contain_text("paper")
    tap(button(phone, "I have it"))
    expect(phone.locator(".pw-reveal")).not_to_contain_text("paper")
    tap(button(phone, "rock", exact=True))
    expect(phone.locator(".pw-reveal")).to_contain_text(re.compile(r"paper\s*Destroyed!\s*rock"))


def test_each_side_reads_a_throw_as_its_own(server, open_on):
    table = begun(server)
    phones = {seat: open_on("phone", table.link(seat)) for seat in NAMES}
    expect(button(phones["red"], "Done moving")).to_be_visible()
    touch_figure(phones["red"], 1)
    expect(button(phones["red"], "Turn left")).to_be_visible()
    look(phones["red"], "paperweight-in-hand")
    chance = Random(1)
    while (board := board_of(table, "red")).phase != "throw" or board.clashes[-1].needs < 2:
        seat = table.view()["table"]["asked"][0]
        action = GAME.play_well(board_of(table, seat), seat, chance)
        table.do(seat, "play", action=msgspec.to_builtins(action))
    attacker, (defender,) = board.active, set(NAMES) - {board.active}
    expect(phones[attacker].locator(".pw-reveal")).to_contain_text("Win 2 throws")
    expect(phones[defender].locator(".pw-reveal")).to_contain_text("2 chances to save it")
    table.play(attacker, "throw", hand="scissors")
    table.play(defender, "throw", hand="paper")
    expect(phones[attacker].locator(".pw-reveal")).to_contain_text("You won. 1 more!")
    expect(phones[defender].locator(".pw-reveal")).to_contain_text("You lost. Last chance!")
    look(phones[defender], "paperweight-defending")


def test_the_computer_answers_and_a_restart_loses_nothing(own_server, open_on):
    phone = open_on("phone", f"{own_server.origin}/tables/?game=paperweight#{settings.HOST_KEY}")
    tap(button(phone, "Open the table"))
    tap(button(phone, "Ready"))
    tap(button(phone, "Done moving"))
    own_server.restart()
    expect(phone.get_by_role("heading", name="Turn 2")).to_be_visible()
    expect(button(phone, "Scout of Blue")).not_to_have_accessible_name(re.compile("14.6, 8.0"))


def test_the_referee_plays_for_a_team_with_no_phone(server, open_on):
    campaign = Campaign(
        server,
        teams=LONG_NAMED_TEAMS,
        rules={"game": "paperweight"},
        position=position(red=[("alaska", 2)], blue=[("alberta", 3)]),
    )
    campaign.attack("red", 1, "alberta")
    tablet = open_on("tablet", campaign.link("referee"))
    tap(tablet.get_by_role("group", name="Play on this device for").get_by_text("Warriors"))
    tap(button(tablet, "To the table"))
    expect(tablet.locator(".pw-figure")).to_have_count(3)
    look(tablet, "paperweight-referee")
    measure(tablet, "paperweight-referee", [(768, 1024)])
    tap(button(tablet, "Ready"))
    eventually(lambda: campaign.view()["table"]["asked"] == ["red"])


def test_the_rulebook_credits_its_author(server, open_on):
    phone = open_on("phone", f"{server.origin}/rules/paperweight/")
    expect(phone.get_by_text("David Masad")).to_be_visible()
    look(phone, "paperweight-rules")
