from django.conf import settings
from playwright.sync_api import expect
from shapely import Point

from campaign.maps.paths import shape_of
from tests.browser.devices import button, look
from tests.browser.measure import PHONES, measure
from tests.browser.organiser import leave_blank_draft, lose_next_answer
from tests.formats.samples import BLOCKS, CONQUEST, feature, geojson, picture


def open_page(open_on, server, path, device="laptop"):
    return open_on(device, f"{server.origin}{path}#{settings.HOST_KEY}")


def pick(page, label, name, content):
    file = {"name": name, "mimeType": "application/octet-stream", "buffer": content}
    page.get_by_label(label).set_input_files(file)


def drawn(page):
    expect(page.locator(".editor-map")).to_have_attribute("aria-busy", "false")


def saved(page, server):
    button(page, "Save", exact=True).click()
    expect(page.get_by_text("Saved", exact=True)).to_be_visible()
    return server.request("GET", page.url.removeprefix(f"{server.origin}/")).json()


def test_a_town_is_imported_with_the_names_that_the_organiser_picks(open_on, server):
    town = geojson(feature(ring, alpha=name, beta=f"Old {name}") for name, ring in BLOCKS.items())
    page = open_page(open_on, server, "/maps/")
    pick(page, "Import a map", "diary.txt", b"Dear diary")
    expect(page.get_by_role("alert")).to_contain_text("This is not a map")
    button(page, "Close").click()
    expect(page.get_by_role("dialog")).to_be_hidden()
    pick(page, "Import a map", "our_town.geojson", town)
    expect(page.get_by_text("does not say which names")).to_be_visible()
    page.get_by_label("Name the districts by").select_option("beta")
    expect(page.get_by_role("dialog").get_by_text("Old Mill", exact=True)).to_be_visible()
    look(page, "maps-import")
    measure(page, "maps-import", PHONES[:2])
    button(page, "Save the map").click()
    card = page.get_by_role("listitem", name="Our Town")
    expect(card).to_contain_text("4 territories")
    look(page, "maps-library")
    measure(page, "maps-library", PHONES[:2])
    card.get_by_role("button", name="Delete").click()
    button(page, "Delete the map").click()
    expect(card).to_be_hidden()


def test_a_map_is_drawn_over_a_photo_and_its_flaws_are_pointed_out(open_on, server):
    page = open_page(open_on, server, "/maps/new/")
    expect(page.get_by_text("at least two territories")).to_be_visible()
    pick(page, "Draw over a photo", "field.png", picture((800, 600)))
    expect(button(page, "Remove the photo")).to_be_visible()
    for name, x, y in [
        ("Barn", 300, 300),
        ("Ditch", 480, 320),
        ("Oak", 660, 300),
        ("Gate", 480, 560),
    ]:
        page.mouse.click(x, y)
        page.get_by_label("Territory’s name").fill(name)
        page.keyboard.press("Enter")
    expect(page.get_by_text("Ready to play")).to_be_visible()

    button(page, "Borders").click()
    button(page, "Gate", exact=True).click()  # Lets go of the newest.
    button(page, "Barn", exact=True).click()
    button(page, "Ditch", exact=True).click()
    expect(page.get_by_text("No border joins Barn")).to_be_visible()
    look(page, "editor-flaw")
    button(page, "Oak", exact=True).click()
    expect(page.get_by_role("combobox", name="Oak")).to_be_visible()
    button(page, "Undo").click()
    button(page, "Gate", exact=True).click()
    page.get_by_role("combobox", name="Gate").select_option("Only from there")
    expect(page.get_by_text("There is no way out of Barn")).to_be_visible()
    page.get_by_label("Add a border").select_option("Ditch")

    button(page, "Continents").click()
    button(page, "Add a continent").click()
    expect(page.get_by_text("Continent 2 has no territories")).to_be_visible()
    button(page, "Oak", exact=True).click()
    page.get_by_role("group", name="Continent 2").get_by_label("Bonus").fill("7")
    page.keyboard.press("Enter")
    drawn(page)
    measure(page, "editor-continents")
    page.on("dialog", lambda leaving: leaving.accept())
    page.reload()  # Unsaved work outlives it.
    expect(page.get_by_text("Ready to play")).to_be_visible()

    map = saved(page, server)
    names = {t["id"]: t["name"] for t in map["territories"]}
    assert {t["name"]: {names[id] for id in t["neighbors"]} for t in map["territories"]} == {
        "Barn": {"Ditch"},
        "Ditch": {"Barn", "Oak", "Gate"},
        "Oak": {"Ditch"},
        "Gate": {"Barn", "Ditch"},
    }
    assert [c["bonus"] for c in map["continents"]] == [2, 7]
    assert [t["name"] for t in map["territories"] if t["continent"] == "continent-2"] == ["Oak"]
    assert server.client.get(map["chart"]).json()["picture"]


def test_a_home_that_is_deleted_leaves_the_draft_and_a_retried_save_makes_one_map(open_on, server):
    key = server.request("POST", "organisers/", json={"name": "Mapper"}).json()["key"]
    page = open_on("laptop", f"{server.origin}/maps/mediterranean/#{key}")
    drawn(page)
    button(page, "Add", exact=True).click()
    button(page, "Add one in open water").click()
    button(page, "Continents").click()
    button(page, "Add a continent").click()
    button(page, "Gallia", exact=True).click()
    button(page, "Paint Rome").click()
    button(page, "Gallia", exact=True).click()
    drawn(page)
    expect(page.locator(".editor-map")).not_to_contain_text("Continent")  # It has no land now.
    lose_next_answer(page, "/maps/")
    button(page, "Save", exact=True).click()
    expect(page.get_by_role("alert")).to_contain_text("did not answer")
    button(page, "Undo").click(trial=True)  # The error covers nothing.
    look(page, "editor-error")
    map = saved(page, server)
    assert sum(not each["shipped"] for each in server.request("GET", "maps/", key).json()) == 1
    shipped = server.client.get(server.request("GET", "maps/mediterranean/").json()["chart"]).json()
    added = server.client.get(map["chart"]).json()["territories"][-1]
    land = [shipped["scenery"], *(each["outline"] for each in shipped["territories"])]
    assert not any(shape_of(path).contains(Point(added["x"], added["y"])) for path in land)

    editor = page.url
    leave_blank_draft(page)
    page.get_by_role("link", name="Play").click()
    page.get_by_label("Home of Red").select_option("gallia")
    page.get_by_label("Players a side").fill("4")
    page.goto(editor)
    button(page, "Gallia", exact=True).click()
    button(page, "Delete the territory").click()
    saved(page, server)
    page.get_by_role("link", name="Play").click()
    page.locator(".setup-board .map-territory").first.wait_for()
    button(page, "Create campaign").click()
    expect(button(page, "Start the campaign")).to_be_visible()


def test_territories_are_moved_and_deleted_in_a_copy_of_a_shipped_map(open_on, server):
    page = open_page(open_on, server, "/maps/world/")
    drawn(page)
    button(page, "Madagascar").hover()
    page.mouse.down()
    page.mouse.move(400, 640, steps=4)
    page.mouse.up()
    button(page, "Iceland").click()
    button(page, "Delete the territory").click()
    drawn(page)
    button(page, "Peru").click()
    look(page, "editor-world")
    measure(page, "editor-world", [(1024, 768), *PHONES[:2]])
    copy, world = saved(page, server), server.request("GET", "maps/world/").json()
    assert (len(copy["territories"]), len(world["territories"])) == (41, 42)
    charts = [server.client.get(map["chart"]).json() for map in (copy, world)]
    after, before = ({t["id"]: t for t in chart["territories"]} for chart in charts)
    assert after["madagascar"]["x"] < before["madagascar"]["x"]
    assert after["peru"] == before["peru"]


def test_the_editor_keeps_work_through_reloads_closed_tabs_other_windows_and_deletion(
    open_on, server
):
    page = open_page(open_on, server, "/maps/new/")
    page.on("dialog", lambda leaving: leaving.accept())
    title, place = page.get_by_label("Map’s name"), page.get_by_label("Territory’s name")
    for name in "Barn", "Oak":
        button(page, "Add one in open water").click()
        place.fill(name)
        page.keyboard.press("Tab")
        expect(page.get_by_role("combobox", name="Continent")).to_be_focused()
    place.fill("Old Oak")
    button(page, "Delete the territory").click(delay=100)
    expect(page.locator(".handle")).to_have_count(1)
    button(page, "Undo").click()
    first = saved(page, server)

    title.fill("After the save")
    title.blur()
    expect(button(page, "Discard changes")).to_be_enabled()
    page.reload()
    expect(title).to_have_value("After the save")
    measure(page, "editor-restored")
    button(page, "Discard changes").click()
    expect(title).to_have_value("Our field")
    button(page, "Undo").click()

    other = open_page(open_on, server, f"/maps/{first['id']}/")
    other.get_by_label("Map’s name").fill("From the other window")
    saved(other, server)
    page.reload()
    button(page, "Save", exact=True).click()
    expect(page.get_by_role("dialog")).to_contain_text("changed elsewhere")
    measure(page, "editor-conflict", PHONES[:2])
    button(page, "Replace the other version").click()
    expect(page.get_by_text("Saved", exact=True)).to_be_visible()
    assert server.request("GET", f"maps/{first['id']}/").json()["name"] == "After the save"

    title.fill("Rescued")
    title.blur()
    expect(button(page, "Discard changes")).to_be_enabled()
    onlooker = page.context.new_page()  # Merely opening the map elsewhere must not touch the draft.
    onlooker.goto(page.url)
    expect(onlooker.get_by_text("Unsaved work on")).to_contain_text("Rescued")
    expect(onlooker.get_by_label("Map’s name")).to_have_value("After the save")
    page.close()
    server.request("DELETE", f"maps/{first['id']}/")
    page, title = onlooker, onlooker.get_by_label("Map’s name")
    page.goto(f"{server.origin}/maps/")
    page.get_by_role("link", name="Open the editor").click()
    expect(button(page, "Carry on with it")).to_be_visible()
    look(page, "editor-offer")
    button(page, "Carry on with it").click()
    expect(title).to_have_value("Rescued")
    button(page, "Save", exact=True).click()
    button(page, "Save as a new map").click()
    expect(page.get_by_text("Saved", exact=True)).to_be_visible()
    rescued = saved(page, server)
    assert rescued["name"] == "Rescued"
    assert [t["name"] for t in rescued["territories"]] == ["Barn", "Old Oak"]
    page.goto(f"{server.origin}/maps/new/")
    expect(title).to_have_value("Our field")
    expect(page.locator(".handle")).to_have_count(0)
    expect(page.get_by_text("Unsaved work on")).to_have_count(0)
    drawn(page)


def test_a_map_s_own_picture_lies_under_it(open_on, server):
    page = open_page(open_on, server, "/maps/", "tablet")
    pick(page, "Import a map", "shores.map", CONQUEST.encode())
    pick(page, "Add its picture", "shores.png", picture((260, 180)))
    expect(page.locator(".import image")).to_have_attribute("width", "650")
