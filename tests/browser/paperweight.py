"""Playing Paperweight by touch. The computer's tactics say what to do, and a finger does it."""

import re
from random import Random

from playwright.sync_api import expect

from campaign.tabletop.geometry import ahead
from campaign.tabletop.paperweight import actions as a
from campaign.tabletop.paperweight.game import GAME
from tests.browser.devices import button, tap
from tests.browser.tabletop import drag, grip, middle, read_board, turns


def touch_figure(page, id):
    expect(page.locator(".pw-panel .primary")).to_be_enabled()  # The last action has its answer.
    page.touchscreen.tap(**middle(page, id))


def board_of(game, seat):
    return read_board(GAME, game, seat)


def perform(page, board, action):
    if board.phase == "move":  # Wait until the screen has caught up.
        expect(button(page, re.compile("Done moving|To attack"))).to_be_enabled()
        expect(page.locator(".is-held")).to_have_count(0)
    match action:
        case a.Muster():
            tap(button(page, "To the table"))
        case a.Move():
            drag(page, action.figure, action.to)
        case a.Turn():
            if grip(page, action.figure).get_attribute("aria-pressed") != "true":
                touch_figure(page, action.figure)
            at = next(figure.at for figure in board.figures if figure.id == action.figure)
            drag(page, "knob", ahead(at, action.facing, 1.5))
        case a.Attack():
            tap(button(page, "Attack", exact=True))
        case a.Throw():
            tap(button(page, action.hand, exact=True))
        case a.Done():
            tap(page.locator(".pw-panel .primary"))


def play_out(game, page_of, watch=lambda page, board: None):
    """`page_of(seat)` is the page on which that seat plays, or None for the computer's."""
    chance = Random(1)
    for seat, board in turns(GAME, game):
        page = page_of(seat)
        watch(page, board)
        action = GAME.play_well(board, seat, chance)
        perform(page, board, action)
        print(seat, action)  # Shown if the test fails.
    return game.view()["table"]["outcome"]
