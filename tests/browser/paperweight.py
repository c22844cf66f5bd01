"""Playing Paperweight by touch. The computer's tactics say what to do, and a finger does it."""

import re
import time
from contextlib import contextmanager
from random import Random

import msgspec
from playwright.sync_api import expect

from campaign.tabletop.geometry import ahead
from campaign.tabletop.paperweight import actions as a
from campaign.tabletop.paperweight.game import GAME
from tests.browser.devices import button, tap
from tests.server import eventually

ON_SCREEN = """([x, y]) => {
    const table = document.querySelector("[data-table]");
    const point = new DOMPoint(x, y).matrixTransform(table.getScreenCTM());
    return {x: point.x, y: point.y};
}"""


def grip(page, id):
    return page.locator(f'[data-grip="{id}"]')


def middle(page, id):
    box = grip(page, id).locator(".grip-target").bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


@contextmanager
def fingers(page):
    """Real touch events, which Playwright has no call for."""
    screen = page.context.new_cdp_session(page)

    def touch(type, *points, **more):
        screen.send("Input.dispatchTouchEvent", {"type": type, "touchPoints": [*points], **more})

    yield touch
    screen.detach()


def drag(page, id, to, while_held=lambda: None):
    """Drag a grip to a point of the table."""
    start, end = middle(page, id), page.evaluate(ON_SCREEN, list(to))
    with fingers(page) as touch:
        touch("touchStart", start)
        touch("touchMove", {"x": start["x"] + 20, "y": start["y"]})  # Far enough to be no tap.
        touch("touchMove", end)
        while_held()
        touch("touchEnd")


def pinch_open(page, id):
    """Spread two fingers to twice as far apart, with the first on a grip."""
    x, y = middle(page, id).values()
    with fingers(page) as touch:
        for type, by in ("touchStart", 0), *(("touchMove", by) for by in (10, 20, 35, 50)):
            touch(type, {"x": x, "y": y + by, "id": 0}, {"x": x, "y": y - 100 - by, "id": 1})
        touch("touchEnd")


def touch_figure(page, id):
    page.touchscreen.tap(**middle(page, id))


def board_of(game, seat):
    return msgspec.convert(game.view(seat)["table"]["board"], GAME.view, str_keys=True)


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
    while not (view := game.view())["table"]["outcome"]:
        seat = next((s for s in view["table"]["asked"] if s not in view["computers"]), None)
        if not seat:
            time.sleep(0.2)
            continue
        page, board = page_of(seat), board_of(game, seat)
        watch(page, board)
        action = GAME.play_well(board, seat, chance)
        perform(page, board, action)
        print(seat, action)  # Shown if the test fails.
        eventually(lambda seat=seat, board=board: board_of(game, seat) != board)
    return view["table"]["outcome"]
