"""A venue's Saturday: a package, two parties from it, and the picture for the parents."""

import io
import json
import re

from django.conf import settings
from PIL import Image
from playwright.sync_api import expect

from tests.browser import organiser
from tests.browser.devices import button, look

USUAL = ["Ulric", "Ursula", "Umberto", "Unity", "Upton", "Uriah", "Ulyana", "Ugonna"]
FIRST = ["Amelie", "Bartek", "Cosima", "Dmitri", "Esther", "Farouk", "Gudrun", "Hamish", "Isolde"]
SECOND = ["Quentin", "Rosalind", "Siobhan", "Tobiasz", "Wilhelmina", "Xavier"]
VENUE = "Zap <b>Zone</b> & Sons"
NOTE_WORDS = """() => {
    const { fillText } = CanvasRenderingContext2D.prototype;
    window.drawn = [];
    CanvasRenderingContext2D.prototype.fillText = function (text, ...rest) {
        drawn.push(text);
        fillText.call(this, text, ...rest);
    };
}"""


def link(page, name):
    return page.get_by_role("link", name=name)


def set_mark(page):
    page.get_by_label("Name of the venue").fill(VENUE)
    page.get_by_label("One line of contact").fill("01632 960123 · zapzone.example")
    Image.new("RGB", (900, 500), "purple").save(logo := io.BytesIO(), "PNG")
    file = {"name": "logo.png", "mimeType": "image/png", "buffer": logo.getvalue()}
    page.get_by_label("Choose a logo").set_input_files(file)
    expect(button(page, "Remove the logo")).to_be_visible()
    button(page, "Save the mark").click()
    expect(page.locator(".venue-mark")).to_contain_text(VENUE)


def save_package(page):
    link(page, "New package").click()
    page.get_by_label("Paste names").fill("\n".join(USUAL))
    page.get_by_label("Minutes", exact=True).fill("90")
    page.get_by_label("Taggers").fill("10")
    page.get_by_label("Leaders have phones").uncheck()
    button(page, "Everybody plays").click()
    button(page, "Save as a package").click()
    page.get_by_label("Name of the package").fill("Birthday")
    page.get_by_label("Erase each party’s names").check()
    look(page, "venue-naming")
    button(page, "Save the package").click()
    expect(page.get_by_text("Names are erased 30 days")).to_be_visible()


def three_inputs(page, server, names, last="Start the party", birthday=None):
    page.goto(server.origin)
    link(page, "Birthday 90 minutes").click()
    page.get_by_label("Paste names").fill("\n".join(names))
    if birthday:
        page.get_by_label("Whose birthday is it?").select_option(birthday)
        look(page, "venue-party")
    button(page, last).click()
    page.wait_for_url(re.compile("/organiser/"))
    return organiser.view_of(server, page)


def command(server, view, type):
    server.request("POST", f"campaigns/{view['id']}/commands/", json={"type": type})


def saved_picture(page):
    """The picture that one tap saves, and all the words that were drawn since the last one."""
    expect(page.locator(".parents-preview img")).to_be_visible()
    with page.expect_download() as download:
        link(page, "Save the picture").click()
    return Image.open(download.value.path()), " ".join(page.evaluate("drawn.splice(0)"))


def test_two_parties_run_from_one_package_and_share_no_child(open_on, own_server):
    server = own_server
    page = organiser.first_page(open_on, server)
    expect(page.get_by_text("Start a party")).to_have_count(0)
    link(page, "For venues").click()
    set_mark(page)
    save_package(page)
    look(page, "venue")

    first = three_inputs(page, server, FIRST)
    assert first["status"] == "playing"
    assert sorted(player["name"] for player in first["players"]) == FIRST
    assert [first["rules"][rule] for rule in ("minutes", "taggers", "phones")] == [90, 10, False]
    expect(page.get_by_role("heading", name="Round 1")).to_be_visible()
    expect(link(page, "Save the picture")).to_have_count(0)
    page.evaluate(NOTE_WORDS)
    command(server, first, "end")
    command(server, first, "reveal")
    picture, words = saved_picture(page)
    assert (picture.format, picture.size) == ("JPEG", (1080, 1350))
    red, green, blue = picture.getpixel((120, 1255))
    assert min(red, blue) > 100 > green  # The logo.
    assert VENUE in words
    assert not [name for name in FIRST if name in words]
    page.get_by_label("Add the children’s names").check()
    page.wait_for_function("() => drawn.length")
    _, words = saved_picture(page)
    assert all(name in words for name in FIRST)
    look(page, "venue-desk")

    second = three_inputs(page, server, SECOND, birthday="Tobiasz")
    assert [p["name"] for p in second["players"] if p["id"] in second["parts"]["birthdays"]] == [
        "Tobiasz"
    ]
    assert second["status"] == "playing"
    assert sorted(player["name"] for player in second["players"]) == SECOND
    assert len(second["deck"]) == len(first["deck"]) > 0
    command(server, second, "end")
    command(server, second, "reveal")
    here = f"campaigns/{second['id']}/"
    parts = ["", "log/", "report/", "replay/", "identities/", "members/", "report.html"]
    seen = [server.request("GET", here + part).text for part in parts]
    seen += [server.request("GET", "venue/file/").text, page.content()]
    page.goto(f"{server.origin}/c/{second['id']}/organiser/certificates/")
    expect(page.locator(".certificate .venue-mark")).to_have_count(len(SECOND))
    look(page, "venue-certificate")
    assert not [name for name in FIRST + USUAL if name in json.dumps([*seen, page.content()])]

    seats = server.request("GET", f"{here}seats/", settings.HOST_KEY).json()
    key = next(seat["key"] for seat in seats if seat["name"] == "spectator")
    projector = open_on("projector", f"{server.origin}/c/{second['id']}/spectator/#{key}")
    expect(projector.locator(".venue-mark")).to_contain_text(VENUE)
    look(projector, "venue-ending")

    later = three_inputs(page, server, FIRST, "Start later")
    assert later["status"] == "setup"
    projector.goto(organiser.link(page, "spectator").replace("127.0.0.1", "field.test"))
    expect(projector.locator(".venue-mark img")).to_be_visible()
    look(projector, "venue-lobby")

    page.goto(f"{server.origin}/venue/")
    before = server.request("GET", "packages/").json()
    link(page, "Change").click()
    button(page, "Save as a package").click()
    button(page, "Save the package").click()
    with page.expect_download() as download:
        button(page, "Save to a file").click()
    assert server.request("GET", "packages/").json() == before
    page.get_by_label("Add from a file").set_input_files(download.value.path())
    expect(page.get_by_text("Already here: Birthday.")).to_be_visible()
