"""A leader's screen on a cheap phone: `python -m bench.phone`.

Chromium runs at a quarter of its speed, on a link of 4 Mbit/s with 40 ms of delay.
"""

import time
from statistics import median

from playwright.sync_api import Browser, Page, sync_playwright

from bench.stage import served
from tests.browser.conftest import FLAGS, chromium_path
from tests.browser.devices import DEVICES
from tests.campaigns import Campaign
from tests.server import Server

LOADS = 7
UNIT = '[data-tray="1"]'
LINK = {"offline": False, "latency": 40, "downloadThroughput": 500_000, "uploadThroughput": 250_000}
# A tap is timed by the browser, from the finger lifting to the next frame on the screen.
WATCH = """
window.usable = new Promise((done) => {
    const watcher = new MutationObserver(() => {
        if (!document.querySelector('body:has(.map-piece) [data-tray="1"]')) return;
        watcher.disconnect();
        requestAnimationFrame(() => setTimeout(() => done(performance.now())));
    });
    watcher.observe(document, {childList: true, subtree: true});
});
new PerformanceObserver((list) => {
    for (const {name, duration} of list.getEntries()) if (name === "click") window.took = duration;
}).observe({type: "event", durationThreshold: 16});
new MutationObserver((_, watcher) => {
    if (!document.querySelector("button[data-territory]")) return;
    watcher.disconnect();
    requestAnimationFrame(() => setTimeout(() => (window.lit = performance.now())));
}).observe(document, {childList: true, subtree: true});
addEventListener("pointerup", (event) => (window.tapped = event.timeStamp), true);
addEventListener("click", () => (window.shown = !!document.querySelector(window.wanted)));
"""
BYTES = "performance.getEntries().reduce((sum, entry) => sum + (entry.encodedBodySize ?? 0), 0)"


def answer(page: Page, tapped: str, then: str) -> float:
    time.sleep(1.5)  # The camera comes to rest.
    box = page.locator(tapped).bounding_box()
    assert box
    page.evaluate("selector => void ((window.wanted = selector), (window.took = 16))", then)
    page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    time.sleep(1)
    assert page.evaluate("shown"), "The answer was not in the frame that was timed."
    return float(page.evaluate("took"))


def visit(browser: Browser, server: Server) -> dict[str, float]:
    with browser.new_context(**DEVICES["phone"]) as phone:
        page = phone.new_page()
        page.add_init_script(WATCH)
        tools = phone.new_cdp_session(page)
        tools.send("Emulation.setCPUThrottlingRate", {"rate": 4})
        tools.send("Network.enable")
        tools.send("Network.emulateNetworkConditions", LINK)
        page.goto(Campaign(server).link("red"))
        usable, target = page.evaluate("usable"), 'button[data-territory="alberta"]'
        return {
            "First load to usable, ms": usable,
            "Tap a unit to the sheet’s answer, ms": answer(
                page, UNIT, f"{UNIT}[aria-pressed=true]"
            ),
            "… and to its moves lit on the map, ms": page.evaluate("lit - tapped"),
            "Tap a territory to the sheet’s answer, ms": answer(page, target, "[aria-busy=true]"),
            "First load, compressed, KB": page.evaluate(BYTES) / 1000,
        }


def main() -> None:
    with served() as server, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium_path(), args=FLAGS)
        visits = [visit(browser, server) for _ in range(LOADS)]
    print("| Measure | Median | Worst |\n|---|--:|--:|")
    for measure in visits[0]:
        figures = [found[measure] for found in visits]
        print(f"| {measure} | {median(figures):,.0f} | {max(figures):,.0f} |")


if __name__ == "__main__":
    main()
