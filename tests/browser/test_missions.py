"""The organiser's deck: from the booking, through the lobby and play, to paper."""

from playwright.sync_api import expect

from tests.api.test_together import attacked
from tests.browser.devices import button, look
from tests.browser.organiser import first_page, view_of
from tests.server import eventually

PATIENT = {"timeout": 180_000}


def deck(page):
    return page.get_by_role("list", name="The deck").get_by_role("listitem")


def test_an_organiser_fits_the_deck_to_the_venue_and_adds_a_mission(open_on, server):
    page = first_page(open_on, server)
    page.get_by_role("link", name="New campaign").click()
    expect(deck(page)).to_have_count(9, **PATIENT)
    page.get_by_text("Drop, edit or add missions").click()
    page.get_by_role("checkbox", name="Escort").uncheck()
    button(page, "cones").click()
    expect(deck(page).filter(has_text="Outposts")).to_be_visible()
    expect(deck(page)).to_have_count(9)
    page.get_by_role("heading", name="Missions").evaluate("heading => heading.scrollIntoView()")
    look(page, "deck-booking")
    button(page, "In an arena, by its scoreboard").click()
    expect(deck(page)).to_have_count(5)
    page.get_by_role("checkbox", name="Gold Rush").uncheck()
    button(page, "Add a mission").click()
    page.get_by_label("Name of the mission").fill("the  ace")
    page.get_by_label("Briefing").fill("{teams}, hit the <b>reactor</b> of {place}.")
    page.get_by_label("What the referee does").select_option("tags total")
    page.get_by_text("Setting up, judging, roles and props").click()
    button(page, "Add a role").click()
    page.get_by_label("Name of the role").fill("Engineer")
    page.get_by_label("How many", exact=True).fill("2")
    button(page, "Save the mission").click()
    expect(page.get_by_role("alert")).to_contain_text("already a mission")
    look(page, "deck-form")
    page.get_by_label("Name of the mission").fill("Reactor")
    button(page, "Save the mission").click()
    page.get_by_label("Taggers").fill("10")  # A new proposal leaves the deck alone.
    page.reload()
    button(page, "Create campaign").click()
    expect(button(page, "Start the campaign")).to_be_visible(**PATIENT)
    names = ["The Ace", "All for One", "Top of the Board", "Hunters and Hiders", "Reactor"]
    expect(deck(page)).to_have_text(names)
    view = view_of(server, page)
    added = server.request("GET", f"campaigns/{view['id']}/missions/").json()[-1]
    assert (added["tool"], added["counts"], added["roles"][0]["count"]) == ("tags", "total", 2)

    button(page, "Play plain games").click()
    eventually(lambda: view_of(server, page)["deck"] == {})
    page.reload()
    page.get_by_text("Drop, edit or add missions").click()
    page.get_by_role("checkbox", name="Reactor").check()
    eventually(lambda: view_of(server, page)["deck"] == {"Reactor": "tags"})
    page.set_viewport_size({"width": 390, "height": 844})
    page.get_by_role("heading", name="Missions").evaluate("heading => heading.scrollIntoView()")
    look(page, "deck-phone")


def test_the_deck_changes_in_play_and_every_card_fits_half_a_page(open_on, server):
    game = attacked(server, missions=server.request("GET", "missions/").json())
    playing = game.view()["games"][0]["mission"]
    game.do("referee", "bout_clock", bout=1, do="start")
    page = open_on("laptop", game.link("organiser"))
    button(page, "Play plain games").click()
    expect(page.get_by_role("alert")).to_contain_text(f"“{playing}” is being played")
    expect(deck(page)).to_have_count(16)
    page.get_by_text("Drop, edit or add missions").click()
    button(page, f"Edit {playing}").click()
    page.get_by_label("Briefing").fill("Run, {attackers}!")
    button(page, "Save the mission").click()
    eventually(lambda: game.view()["calls"][0]["briefing"]["text"] == "Run, Foxes!")

    page.goto(f"{server.origin}/paper/{game.id}/missions/")
    expect(page.get_by_text("beanbags × 15").first).to_be_visible()
    expect(page.get_by_text("Run, [attackers]!")).to_be_visible()
    page.get_by_role("heading", name="Breakthrough").evaluate("name => name.scrollIntoView()")
    look(page, "mission-cards")
    heights = page.locator(".mission-card").evaluate_all("cards => cards.map(c => c.offsetHeight)")
    assert (len(heights), max(heights) <= 128 / 25.4 * 96) == (16, True), heights
