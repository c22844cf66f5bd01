"""Lists and districts that the organiser corrects by pointing."""

from playwright.sync_api import expect

from tests.browser.devices import button, look
from tests.browser.measure import PLAYERS, measure
from tests.browser.organiser import blank_form, team_card
from tests.browser.referee import Referee
from tests.browser.test_maps import open_page, pick
from tests.campaigns import Campaign
from tests.formats.test_everyday import FOLDER


def test_a_misread_list_is_put_right_by_pointing(open_on, server):
    page = blank_form(open_on, server)
    button(page, "Paste or upload a list").click()
    dialog, upload = page.get_by_role("dialog"), page.get_by_label("Upload CSV or xlsx")
    teams = dialog.locator(".roster-preview")

    upload.set_input_files(FOLDER / "czech-from-excel.csv")
    expect(dialog.get_by_role("status")).to_contain_text("Check the accents")
    expect(teams).to_contain_text("Jiří Dvořák")
    measure(page, "roster-encoding", sizes=[(390, 844)])
    dialog.get_by_label("Which spelling is right?").select_option("cp1252")
    expect(teams).to_contain_text("Jiøí Dvoøák")

    upload.set_input_files(FOLDER / "not-attending.csv")
    expect(button(page, "Use 1 player")).to_be_enabled()
    dialog.get_by_label("Row 3 holds players").check()
    expect(teams).to_contain_text("Ben Ito")

    dialog.get_by_label("Paste names").fill("Oaks\tElms\nAna\tBen\nCy\tDi\nEd\tFlo")
    expect(teams).to_contain_text("Oaks")
    dialog.get_by_label("Column 1").select_option("first")
    dialog.get_by_label("Column 2").select_option("last")
    dialog.get_by_label("Row 1 holds players").check()
    expect(teams).to_contain_text("Oaks Elms")
    for column in ("Column 1", "Column 2"):
        dialog.get_by_label(column).select_option("players")
    expect(dialog.get_by_label("Row 1 is")).to_have_value("heading")
    expect(dialog.get_by_role("region", name="Elms", exact=True)).to_contain_text("BenDiFlo")
    expect(dialog.get_by_text("Check the list")).to_be_hidden()
    measure(page, "roster-columns")
    button(page, "Use 6 players").click()
    expect(team_card(page, "blue").get_by_label("Team name")).to_have_value("Elms")


def test_the_column_in_doubt_is_in_sight_on_a_laptop(open_on, server):
    page = open_page(open_on, server, "/new/")
    page.set_viewport_size({"width": 1280, "height": 720})
    rows = [
        f"{name}\t{name.split()[0]}.with.a.long.address@example.org\t07700 90012{n}\t{hut}"
        for n, (name, hut) in enumerate(zip(PLAYERS, ["Oak", "Elm"] * 4, strict=False))
    ]
    page.get_by_label("Paste names").fill("\n".join(["Name\tEmail\tPhone\tHut", *rows]))
    expect(page.get_by_text("Left out “Hut”").first).to_be_visible()
    expect(page.get_by_label("Column 4")).to_be_in_viewport(ratio=1)
    look(page, "roster-doubted-column")


def test_the_referee_adds_late_arrivals_with_the_same_reader(open_on, server):
    campaign = Campaign(server)
    referee = Referee.of(open_on, campaign)
    referee.open("People")
    referee.press("Add players")
    referee.dialog.get_by_role("textbox").fill("Tom, Dick, Harry\nOwls: Uma, Vic, Wes")
    expect(referee.dialog.get_by_role("region", name="Owls")).to_contain_text("UmaVicWes")
    measure(referee.page, "roster-arrivals")
    referee.finish("Add 6 players")
    teams = {player["name"]: player["team"] for player in campaign.view()["players"]}
    assert {"Tom", "Dick", "Harry"} < teams.keys()
    assert {teams[name] for name in ("Uma", "Vic", "Wes")} == {"blue"}


def test_the_layers_of_a_town_are_picked(open_on, server):
    page = open_page(open_on, server, "/maps/")
    page.get_by_label("Import a map").set_input_files(FOLDER / "two-layers.kmz")
    expect(page.get_by_text("Territories: 4")).to_be_visible()
    pick(page, "Add its picture as a background", "notes.png", b"No picture")
    expect(page.get_by_role("dialog").get_by_role("alert")).to_be_visible()
    page.get_by_label("west 2 districts").uncheck()
    expect(page.get_by_text("Territories: 2")).to_be_visible()
    expect(page.get_by_role("dialog").get_by_text("Heath", exact=True)).to_be_visible()
    measure(page, "maps-layers")
