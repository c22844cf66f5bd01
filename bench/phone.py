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

LOADS = 9
LINK = {"offline": False, "latency": 40, "downloadThroughput": 500_000, "uploadThroughput": 250_000}
# Each figure is taken after the first frame that shows the change has been drawn.
WATCH = """
window.painted = () => new Promise((done) => requestAnimationFrame(() => {
    const after = new MessageChannel();
    after.port1.onmessage = () => done(performance.now());
    after.port2.postMessage(0);
}));
window.shown = (selector) => new Promise((done) => {
    const watcher = new MutationObserver(() => {
        if (document.querySelector(selector)) done(painted()), watcher.disconnect();
    });
    watcher.observe(document, {childList: true, subtree: true, attributes: true});
});
window.usable = shown('body:has(.map-piece) [data-tray="1"]');
addEventListener("pointerup", (event) => (window.tapped = event.timeStamp), true);
"""
BYTES = "performance.getEntries().reduce((sum, entry) => sum + (entry.encodedBodySize ?? 0), 0)"


def answer(page: Page, tapped: str, then: str) -> float:
    time.sleep(1.5)  # The camera comes to rest.
    box = page.locator(tapped).bounding_box()
    assert box
    page.evaluate("selector => void (window.answer = shown(selector))", then)
    page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    return float(page.evaluate("answer.then((at) => at - tapped)"))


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
            "Tap a unit to its moves lit, ms": answer(page, '[data-tray="1"]', target),
            "Tap a territory to the move shown, ms": answer(page, target, "[aria-busy=true]"),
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
