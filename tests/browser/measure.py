"""Measures whether every name can be read and every control reached, on a screen or on paper."""

import os
import re
from pathlib import Path

from tests.browser.devices import lasting

SCRIPT = Path(__file__).with_suffix(".js").read_text()
# A map or a board is panned to bring its pieces into sight, and the projector drops old news.
EXEMPT = ".visually-hidden, .map-pieces, svg, option, textarea, .feed"
PHONES = [(360, 560), (560, 360), (390, 844), (844, 390)]

GIVEN = "Mohammed Alexandra Sam Wolfgang Oluwaseun Mei Guadalupe Siobhán Christopher"
FAMILY = "Abdelrahman Wojciechowska Jones Johansson Montgomery Nguyen Ramaswamy Wood"
PLAYERS = [f"{given} {family}" for family in FAMILY.split() for given in GIVEN.split()]
TEAMS = {
    "red": ("Accounts Payable Avengers", "alaska"),
    "blue": ("The Wednesday Warriors", "alberta"),
    "green": ("Team Marshmallow", "peru"),
    "yellow": ("The Hammerheads", "egypt"),
    "orange": ("Wolverhampton Wanderers", "china"),
    "sky": ("Meerkats", "ukraine"),
}


def crowd(teams=6, a_side=12):
    """Teams for `Campaign(teams=...)`, with names of 8 to 25 letters. Red's home adjoins blue's."""
    return [
        {
            "color": color,
            "name": name,
            "home": home,
            "players": (PLAYERS * 2)[n * a_side :][:a_side],
        }
        for n, (color, (name, home)) in enumerate(list(TEAMS.items())[:teams])
    ]


def faults(page, ignore="", unscrolled=""):
    """A sentence for each text that is cut off, and each control or piece that is out of reach.

    Both arguments are CSS selectors. What lies in `ignore` is not measured. A control may be
    scrolled to, unless it lies in `unscrolled`. While a modal dialog is open, only it is measured.
    """
    exempt = f"{EXEMPT}, {ignore}" if ignore else EXEMPT
    page.locator("html:not([data-fitting])").wait_for(state="attached")
    return page.evaluate(SCRIPT, {"ignore": exempt, "unscrolled": unscrolled})


def measure(page, name, sizes=(), **options):
    """Fail on any of `faults`, at the page's own size and then at each (width, height) given."""
    own, found = page.viewport_size, {}
    for width, height in [(own["width"], own["height"]), *sizes]:
        page.set_viewport_size({"width": width, "height": height})
        found[f"{name}-{width}x{height}"] = lasting(page, lambda: faults(page, **options))
        if folder := os.environ.get("SCREENSHOTS"):
            page.screenshot(path=f"{folder}/{name}-{width}x{height}.png", caret="initial")
    page.set_viewport_size(own)
    lines = [f"{size}: {fault}" for size, listed in found.items() for fault in listed]
    assert not lines, "\n".join(lines)


def pages_printed(page, name, paper="A4"):
    pdf = page.pdf(format=paper)
    if folder := os.environ.get("SCREENSHOTS"):
        Path(folder, f"{name}-{paper}.pdf").write_bytes(pdf)
    return len(re.findall(rb"/Type /Page\b", pdf))


def measure_print(page, name, pages, **options):
    """Fail unless the page prints whole on this many sheets, of A4 and of Letter."""
    printed = {paper: pages_printed(page, name, paper) for paper in ("A4", "Letter")}
    assert set(printed.values()) == {pages}, f"{name} should take {pages} pages, not {printed}"
    page.emulate_media(media="print")
    found = faults(page, **options)
    page.emulate_media(media="null")
    assert not found, f"{name}: {found}"
