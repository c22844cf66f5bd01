"""One tablet, passed between the referee and the teams."""

import re

from playwright.sync_api import expect

from tests.browser.devices import button, tap


def bar(page):
    return page.get_by_role("navigation", name="Passing the tablet")


def hold(page, name):
    """Keep a button down until the page has given way to the next holder's."""
    control, before = button(bar(page), name), page.url
    expect(control).to_be_enabled()
    control.hover()
    page.mouse.down()
    page.wait_for_url(lambda url: url != before)
    page.mouse.up()


def curtain(page):
    expect(page).to_have_url(re.compile("/spectator/tablet/$"))
    expect(page.locator(".projector")).to_be_visible()


def start_passing(page, label="Pass the tablet"):
    tap(button(page, label))
    curtain(page)


def take(page, team):
    """The team of this name opens the curtain."""
    curtain(page)
    hold(page, f"We are {team}")
    expect(page.get_by_role("heading", level=1)).to_have_text(team)


def take_back(page):
    hold(page, "Referee only")
    expect(page.get_by_role("navigation", name="Panels")).to_be_visible()
