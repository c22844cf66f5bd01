"""What the table games' tests share: fingers on the surface, and whose turn it is."""

from contextlib import contextmanager

import msgspec
from playwright.sync_api import expect

from tests.browser.measure import measure
from tests.campaigns import FOXES, OWLS
from tests.server import eventually

LONG_NAMES = {"red": "Accounts Payable Avengers", "blue": "The Wednesday Warriors"}
LONG_NAMED_TEAMS = [{**team, "name": LONG_NAMES[team["color"]]} for team in (FOXES, OWLS)]
ON_SCREEN = """([x, y]) => {
    const table = document.querySelector("[data-table]");
    const point = new DOMPoint(x, y).matrixTransform(table.getScreenCTM());
    return {x: point.x, y: point.y};
}"""


def measure_onlookers(name, projector, tablet, showing):
    """The two screens on which others watch a bout's table, once both are `showing` this CSS."""
    for page in projector, tablet:
        expect(page.locator(showing).first).to_be_visible()
    measure(projector, f"{name}-projector", [(1024, 768)])
    measure(tablet, f"{name}-tablet", [(768, 1024)])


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


def read_board(rules, game, seat):
    return msgspec.convert(game.view(seat)["table"]["board"], rules.view, str_keys=True)


def turns(rules, game):
    """Each seat and board at which a person must act. It waits for each act to land."""
    while not (view := game.view())["table"]["outcome"]:
        seat = next((s for s in view["table"]["asked"] if s not in view["computers"]), None)
        if not seat:
            eventually(lambda seen=view["version"]: game.view()["version"] != seen, 120)
            continue
        board = read_board(rules, game, seat)
        yield seat, board
        eventually(lambda seat=seat, board=board: read_board(rules, game, seat) != board)
