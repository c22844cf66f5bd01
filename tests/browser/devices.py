"""The devices at their real sizes, and what every screen on them must pass."""

import os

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
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), f"{name} overflows"
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE)
    # Preloading would copy imported styles into the page, which its security policy forbids.
    options = {"runOnly": WCAG, "resultTypes": ["violations"], "preload": False}
    found = page.evaluate("options => axe.run(options)", options)
    faults = {v["id"]: [node["html"][:200] for node in v["nodes"]] for v in found["violations"]}
    assert not faults, f"{name}: {faults}"
