"""The pages for print, and the address on the cards."""

import os
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.devices import button, look
from tests.campaigns import BEES, FOXES, OWLS, Campaign, position
from tests.server import eventually

COLORS = ["red", "blue", "green", "yellow", "orange", "sky"]
NAMES = ["W" * 80, "🦊🦊 Foxes", "فريق الصقور", "<b>&amp;</b>", "Long name " * 7 + "end", "נשרים"]
SIX = [{"color": c, "name": n, "players": NAMES} for c, n in zip(COLORS, NAMES, strict=True)]


def lobby(open_on, campaign, origin=None):
    page = open_on("laptop", campaign.link("organiser", origin))
    expect(button(page, "Check a phone")).to_be_visible()
    return page


def pages_printed(page, name, paper):
    pdf = page.pdf(format=paper)
    if folder := os.environ.get("SCREENSHOTS"):
        Path(folder, f"{name}-{paper}.pdf").write_bytes(pdf)
    return len(re.findall(rb"/Type /Page\b", pdf))


def three_in_play(server):
    south = dict.fromkeys(("peru", "brazil", "argentina", "venezuela"), "blue")
    start = position(
        south,
        red=[("alaska", 4), ("alberta", 2, "defending"), ("central-america", 3), ("quebec", 0)],
        blue=[("venezuela", 4), ("brazil", 1), ("brazil", 4)],
        green=[("egypt", 4), ("ukraine", 2)],
    )
    campaign = Campaign(server, teams=[FOXES, OWLS, BEES], position=start)
    campaign.do("red", "end_turn")
    return campaign


@pytest.mark.parametrize("teams", [3, 6])
def test_each_paper_takes_the_pages_that_it_should(open_on, server, teams):
    wordy = {"ghosts": 2, "dice_up_to": 1, "game_name": "G" * 80}
    six = {"name": "M" * 80, "teams": SIX, "rules": wordy}
    campaign = three_in_play(server) if teams == 3 else Campaign(server, **six)
    page = lobby(open_on, campaign)
    for kind, pages in {"cards": 1 + teams // 3, "rules": 1, "map": 1, "teams": teams}.items():
        page.goto(f"{server.origin}/paper/{campaign.id}/{kind}/")
        if kind == "cards":
            page.get_by_label("Wi-Fi network").fill("Field; “5G”")
            page.get_by_label("Password").fill("tag you're it")
            button(page, "Add a Wi-Fi card").click()
            expect(page.get_by_role("img", name="the Wi-Fi")).to_be_visible()
        if kind == "map":
            expect(page.locator(".map .token").first).to_be_visible()
        look(page, name := f"paper-{kind}-{teams}")
        assert [pages_printed(page, name, paper) for paper in ("A4", "Letter")] == [pages] * 2, kind


def test_the_lobby_warns_when_the_address_is_not_the_one_on_the_cards(open_on, server):
    campaign = Campaign(server, start=False)
    page = lobby(open_on, campaign)
    button(page, "Check a phone").click()
    expect(page.get_by_role("dialog")).to_contain_text(f"{server.origin}/check/")
    look(page, "lobby-check")
    page.goto(f"{server.origin}/paper/{campaign.id}/cards/")
    assert campaign.get("organiser", "network/")["printed"] is None
    page.pdf()
    assert eventually(lambda: campaign.get("organiser", "network/")["printed"]) == server.origin

    moved = lobby(open_on, campaign, server.url)
    expect(moved.get_by_text("The printed cards carry another address")).to_be_visible()
    expect(moved.get_by_text("No phone can reach this laptop")).to_be_visible()
    look(moved, "lobby-moved")


def test_the_organiser_picks_among_a_laptops_addresses(open_on, server):
    """The test's server has only loopback, so the answer of a laptop with two is played back."""
    campaign = Campaign(server, start=False)
    wifi, cable = "http://192.168.1.5:8000", "http://10.0.0.7:8000"
    told = {"origin": wifi, "origins": [wifi, cable], "printed": wifi, "reachable": True}
    laptop = campaign.get("organiser", "network/") | told

    def answer(route):
        laptop.update(route.request.post_data_json or {})
        route.fulfill(json=laptop)

    page = open_on("laptop", "about:blank")
    page.route("**/network/*", answer)
    page.goto(campaign.link("organiser"))
    page.get_by_label("Address").select_option(cable)
    expect(page.get_by_role("alert")).to_contain_text("another address: 192.168.1.5:8000")
    look(page, "lobby-addresses")
    button(page, "Use that address").click()
    expect(page.get_by_role("alert")).to_have_count(0)
    expect(page.get_by_label("Address")).to_have_value(wifi)
