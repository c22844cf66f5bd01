"""Chromium, on an origin that is not localhost, as at the field."""

import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.devices import DEVICES

BROWSERS = ("chromium", "chromium-browser", "google-chrome", "chrome")
HEADLESS_SHELL = "chromium-headless-shell"  # It is the same engine, and takes a fifth less CPU.
FEATURES_OFF = [
    # Chromium starts two more renderers for each window, which doubles the cost of a page.
    *("WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "WebUIOmniboxFullPopup", "InitialWebUI"),
    *("WebUIReloadButton", "PreloadTopChromeWebUI", "SpareRendererForSitePerProcess"),
    # This list replaces Playwright's, so it repeats those of its entries that matter here.
    *("HttpsUpgrades", "HttpsFirstBalancedModeAutoEnable", "PaintHolding", "MediaRouter"),
    *("AvoidUnnecessaryBeforeUnloadCheckSync", "DestroyProfileOnBrowserClose", "LensOverlay"),
    *("OptimizationHints", "NetworkTimeServiceQuerying", "PreconnectToSearch", "AimEnabled"),
]
FLAGS = [
    f"--disable-features={','.join(FEATURES_OFF)}",
    "--host-resolver-rules=MAP field.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--no-proxy-server",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
]
expect.set_options(timeout=20_000)


def chromium_path(names=BROWSERS):
    return os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, names)), None)


@pytest.fixture(scope="package")
def browser():
    """Not per session, because Django refuses database calls while Playwright's event loop runs."""
    if not (path := chromium_path([HEADLESS_SHELL, *BROWSERS])):
        stop = pytest.fail if os.environ.get("CI") else pytest.skip
        stop("Browser tests need Chromium: put it on PATH, or set CHROMIUM to its path.")
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=path, args=FLAGS)
        yield chromium
        chromium.close()


@pytest.fixture
def open_on(browser):
    """`open_on("phone", url)` is a page on a device of its own. A script error fails the test."""
    devices, errors = [], []

    def open_on(device, url, **options):
        context = browser.new_context(**{"reduced_motion": "reduce", **DEVICES[device], **options})
        devices.append(context)
        page = context.new_page()
        page.on("pageerror", lambda error: errors.append(error.stack or str(error)))
        page.on(
            "console", lambda said: "Content Security" in said.text and errors.append(said.text)
        )
        page.goto(url)
        return page

    yield open_on
    for context in devices:
        context.close()
    assert not errors
