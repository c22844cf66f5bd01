"""The devices at their real sizes, and what every screen on them must pass."""

import os
from contextlib import contextmanager
from pathlib import Path

from axe_playwright_python.sync_playwright import Axe

DEVICES: dict[str, dict] = {
    "phone": {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True},
    "tablet": {"viewport": {"width": 1024, "height": 768}, "has_touch": True},
    "projector": {"viewport": {"width": 1920, "height": 1080}},
    "laptop": {"viewport": {"width": 1366, "height": 800}},
}
AXE = Axe().axe_script
WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
# Makes the page's events a second later from now on, which spares the tests that wait.
A_SECOND_LATER = """() => {
    const { get } = Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp");
    window.secondsSkipped = (window.secondsSkipped ?? 0) + 1;
    Object.defineProperty(UIEvent.prototype, "timeStamp", {
        configurable: true,
        get() { return get.call(this) + 1000 * window.secondsSkipped; },
    });
}"""
OUTLINE = Path(__file__).with_name("outline.js").read_text()
accessible = set()  # The outlines of the screens that axe has passed.
SETTLING_CHECKS = 20
AT_REST = """() => document.getAnimations().every(
    (one) => one.playState !== "running" || one.effect.getComputedTiming().endTime > 2000
)"""
FRAMES = "async () => { for (const _ of Array(3)) await new Promise(requestAnimationFrame); }"
WATCH = """([selector, text]) => {
    const watch = { seen: false };
    const check = () => {
        const found = [...document.querySelectorAll(selector)];
        watch.seen ||= found.some((one) => new RegExp(text).test(one.textContent));
    };
    const all = { subtree: true, childList: true, attributes: true, characterData: true };
    new MutationObserver(check).observe(document, all);
    return watch;
}"""


@contextmanager
def showing(page, selector, text=""):
    """What is done inside must bring this up, however briefly: a poll could come too late."""
    watch = page.evaluate_handle(WATCH, [selector, text])
    yield
    page.wait_for_function("watch => watch.seen", arg=watch, polling=50)


def tap(locator, **options):
    """Tap at a person's pace: two quick taps in one spot are a double tap, which acts once."""
    locator.evaluate(A_SECOND_LATER)  # It waits for the control, whose page may be loading.
    locator.tap(**options)


def button(page, name, **options):
    return page.get_by_role("button", name=name, **options)


def look(page, name):
    """Check the screen as it stands, and save a picture of it if SCREENSHOTS names a folder."""
    if folder := os.environ.get("SCREENSHOTS"):
        page.screenshot(path=f"{folder}/{name}.png", caret="initial")  # Hiding it breaks the CSP.
    found = lasting(page, lambda: overflow(page) or inaccessible(page))
    assert not found, f"{name}: {found}"


def lasting(page, faults):
    """The faults that are left once the screen has had a few frames to fit itself."""
    for _ in range(SETTLING_CHECKS):
        if not (found := faults()):
            break
        settle(page)
    return found


def settle(page):
    """Wait for the short animations to end, and for the frames in which the screen follows."""
    page.wait_for_function(AT_REST, polling=50)
    page.evaluate(FRAMES)


def overflow(page):
    return page.evaluate("document.documentElement.scrollWidth > innerWidth") and "It overflows."


def inaccessible(page):
    """What axe finds. It is slow, so it is not asked again about a screen that it has passed."""
    if (outline := page.evaluate(OUTLINE)) in accessible:
        return {}
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE)
    # Preloading would copy imported styles into the page, which its security policy forbids.
    options = {"runOnly": WCAG, "resultTypes": ["violations"], "preload": False}
    found = page.evaluate("async options => (await axe.run(options)).violations", options)
    if not found and page.evaluate(OUTLINE) == outline:  # It may have changed as axe read it.
        accessible.add(outline)
    return {fault["id"]: [node["html"][:200] for node in fault["nodes"]] for fault in found}
