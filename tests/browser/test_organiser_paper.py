"""The pages for print, and the address on the cards."""

import re
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from playwright.sync_api import expect

from tests.browser.devices import button, look
from tests.browser.measure import crowd, measure_print
from tests.campaigns import BEES, FOXES, OWLS, Campaign, position
from tests.server import eventually

COLORS = ["red", "blue", "green", "yellow", "orange", "sky"]
NAMES = ["W" * 80, "🦊🦊 Foxes", "فريق الصقور", "<b>&amp;</b>", "Long name " * 7 + "end", "נשרים"]
SIX = [{"color": c, "name": n, "players": NAMES} for c, n in zip(COLORS, NAMES, strict=True)]

NAMES_ASTRAY = """async () => {
    const chart = await (await fetch(document.body.dataset.chart)).json();
    const land = document.querySelector(".map-pieces").getBoundingClientRect();
    const k = land.width / chart.width;
    const shown = [...document.querySelectorAll(".map-label")]
        .map((name) => name.getBoundingClientRect());
    const at = ({x, y}) => (box) => Math.abs(box.y + box.height / 2 - land.y - y * k) < 2
        && Math.abs(box.x + box.width / 2 - land.x - x * k) < 12;
    return chart.territories.filter(({label}) => !shown.some(at(label))).map(({name}) => name);
}"""


def lobby(open_on, campaign, origin=None):
    page = open_on("laptop", campaign.link("organiser", origin))
    expect(button(page, "Check a phone")).to_be_visible()
    return page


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


def six_in_play(server):
    """Fifteen a side, every unit in a place of its own, and every rule that adds a sentence."""
    teams = crowd(6, 15)
    places = iter(t["id"] for t in server.request("GET", "maps/world/").json()["territories"])
    units = {team["color"]: [(next(places), 15, "defending") for _ in range(5)] for team in teams}
    rules = {"dice_up_to": 1, "sea_game": "naval", "decision_seconds": 900}
    return Campaign(server, teams=teams, position=position(**units), rules=rules)


def six_with_odd_names(server):
    rules = {"ghosts": 2, "units": 3, "dice_up_to": 1, "game_name": "G" * 80}
    return Campaign(server, name="M" * 80, teams=SIX, rules=rules)


@pytest.mark.parametrize("make", [three_in_play, six_in_play, six_with_odd_names])
def test_each_paper_prints_whole_on_the_pages_that_it_should(open_on, server, make):
    campaign = make(server)
    page, teams = lobby(open_on, campaign), len(campaign.view()["teams"])
    papers = {"cards": 1 + teams // 3, "rules": 1, "map": 1, "teams": teams, "pieces": 1}
    for kind, pages in {"guide": 1, **papers}.items():
        page.goto(f"{server.origin}/paper/{campaign.id}/{kind}/")
        if kind == "cards":
            page.get_by_label("Wi-Fi network").fill("Field; “5G”")
            page.get_by_label("Password").fill("tag you're it")
            button(page, "Add a Wi-Fi card").click()
            expect(page.get_by_role("img", name="the Wi-Fi")).to_be_visible()
        if kind == "map":
            expect(page.locator(".map .token").first).to_be_visible()
            assert not page.evaluate(NAMES_ASTRAY)
        if kind == "rules" and make is six_in_play:
            expect(page.locator(".rules-card")).to_contain_text("at sea, with Paper Ships")
            expect(page.locator(".rules-card")).to_contain_text("seconds for each decision")
        if kind == "pieces":
            expect(page.locator(".cut-out strong")).to_have_text(["D"] * 5 * teams)
        if make is three_in_play:
            look(page, f"paper-{kind}")
        measure_print(page, f"paper-{kind}-{make.__name__}", pages)
        if kind == "map":  # Safari prints every page upright, whatever it asks for.
            boxes = re.findall(rb"/MediaBox \[0 0 ([\d.]+) ([\d.]+)", page.pdf(format="A4"))
            assert [float(width) < float(height) for width, height in boxes] == [True]


def test_open_papers_carry_the_local_day_and_drop_erased_names(open_on, server):
    campaign = Campaign(server)
    campaign.do("organiser", "end")
    ended = datetime.fromisoformat(campaign.get("organiser", "log/")[-1]["at"])
    zone = "Etc/GMT-14" if ended.hour >= 10 else "Etc/GMT+12"  # It is another day there.
    day = ended.astimezone(ZoneInfo(zone))
    page = open_on("laptop", campaign.link("organiser"), timezone_id=zone)
    page.get_by_role("link", name="Certificates").click()
    expect(page.locator(".certificate").first).to_contain_text(f"{day.day} {day:%B %Y}")
    sheets = page.context.new_page()
    sheets.goto(f"{server.origin}/paper/{campaign.id}/teams/")
    for paper in page, sheets:
        expect(paper.get_by_role("main")).to_contain_text("Flo")
    assert campaign.request("organiser", "DELETE", "names/").is_success
    for paper in page, sheets:
        expect(paper.get_by_role("main")).not_to_contain_text("Flo")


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
