"""New campaign from the booking, changes in the lobby, and the host's pages on every device."""

import json
import re

from django.conf import settings
from playwright.sync_api import expect

from campaign.reading.access import HOST_COOKIE
from tests.browser import organiser
from tests.browser.devices import button, look
from tests.browser.measure import PLAYERS, crowd, measure
from tests.browser.organiser import first_page, lose_next_answer, seat_card, team_card, view_of
from tests.campaigns import Campaign
from tests.server import eventually

PATIENT = {"timeout": 180_000}
SMALLER = [(1024, 768), (768, 1024), (390, 844), (360, 560), (560, 360)]
# Counts each click on a button or a link, and each field that is typed into, across pages.
COUNT_INPUTS = """
    const count = () => (sessionStorage.inputs = Number(sessionStorage.inputs ?? 0) + 1);
    let field = null;
    addEventListener("click", (e) => e.target.closest("a, button, summary") && count(), true);
    addEventListener("input", (e) => e.target !== field && (field = e.target) && count(), true);
"""
CLICK_AND_RELOAD = """control => {
    window.requestAnimationFrame = window.setTimeout = () => 0;
    control.click();
    location.reload();
}"""


def inputs(page):
    return int(page.evaluate("sessionStorage.inputs"))


def lobby_forecast(page):
    forecast = page.get_by_role("group", name="Forecast")
    expect(forecast).to_have_attribute("aria-busy", "false", **PATIENT)
    return forecast


def test_a_newcomer_starts_a_campaign_of_18_names_and_changes_it_under_the_same_codes(
    open_on, server
):
    page = first_page(open_on, server)
    page.add_init_script(COUNT_INPUTS)
    page.reload()
    page.get_by_role("link", name="New campaign").click()
    expect(button(page, "Everybody plays Recommended")).to_be_visible(**PATIENT)
    look(page, "booking-fresh")
    page.get_by_label("Paste names").fill("\n".join(PLAYERS[:18]))
    page.get_by_label("Taggers").fill("16")
    page.get_by_label("Minutes", exact=True).fill("90")
    button(page, "Create campaign").click()  # It waits for the proposal that fits these answers.
    expect(button(page, "Start the campaign")).to_be_visible(**PATIENT)
    assert inputs(page) == 5
    view = view_of(server, page)
    assert sorted(player["name"] for player in view["players"]) == sorted(PLAYERS[:18])
    assert [view["rules"][name] for name in ("game", "taggers", "minutes")] == ["scored", 16, 90]
    on_time = re.search(r"(\d+)% end close to 1 h 30", lobby_forecast(page).inner_text())
    assert int(on_time[1]) >= 80
    page.get_by_text("Rules and forecast").evaluate("heading => heading.scrollIntoView()")
    look(page, "lobby-forecast")

    link = organiser.link(page, "red")
    phone = open_on("phone", link)
    expect(seat_card(page, "red")).to_contain_text("Joined")
    with page.expect_response(lambda answer: answer.request.method == "PUT"):
        button(page, "Draw the fronts again").click()
    assert view_of(server, page)["owners"] != view["owners"]
    expect(page.get_by_role("heading", name="the order of moves")).to_be_visible()
    expect(button(page, "Roll for")).to_have_count(0)

    page.context.clear_cookies(name=HOST_COOKIE)  # The campaign's own organiser link is enough.
    page.get_by_role("link", name="Change details").click()
    button(page, "Fit my booking").click()
    expect(page.get_by_role("dialog").get_by_label("Taggers")).to_have_value("16")
    expect(page.get_by_role("dialog").get_by_label("Minutes", exact=True)).to_have_value("90")
    button(page, "Close").click()
    page.get_by_label("Taggers").fill("14")
    team_card(page, "blue").get_by_label("Team name").fill("foxes")
    button(page, "Save changes").click()
    expect(page.locator(".setup-go")).to_contain_text("Two teams are called “Foxes”")
    page.reload()
    team_card(page, "red").get_by_label("Team name").fill("Wolves")
    page.get_by_role("radio", name="World").check()
    expect(page.get_by_label("Home of Wolves")).not_to_have_value("")
    home = page.get_by_label("Home of Wolves").input_value()
    page.get_by_label("Opening").evaluate("field => field.scrollIntoView()")
    look(page, "details-fronts")
    button(page, "Save changes").click()
    expect(page.get_by_text("14 taggers")).to_be_visible()
    assert organiser.link(page, "red") == link
    expect(phone.get_by_text("Wolves").first).to_be_visible()
    expect(phone.locator(".map-territory")).to_have_count(42)
    organiser.start(page)
    teams = {team["color"]: team for team in view_of(server, page)["teams"]}
    assert teams["red"]["home"] == home


def test_a_list_with_teams_fixed_slots_and_no_phones_lead_to_one_tablet(open_on, server):
    page = open_on("laptop", f"{server.origin}/new/?map=europe#{settings.HOST_KEY}")
    rows = [f"{name}\t{team['name']}" for team in crowd(4, 5) for name in team["players"]]
    page.get_by_label("Paste names").fill("\n".join(["Name\tTeam", *rows]))
    page.get_by_label("Fields").fill("9")
    expect(page.locator(".setup-go")).to_contain_text("“Fields” needs a whole number from 1 to 4.")
    page.get_by_label("Fields").fill("2")
    page.get_by_label("We have fixed slots").check()
    page.get_by_label("Leaders have phones").uncheck()
    with page.expect_event("load"):  # Even a reload before the next frame loses no answer.
        page.get_by_label("The gear keeps a score").evaluate(CLICK_AND_RELOAD)
    expect(page.get_by_label("The gear keeps a score")).not_to_be_checked()
    expect(page.get_by_text("5 games of 12 minutes")).to_be_visible(**PATIENT)
    expect(page.get_by_role("region", name="Team Marshmallow")).to_be_visible()
    measure(page, "booking", SMALLER)
    page.get_by_text("See how the list was read").click()
    measure(page, "booking-grid", SMALLER)
    button(page, "Draw again").click()
    look(page, "booking-opening")
    button(page, "Change details").click()
    expect(page.get_by_role("radio", name="Europe")).to_be_checked(**PATIENT)
    button(page, "Back to the booking").click()
    button(page, "Make it a season").click()
    expect(page.get_by_role("group", name="Meeting 1")).to_be_in_viewport(**PATIENT)
    button(page, "Cancel meeting 1").click()
    button(page, "Back to the booking").click()
    button(page, "Create campaign").click()
    expect(page.get_by_role("heading", name="Get the tablet connected")).to_be_visible(**PATIENT)
    expect(seat_card(page, "referee")).to_be_visible()
    expect(seat_card(page, "red")).to_have_count(0)
    look(page, "lobby-tablet")
    view = view_of(server, page)
    assert [team["name"] for team in view["teams"]] == [team["name"] for team in crowd(4)]
    rules = [view["rules"][name] for name in ("rounds", "fields", "phones", "taggers")]
    assert rules == [5, 2, False, None]
    assert view["rules"]["count_tags"]


def test_the_hosts_pages_show_every_name_and_control_on_every_device(open_on, own_server, tmp_path):
    server = own_server  # The lists must hold nothing that other tests have made.
    name = "Wolverhampton Laser Arena’s tenth birthday campaign"
    campaign = Campaign(server, start=False, name=name, teams=crowd(), order=None)
    server.request("POST", "organisers/", json={"name": "Wolverhampton Laser Arena"})
    server.request("POST", "demos/", json={"kind": "practice"})
    (file := tmp_path / "a").write_bytes(campaign.request("organiser", "GET", "export/").content)
    page = first_page(open_on, server)
    page.get_by_label("Import a campaign").set_input_files(file)
    expect(seat_card(page, "sky")).to_be_visible()
    expect(page.get_by_role("group", name="Chance of winning")).to_be_visible(**PATIENT)
    button(page, "Roll for Meerkats").click()
    measure(page, "lobby", SMALLER)
    page.get_by_role("link", name="Change details").click()
    page.get_by_text("More rules").click()
    expect(page.get_by_role("group", name="Chance of winning")).to_be_visible(**PATIENT)
    measure(page, "details", SMALLER)
    button(page, "Leave it as it was").click()
    organiser.start(page)
    measure(page, "desk", SMALLER)
    button(page, "End now").click()
    button(page, "End the campaign").click()
    expect(page.get_by_text("The win is shared")).to_be_visible()
    expect(page.get_by_role("link", name="Certificates")).to_be_visible()
    measure(page, "desk-finished", SMALLER)
    for path, text in ("maps/", "Caribbean"), ("organisers/", "Laser Arena"), ("", "Imported"):
        page.goto(f"{server.origin}/{path}")
        expect(page.get_by_text(text).first).to_be_visible()
        measure(page, path.strip("/") or "first-page", SMALLER)
    page.get_by_text("Carry on in round").scroll_into_view_if_needed()
    look(page, "first-page-lists")
    page.get_by_role("link", name="Carry on in round").click()
    page.wait_for_url("**/red/**")


def board(page):
    """The homes, once their opening is on show."""
    expect(page.locator(".setup-board")).to_be_visible(**PATIENT)
    return [team["home"] for team in draft(page)["plan"]["teams"]]


def draft(page):
    return json.loads(page.evaluate("sessionStorage.draft"))


def test_one_draft_outlasts_the_details_a_preset_a_reload_and_a_lost_answer(open_on, server):
    key = server.request("POST", "organisers/", json={"name": "One draft"}).json()["key"]
    page = open_on("laptop", f"{server.origin}/new/#{key}")
    roster = "\n".join(["Name", *PLAYERS[:18]]).encode()
    upload = page.get_by_label("Upload CSV or xlsx")
    upload.set_input_files({"name": "club.csv", "mimeType": "text/csv", "buffer": roster})
    page.get_by_label("Taggers").fill("10")
    foxes = page.get_by_role("region", name="Foxes").get_by_role("listitem")
    expect(foxes).to_have_count(9)
    first = foxes.all_inner_texts()
    button(page, "Shuffle").click()
    expect(foxes).not_to_have_text(first)
    dealt = foxes.all_inner_texts()
    page.get_by_label("Colour of Foxes").select_option("yellow")
    expect(page.get_by_text("A Final", exact=True)).to_be_visible(**PATIENT)
    proposed = board(page)
    button(page, "Draw again").click()
    drawn = eventually(lambda: (homes := board(page)) != proposed and homes)
    look(page, "booking-colours")

    button(page, "Change details").click()
    button(page, "Back to the booking").click(**PATIENT)
    expect(page.get_by_text("club.csv")).to_be_visible()
    page.reload()
    expect(foxes).to_have_text(dealt)
    button(page, "Change details").click()
    expect(page.get_by_label("Home of Foxes")).to_have_value(drawn[0], **PATIENT)

    button(page, "3 hours").click()
    expect(page.get_by_label("Minutes in all")).to_have_value("180")
    expect(page.get_by_label("Format")).to_have_value("everybody")
    expect(page.get_by_label("End with a Final")).to_be_checked()
    page.get_by_label("Format").scroll_into_view_if_needed()
    look(page, "details-rules")
    button(page, "Add a team").click()
    button(page, "Remove the blue team").click()
    expect(page.get_by_text("9 names")).to_have_count(2)
    look(page, "details-teams")
    page.get_by_label("Format").select_option("classic")
    expect(page.get_by_label("Taggers")).to_have_value("10")
    page.get_by_label("Rounds").fill("3")
    button(page, "Back to the booking").click()
    expect(page.get_by_text("Classic, with the details as you set them")).to_be_visible()
    expect(page.get_by_label("Minutes", exact=True)).to_have_value("180")
    look(page, "booking-by-hand")

    lose_next_answer(page, "/campaigns/")
    button(page, "Create campaign").click()
    expect(page.get_by_text("The server did not answer")).to_be_visible()
    page.get_by_label("Name of the campaign").fill("Second try")
    button(page, "Create campaign").click()
    expect(page.get_by_role("heading", name="Second try")).to_be_visible()
    assert server.request("GET", "campaigns/", key).json()["count"] == 1
    view = view_of(server, page)
    assert sorted(player["name"] for player in view["players"]) == sorted(PLAYERS[:18])
    assert [(team["color"], team["full"]) for team in view["teams"]] == [("yellow", 5), ("red", 5)]
    assert (view["rules"]["rounds"], view["rules"]["final"]) == (3, False)

    other = server.request("POST", "organisers/", json={"name": "Another"}).json()["key"]
    stranger = open_on("laptop", f"{page.url.split('#')[0]}#{other}")
    expect(stranger.get_by_text("Your link does not open this campaign")).to_be_visible()
