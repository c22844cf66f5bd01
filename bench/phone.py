"""A leader's screen on a cheap phone, in both formats: `python -m bench.phone [CHECKOUT]`.

Chromium runs at a quarter of its speed, on a link of 4 Mbit/s with 40 ms of delay. With the folder
of another checkout, the two take turns, and each figure is also given as a ratio.
"""

import argparse
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

from playwright.sync_api import Browser, Page, sync_playwright

from bench.stage import set_up
from tests.browser.conftest import FLAGS, chromium_path
from tests.browser.devices import DEVICES
from tests.browser.measure import crowd
from tests.campaigns import Campaign
from tests.server import ROOT, Server

FORMATS: dict[str, dict[str, Any]] = {
    "Classic": {},
    "Everybody plays": {
        "teams": [{**team, "home": None} for team in crowd(4)],
        "rules": {"together": True, "game": "scored", "win_points": 1, "sides": 4},
        "opening": "fronts",
    },
}
Figures = dict[str, list[float]]  # Every load's figure, by measure.
UNIT = '[data-tray="1"]'
LIT = "button[data-territory]"
PRESS_SECONDS = 0.08  # Playwright's own tap lands and lifts at the same instant.
LINK = {"offline": False, "latency": 40, "downloadThroughput": 500_000, "uploadThroughput": 250_000}
# A page is usable once a frame has been drawn with units on the map and in the tray.
# A tap is timed by the browser, from the finger lifting to the next frame on the screen.
WATCH = """
window.usable = new Promise((done) => {
    const watcher = new MutationObserver(() => {
        if (!document.querySelector(".map-piece") || !document.querySelector("[data-tray]")) return;
        watcher.disconnect();
        requestAnimationFrame(() => setTimeout(() => done(performance.now())));
    });
    watcher.observe(document, {childList: true, subtree: true});
});
new PerformanceObserver((list) => {
    for (const {name, duration} of list.getEntries()) if (name === "click") window.took = duration;
}).observe({type: "event", durationThreshold: 16});
addEventListener("click", () => (window.shown = !!document.querySelector(window.wanted)));
"""
# A locator would first run Playwright's own scripts on the slowed phone.
AIM = """([tapped, wanted]) => {
    Object.assign(window, {wanted, took: 16});
    return document.querySelector(tapped).getBoundingClientRect().toJSON();
}"""
BYTES = "performance.getEntries().reduce((sum, entry) => sum + (entry.encodedBodySize ?? 0), 0)"
SCRIPTS_FETCHED = """performance.getEntriesByType("resource")
    .filter(({name, transferSize}) => name.endsWith(".js") && transferSize).length"""


@contextmanager
def cheap_phone(browser: Browser, slowdown: int = 4) -> Iterator[Page]:
    with browser.new_context(**DEVICES["phone"]) as phone:
        page = phone.new_page()
        page.add_init_script(WATCH)
        tools = phone.new_cdp_session(page)
        tools.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
        tools.send("Network.enable")
        tools.send("Network.emulateNetworkConditions", LINK)
        yield page


def answer(page: Page, tapped: str, then: str) -> float:
    time.sleep(1.1)  # The camera comes to rest.
    box = page.evaluate(AIM, [tapped, then])
    finger = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
    tools = page.context.new_cdp_session(page)
    tools.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [finger]})
    time.sleep(PRESS_SECONDS)
    tools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    time.sleep(0.5)
    assert page.evaluate("shown"), "The answer was not in the frame that was timed."
    return float(page.evaluate("took"))


def ready_for_orders(server: Server, setup: dict[str, Any]) -> str:
    """A leader's link, once any replacements have been placed."""
    game = Campaign(server, **setup)
    for order in game.get("red", "suggestion/")["commands"]:
        if order["type"] == "reinforce":
            game.do("red", **order)
    return str(game.link("red"))


def visit(browser: Browser, link: str) -> dict[str, float]:
    with cheap_phone(browser) as page:
        page.goto(link)
        found = {
            "First load to usable, ms": page.evaluate("usable"),
            "Tap a unit to its moves lit, ms": answer(page, UNIT, LIT),
            "Tap a territory to the sheet’s answer, ms": answer(page, LIT, "[aria-busy=true]"),
            "First load, compressed, KB": page.evaluate(BYTES) / 1000,
        }
        page.reload()
        found["Reload to usable, ms"] = page.evaluate("usable")
        found["Scripts fetched by a reload"] = page.evaluate(SCRIPTS_FETCHED)
        return found


@contextmanager
def serving(checkout: Path) -> Iterator[Server]:
    with TemporaryDirectory() as folder:
        server = Server(folder)
        server.command = (sys.executable, str(checkout / "manage.py"), "serve", "--no-browser")
        with server:
            yield server


def measure(checkouts: list[Path], loads: int = 7) -> dict[str, list[Figures]]:
    """For each format, the figures of each checkout. They take turns, so that drift cancels out."""
    set_up()
    found = {}
    with ExitStack() as stack:
        servers = [stack.enter_context(serving(checkout)) for checkout in checkouts]
        chromium = stack.enter_context(sync_playwright()).chromium
        browser = chromium.launch(executable_path=chromium_path(), args=FLAGS)
        for name, setup in FORMATS.items():
            turns = [
                [visit(browser, ready_for_orders(server, setup)) for server in servers]
                for _ in range(loads)
            ]
            found[name] = [
                {key: [figures[key] for figures in visits] for key in visits[0]}
                for visits in zip(*turns, strict=True)
            ]
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checkout", nargs="?", type=Path, help="another checkout, to compare with")
    parser.add_argument("--loads", type=int, default=7)
    arguments = parser.parse_args()
    others = [arguments.checkout.resolve()] if arguments.checkout else []
    print("| Format | Measure | Median | Worst |", "The other’s median | Ratio |" * len(others))
    print("|---|---|" + "--:|--:|" * (1 + len(others)))
    for name, (own, *theirs) in measure([ROOT, *others], arguments.loads).items():
        for key, figures in own.items():
            ours, beside = median(figures), [median(other[key]) for other in theirs]
            compared = (f"{it:,.0f} | {f'{it / ours:.2f}' if ours else ''} |" for it in beside)
            print(f"| {name} | {key} | {ours:,.0f} | {max(figures):,.0f} |", *compared)


if __name__ == "__main__":
    main()
