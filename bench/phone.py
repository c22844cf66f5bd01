"""A leader's screen on a cheap phone, in both formats: `python -m bench.phone [LOADS]`.

Chromium runs at a quarter of its speed, on a link of 4 Mbit/s with 40 ms of delay.
"""

import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from statistics import median
from typing import Any

from playwright.sync_api import Browser, Page, sync_playwright

from bench.stage import served
from tests.browser.conftest import FLAGS, chromium_path
from tests.browser.devices import DEVICES
from tests.browser.measure import crowd
from tests.campaigns import Campaign
from tests.server import Server

FORMATS: dict[str, dict[str, Any]] = {
    "Classic": {},
    "Everybody plays": {
        "teams": [{**team, "home": None} for team in crowd(4)],
        "rules": {"together": True, "game": "scored", "win_points": 1, "sides": 4},
        "opening": "fronts",
    },
}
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


def measure(server: Server, loads: int = 7) -> dict[str, dict[str, list[float]]]:
    """Every load's figure, by format and then by measure."""
    found = {}
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium_path(), args=FLAGS)
        for name, setup in FORMATS.items():
            visits = [visit(browser, Campaign(server, **setup).link("red")) for _ in range(loads)]
            found[name] = {key: [figures[key] for figures in visits] for key in visits[0]}
    return found


def main() -> None:
    with served() as server:
        found = measure(server, *map(int, sys.argv[1:]))
    print("| Measure |", *(f"{name}: median | Worst |" for name in found))
    print("|---|" + "--:|--:|" * len(found))
    for key in found["Classic"]:
        columns = (figures[key] for figures in found.values())
        print(f"| {key} |", *(f"{median(each):,.0f} | {max(each):,.0f} |" for each in columns))


if __name__ == "__main__":
    main()
