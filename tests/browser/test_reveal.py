"""The end of a campaign: a last check, the reveal, and erasing names from open screens."""

from playwright.sync_api import expect

from tests.browser.devices import button, look, tap
from tests.campaigns import Campaign, position


def test_a_mistyped_last_result_is_corrected_unseen_and_the_right_one_is_revealed(server, open_on):
    start = position(red=[("alaska", 4), ("peru", 0), ("siam", 3)], blue=[("alberta", 4)])
    game = Campaign(server, position=start, rules={"ghosts": 1})
    game.do("referee", "change_player", player=1, presence="resting")
    game.attack("red", 1, "alberta")
    game.result(2, 0)
    devices = {
        "tablet": "referee",
        "projector": "spectator",
        "phone": "blue",
        "laptop": "organiser",
    }
    pages = [open_on(device, game.link(seat)) for device, seat in devices.items()]
    tablet, projector, phone, laptop = pages
    expect(projector.locator(".suspense")).to_be_visible()
    expect(phone.get_by_text("Keep your secrets")).to_be_visible()
    expect(button(laptop, "Reveal")).to_be_visible()
    expect(button(tablet, "Correct the last result")).to_be_visible()
    expect(button(tablet, "Hold for secrets")).to_be_visible()
    for page, device in zip(pages, devices, strict=True):
        look(page, f"reveal-awaited-{device}")

    tap(button(tablet, "Correct the last result"))
    tap(button(tablet.locator("[data-side=attacker]"), "3", exact=False))
    tap(button(tablet, "Correct the result"))
    expect(tablet.get_by_role("dialog")).to_have_count(0)
    assert not game.view("blue")["revealed"]

    tap(button(tablet, "Reveal"))
    look(tablet, "reveal-asked")
    tap(button(tablet, "Lift the fog"))
    expect(projector.locator(".fog-lifts .team-red").first).to_contain_text("1 ghost")
    look(projector, "reveal-projector")
    expect(projector.locator(".victory")).to_contain_text("Foxes")

    tap(phone.get_by_role("link", name="Read the report"))
    tap(button(tablet, "Timeline"))
    for page in (phone, tablet):
        expect(page.get_by_role("main")).to_contain_text("Ana")
    game.request("organiser", "DELETE", "names/")
    for page in (phone, tablet):
        expect(page.get_by_role("main")).to_contain_text("Player 1")
        expect(page.get_by_role("main")).not_to_contain_text("Ana")
