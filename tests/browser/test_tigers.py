"""Paper Tigers by touch on a phone. The computer's tactics say what to do, and a finger does it."""

import re
from random import Random

import msgspec
from django.conf import settings
from playwright.sync_api import expect

from campaign.tabletop.tigers import rules
from campaign.tabletop.tigers.game import GAME
from tests.browser.devices import button, look, tap
from tests.browser.measure import PHONES, measure
from tests.browser.tabletop import LONG_NAMED_TEAMS, drag, fingers, grip, measure_onlookers, middle
from tests.campaigns import Campaign, position
from tests.server import eventually

COMMANDER = "Major Alexandra Ramaswamy"


def carry_a_card(page, id):
    box = page.locator(".tg-card.is-loose").first.bounding_box()
    with fingers(page) as touch:
        touch("touchStart", {"x": box["x"] + 20, "y": box["y"] + 20})
        touch("touchMove", {"x": box["x"] + 20, "y": box["y"] - 20})
        touch("touchMove", middle(page, id))
        touch("touchEnd")


def perform(page, board, action, see):
    match action:
        case rules.Assign():
            first, *rest = [id for id, count in action.cards.items() for _ in range(count)]
            carry_a_card(page, first)
            for id in rest:
                tap(grip(page, id).locator(".grip-target"), force=True)
            if board.turn == 1:  # Later, units may stand so close that a finger meets a neighbour.
                expect(page.locator(".tg-laid.is-down")).to_have_count(1 + len(rest))
            see("cards")
            tap(button(page, re.compile("^Turn (them )?over")))
        case rules.Move():
            drag(page, board.offer.formation, action.to)
            see("move")
            tap(button(page, "Move here"))
        case rules.Shoot():
            expect(page.locator(".tg-panel")).to_contain_text(
                f"{board.offer.shots[0].odds:.0%} to hit"
            )
            see("shoot")
            tap(button(page, "Shoot"))
        case rules.Hold():
            tap(button(page, "Hold"))
        case rules.Recover():
            see("recover")
            piece = next(p for p in board.pieces(enemy=False) if p.id == action.piece)
            tap(button(page.locator(".tg-panel"), piece.name, exact=True))
        case rules.Ready():
            see(board.phase)
            tap(button(page, re.compile("^(Begin|Next battle)$")))


def play_out(page, table_now, name, also=lambda: None):
    seen = set()

    def see(moment):
        if moment not in seen:
            seen.add(moment)
            look(page, f"{name}-{moment}")
            measure(page, f"{name}-{moment}", PHONES[:2])
            if moment == "cards":
                also()

    while True:
        table = table_now()
        board = msgspec.convert(table["board"], GAME.view, str_keys=True)
        expect(page.locator(".tg")).to_have_attribute("data-serial", str(board.serial))
        if "telling" not in seen and len(board.steps) > 1 and board.steps[1].kind == "enemy":
            expect(page.locator(".tg-told")).to_contain_text(board.steps[1].reason)
            see("telling")
        # The steps go on by themselves, so the button may leave from under a slow finger.
        page.evaluate("document.querySelector('.tg-pacing > :last-child')?.click()")
        expect(page.locator(".tg")).to_have_attribute("data-phase", board.phase)
        if table["outcome"]:
            see("over")
            return table["outcome"]
        perform(page, board, GAME.play_well(board, "red", Random(0)), see)
        eventually(lambda was=board.serial: table_now()["board"]["serial"] > was)


def test_a_battle_is_set_up_and_played_to_its_end_on_a_phone(server, open_on):
    page = open_on("phone", f"{server.origin}/tables/?game=tigers#{settings.HOST_KEY}")
    tap(button(page, "Choose the company commander"))
    page.get_by_role("textbox", name="Company commander").fill(COMMANDER)
    tap(button(page, "Veteran"))
    look(page, "tigers-options")
    tap(button(page, "Open the table"))
    expect(button(page, "Begin")).to_be_visible()

    def table_now():
        return server.request("GET", f"tables/{page.url.split('/')[4]}/").json()["table"]

    assert table_now()["board"]["corps"]["commander"]["name"] == COMMANDER
    drag(page, 1, (8, 10))
    expect(page.get_by_role("alert")).to_contain_text("Deploy within 8 in")
    drag(page, 1, (12, 32))
    eventually(lambda: table_now()["board"]["formations"][0]["pieces"][1]["at"][1] > 31)
    expect(page.get_by_role("alert")).to_have_count(0)  # The refusal covers the bar while it lasts.
    winners = play_out(page, table_now, "tigers")["winners"]
    expect(page.locator(".tabletop-ending")).to_contain_text(
        "Victory" if len(winners) == 1 else "draw"
    )


def test_a_bout_against_the_computer_leaves_its_survivors_on_the_map(server, open_on):
    start = position(red=[("alaska", 4), ("siam", 1)], blue=[("alberta", 1), ("egypt", 1)])
    game = Campaign(server, teams=LONG_NAMED_TEAMS, position=start)
    phone, projector = (
        open_on("phone", game.link("red")),
        open_on("projector", game.link("spectator")),
    )
    tablet = open_on("tablet", game.link("referee"))
    game.attack("red", 1, "alberta")
    game.do("referee", "hand_over", team="blue", computer="easy")
    game.in_bout("pick_game", game="tigers")

    def on_the_wall():
        measure_onlookers("tigers-bout", projector, tablet, ".tg-counter")
        look(projector, "tigers-projector")
        look(tablet, "tigers-tablet")

    outcome = play_out(phone, lambda: game.view("red")["table"], "tigers-bout", on_the_wall)
    game.do("referee", "pause")  # Or the computer would march on.
    tap(button(tablet, re.compile("^Confirm")).first)
    expect(phone.locator(".map")).to_be_visible()
    left = outcome["attacker_left"]
    expect(phone.locator('[data-unit="red-1"] .token-strength')).to_have_text(
        [str(left)] * bool(left)
    )
