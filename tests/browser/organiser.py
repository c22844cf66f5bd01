"""The organiser's side by taps and typing alone: create a campaign, read its links, start it."""

import json
import re

import msgspec
from django.conf import settings
from playwright.sync_api import expect

from campaign.rules.terms import Rules
from tests.browser.devices import button

# The server's defaults, as a draft of the details. It spares each test the planner's search.
BLANK = {
    "plan": {
        "map": "world",
        "teams": [{"color": "red"}, {"color": "blue"}],
        "rules": msgspec.to_builtins(Rules()),
    },
    "step": "details",
    "assumptions": {},
    "list": {"text": ""},
    "listed": [],
}
LOSE_NEXT_ANSWER = """path => {
    const real = fetch;
    window.fetch = async (address, options) => {
        const answer = await real(address, options);
        if (!address.endsWith(path)) return answer;
        window.fetch = real;
        throw new TypeError("Failed to fetch");
    };
}"""


def first_page(open_on, server, device="laptop", **options):
    page = open_on(device, f"{server.origin}/#{settings.HOST_KEY}", **options)
    expect(page.get_by_role("link", name="New campaign")).to_be_visible()
    return page


def leave_blank_draft(page):
    page.evaluate("draft => sessionStorage.setItem('draft', draft)", json.dumps(BLANK))


def blank_form(open_on, server, device="laptop", query=""):
    """The form behind "Change details", with nothing filled in."""
    page = open_on(device, f"{server.origin}/healthz")
    leave_blank_draft(page)
    page.goto(f"{server.origin}/new/{query}#{settings.HOST_KEY}")
    return page


def lose_next_answer(page, path):
    """The server carries out the next request to this path, and the Wi-Fi drops its answer."""
    page.evaluate(LOSE_NEXT_ANSWER, path)


def view_of(server, page):
    id = re.search(r"/c/(\w+)/", page.url)[1]
    return server.request("GET", f"campaigns/{id}/").json()


def team_card(page, color):
    return page.get_by_role("group", name=f"{color.title()} team", exact=True)


def fill_form(page, name, teams, map=None, **rules):
    """`teams` are as in the API, in the colours' own order. `rules` are by label: `Rounds=3`."""
    page.get_by_label("Name of the campaign").fill(name)
    if map:
        page.get_by_role("radio", name=map).check()
    for place, team in enumerate(teams):
        if place >= 2:
            button(page, "Add a team").click()
        card = team_card(page, team["color"])
        card.get_by_label("Team name").fill(team["name"])
        card.get_by_label("Players").fill("\n".join(team.get("players", ())))
        card.get_by_label("Led by").select_option(team.get("computer", ""))
        if "home" in team:
            page.get_by_label(f"Home of {team['name']}").select_option(team["home"])
    if rules:
        page.get_by_text("More rules").click()
    for label, value in rules.items():
        page.locator("#plan").get_by_label(label, exact=True).fill(
            "" if value is None else str(value)
        )


def create(page, name, teams, map=None, **rules):
    """From the first page to the lobby, by the form with every detail."""
    leave_blank_draft(page)
    page.get_by_role("link", name="New campaign").click()
    fill_form(page, name, teams, map, **rules)
    button(page, "Create campaign").click()
    expect(button(page, "Start the campaign")).to_be_visible()


def seat_card(page, seat):
    return page.locator(f'.seat[data-seat="{seat}"]')


def link_shown(page):
    """The link under the enlarged QR code, which is then put away."""
    link = page.get_by_label("Or send this link").input_value()
    button(page, "Close").click()
    return link


def link(page, seat):
    """The link for "referee", "spectator" or a team's colour."""
    button(seat_card(page, seat), "Show the code").click()
    return link_shown(page)


def reissue(page, seat):
    """Revoke a seat's link, and return the new one."""
    button(seat_card(page, seat), "Reissue").click()
    button(page, "Revoke and reissue").click()
    return link_shown(page)


def start(page, order=()):
    """Start, with the teams of these names playing in this order, or else as the dice fall."""
    first = page.get_by_role("list", name="Order of").get_by_role("listitem").first
    for name in reversed(order):
        if (put_first := button(page, f"Put first: {name}")).count():
            put_first.click()
            expect(put_first).to_have_count(0)
        expect(first).to_contain_text(name)
    button(page, "Start the campaign").click()
    expect(page.get_by_role("heading", name="Round 1")).to_be_visible()
