"""Dealing by age, matching an arena's players once, and the swap after lopsided games."""

from playwright.sync_api import expect

from tests.api.test_even_teams import AGES, rosters
from tests.api.test_personal_scores import FILE
from tests.api.test_scores import in_bout
from tests.api.test_together import SCORED
from tests.browser.devices import button, look
from tests.browser.organiser import first_page
from tests.browser.referee import Referee
from tests.campaigns import Campaign
from tests.server import eventually


def arena_file(text=FILE):
    return {"name": "game.tdf", "mimeType": "text/plain", "buffer": text.encode("utf-16")}


def test_teams_are_dealt_by_ages_that_the_browser_does_not_keep(open_on, server):
    page = first_page(open_on, server)
    page.get_by_role("link", name="New campaign").click()
    rows = "".join(f"\n{name}\t{age}.125" for name, age in AGES.items())
    page.get_by_label("Paste names").fill(f"Name\tAge{rows}")
    page.get_by_label("Make the teams even by").select_option(label="Age")
    page.get_by_text("Keep friends together").click()
    page.get_by_label("Start a group of friends").select_option("Ana")
    page.get_by_label("Add a friend of Ana").select_option("Di")
    with_ana = page.locator(".roster-preview .card", has_text="Ana").locator("li")

    def is_even():
        names = with_ana.all_inner_texts()
        return "Di" in names and 2 * sum(map(AGES.get, names)) == sum(AGES.values()) and names

    eventually(lambda: not page.evaluate("JSON.parse(sessionStorage.draft).deal"))
    dealt = eventually(is_even)
    page.get_by_text("Keep friends together").scroll_into_view_if_needed()
    look(page, "booking-even-teams")
    button(page, "Change details").click()
    button(page, "Paste or upload a list").click(timeout=180_000)
    dialog = page.get_by_role("dialog")
    dialog.get_by_label("Paste names").fill(f"Name\tAge{rows}")
    dialog.get_by_label("Make the teams even by").select_option(label="Age")
    look(page, "details-even-teams")
    kept = page.evaluate("JSON.stringify([sessionStorage, localStorage])")
    assert "Hal" in kept
    assert "14.125" not in kept
    page.reload()
    button(page, "Back to the booking").click()
    expect(with_ana).to_have_text(dealt)


def test_players_are_matched_once_and_their_scores_choose_the_swap(server, open_on):
    campaign = Campaign(server, rules=SCORED)
    campaign.do("referee", "end_plans")
    referee = Referee.of(open_on, campaign)
    page, dialog = referee.page, referee.dialog
    text = FILE.replace("\t900", "\t2900")
    referee.pick_file(arena_file(text))
    dialog.get_by_text("1 of 4 matched").click()
    dialog.get_by_label("Bravo").select_option(label="Cy")
    dialog.get_by_label("Zorblax").select_option(label="Cy")
    expect(dialog.get_by_label("Bravo")).to_have_value("0")
    dialog.get_by_label("Bravo").select_option(label="Ben")
    look(page, "game-arena-players")
    referee.finish("Fill in the scores")
    referee.confirm_scores()
    expect(button(page, "End the plans now")).to_be_visible()
    campaign.do("referee", "end_plans")
    expect(button(page, "Arena file")).to_be_visible()
    # The vests have other colours now, and the players tell which team is which.
    referee.pick_file(
        arena_file(text.replace("Fire", "Pink").replace("Ice", "Purple").replace("\t400", "\t410"))
    )
    expect(dialog).to_contain_text("3 of 4 matched")
    referee.finish("Fill in the scores")
    referee.confirm_scores()

    offer = page.get_by_role("region", name="Even the teams")
    expect(offer).to_contain_text("Cy to Owls")
    look(page, "referee-swap")
    button(offer, "Change Ed").click()
    expect(offer).to_contain_text("Gus to Foxes")
    offer.get_by_role("button", name="Swap", exact=True).click()
    eventually(lambda: rosters(campaign.view())[0] == {1, 2, 4, 7})
    expect(offer).to_have_count(0)


def test_a_bouts_file_gives_personal_scores_too(server, open_on):
    campaign = in_bout(server)
    referee = Referee.of(open_on, campaign)
    red = campaign.view()["lineup"][0]
    referee.pick_file(arena_file())
    referee.match("attacker", "Fire")
    referee.dialog.get_by_text("Players’ own scores").click()
    referee.dialog.get_by_label("Zorblax").select_option(label=red["name"])
    with referee.page.expect_response("**/commands/*") as answered:
        referee.dialog.locator(".button.large").click()
    assert answered.value.ok
    sent = answered.value.request.post_data_json
    assert (sent["game"], sent["scores"][0]["player"]) == (1, red["player"])
