"""Playing Paper Ships by touch. The computer's tactics say what to do, and a finger does it."""

from random import Random

from playwright.sync_api import expect

from campaign.tabletop.geometry import ahead
from campaign.tabletop.naval import actions as a
from campaign.tabletop.naval.game import GAME
from tests.browser.devices import button, tap
from tests.browser.tabletop import ON_SCREEN, drag, middle, read_board, turns

# A blind player has only their own ship to go by, so the test too takes its bearings from that.
OWN_SHIP = """() => {
    const toTable = document.querySelector("[data-table]").getScreenCTM().inverse();
    const {e, f} = toTable.multiply(document.querySelector("[data-hull]").getScreenCTM());
    return [e, f];
}"""


def board_of(game, seat):
    return read_board(GAME, game, seat)


def less(point, other):
    return point[0] - other[0], point[1] - other[1]


def touch(page, point):
    page.touchscreen.tap(**page.evaluate(ON_SCREEN, list(point)))


def take(page, board, id):
    name = next(ship.name for ship in board.ships if ship.id == id)
    while name not in page.locator(".naval-next").inner_text():
        tap(page.locator(".naval-next"))


def shut_eyes(page, ship):
    """Returns what to take from a point of the board, to find it on the blank paper."""
    tap(button(page, "Shut your eyes"))
    expect(page.locator("[data-hull]")).to_have_count(1)
    return less(ship.at, page.evaluate(OWN_SHIP))


def confirm(page):
    tap(page.locator(".naval-orders .primary"))


def perform(page, board, action, watch):
    expect(page.locator(".naval")).to_have_attribute("data-task", board.stage.task)
    expect(page.locator(".naval > header")).to_contain_text(f"Turn {board.turn}" * bool(board.turn))
    expect(page.locator(".naval-orders .primary")).to_be_enabled()
    match action:
        case a.FireBlind():
            take(page, board, action.ship)
            slip = shut_eyes(page, board.ships[action.ship])
            watch(page, "blind")
            for dot in action.dots:
                touch(page, less(dot, slip))
            return
        case a.FireByRange():
            take(page, board, action.ship)
            page.touchscreen.tap(**middle(page, action.target))
            page.get_by_role("slider", name="Range").fill(str(action.quarters))
        case a.LayTorpedoes():
            for launch in action.torpedoes:
                take(page, board, launch.ship)
                aim = ahead(board.ships[launch.ship].bow, launch.heading, 0.9)
                touch(page, less(aim, board.corner))
        case a.Sail():
            for course in action.courses:
                ship = board.ships[course.ship]
                to = ahead(ship.at, ship.heading + course.turn, course.run)
                drag(page, ship.id, less(to, board.corner))
    watch(page, board.stage.task)
    confirm(page)


def play_out(game, page_of, watch=lambda page, moment: None):
    """`page_of(seat)` is the page on which that seat plays."""
    chance = Random(1)
    for seat, board in turns(GAME, game):
        perform(page_of(seat), board, GAME.play_well(board, seat, chance), watch)
    return game.view()["table"]["outcome"]
