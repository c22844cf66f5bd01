"""What a newcomer must be able to read off the phone and the projector."""

from playwright.sync_api import expect

from tests.browser import leader
from tests.browser.devices import button, look, settle
from tests.campaigns import FOXES, OWLS, Campaign, position

TWO_HOURS = {
    "map": "mediterranean",
    "teams": [{**FOXES, "home": "gallia"}, {**OWLS, "home": "aegyptus"}],
    "rules": {"units": 8},
}


def test_the_strip_of_units_ends_on_part_of_one_and_every_target_is_named(server, open_on):
    phone = open_on("phone", Campaign(server, **TWO_HOURS).link("red"))
    leader.pick(phone, 1)
    for name in "Tarraconensis", "Baetica", "Mauretania", "Cisalpina", "Italia", "Illyria":
        expect(phone.locator(".map-label, .is-pinned").filter(has_text=name)).to_have_count(1)
    seventh = phone.locator(".post-tray button").nth(6).bounding_box()
    assert 0.25 < (390 - seventh["x"]) / seventh["width"] < 0.75
    settle(phone)
    look(phone, "leader-targets")


def test_the_lobby_keeps_the_homes_names_clear(server, open_on):
    page = open_on("projector", Campaign(server, start=False, **TWO_HOURS).link("spectator"))
    expect(page.get_by_text("The order of turns")).to_be_visible()
    page.wait_for_function(
        "() => !document.querySelector('.map').getAnimations({subtree: true}).length"
    )
    expect(page.locator("html")).not_to_have_attribute("data-fitting", "")
    settle(page)
    look(page, "projector-homes")
    pieces = page.locator(".map-piece").filter(visible=True)
    expect(pieces).to_have_count(2)  # Each team's stack.
    for name in "Gallia", "Aegyptus":
        a = page.locator(".map-label").filter(has_text=name).bounding_box()
        for b in (piece.bounding_box() for piece in pieces.all()):
            assert any(
                a[at] + a[size] <= b[at] + 2 or b[at] + b[size] <= a[at] + 2
                for at, size in (("x", "width"), ("y", "height"))
            )


def test_a_chain_of_results_stays_and_the_eye_is_explained_once(server, open_on):
    start = position(red=[("alberta", 4)], blue=[("ontario", 4), ("ontario", 4), ("quebec", 2)])
    campaign = Campaign(server, position=start)
    phone, room = (
        open_on("phone", campaign.link("red")),
        open_on("projector", campaign.link("spectator")),
    )
    leader.asked(phone, "Your turn")
    campaign.attack("red", 1, "ontario")
    campaign.do("blue", "send", unit=1)
    expect(room.locator(".is-defender .fight-part")).to_have_text("Ed · Defends")
    look(room, "projector-stands")
    campaign.result(4, 0)
    news = phone.get_by_role("status", name="The last fight")
    expect(news).to_contain_text("4 to 0")
    campaign.result(3, 0)
    expect(news).to_contain_text("3 to 0")
    expect(news).to_contain_text("Before: Foxes beat Owls in Ontario, 4 to 0.")
    look(phone, "leader-chain")
    button(phone, "Dismiss the hint on sightings").click()
    phone.reload()
    expect(leader.sheet(phone)).to_be_visible()
    expect(phone.get_by_text("The eye marks a sighting")).to_have_count(0)
