"""The leader's screen from 360 by 560, upright and sideways, with six teams of long names."""

from playwright.sync_api import expect

from tests.browser import leader
from tests.browser.devices import button, tap
from tests.browser.measure import PHONES, crowd, measure
from tests.campaigns import Campaign, position
from tests.server import eventually

REFUGES = ["quebec", "greenland", "northwest-territory", "western-united-states"]
LEAST_MAP = 170


def check(phone, name):
    measure(
        phone, f"small-{name}", PHONES, unscrolled=".primary, .post-back, .post-tray, .leader-bar"
    )
    for width, height in PHONES:
        phone.set_viewport_size({"width": width, "height": height})
        expect(phone.locator(".post[data-shape~=wide]")).to_have_count(int(width > height))
        eventually(lambda: phone.locator(".post-map").bounding_box()["height"] >= LEAST_MAP)
    phone.set_viewport_size({"width": 390, "height": 844})


def test_a_battle_can_be_read_and_answered(server, open_on):
    others = {team["color"]: [(team["home"], 12)] for team in crowd()[2:]}
    start = position(
        dict.fromkeys(REFUGES, "blue"),
        red=[("alberta", 12)] * 2,
        blue=[("ontario", 6)] * 4,
        **others,
    )
    order = [team["color"] for team in crowd()]
    rules = {"rounds": 12, "minutes": 120, "decision_seconds": 900}
    game = Campaign(server, teams=crowd(), order=order, position=start, rules=rules)
    red, blue, green = (open_on("phone", game.link(seat)) for seat in ("red", "blue", "green"))
    leader.asked(red, "Your turn")
    check(red, "turn")
    leader.asked(green, "to move")
    check(green, "waiting")
    tap(button(green, "Standings, story and help"))
    expect(green.get_by_role("dialog")).to_contain_text("Continent")
    measure(green, "small-menu", PHONES[:1])
    tap(button(green.get_by_role("dialog"), "Close"))
    leader.move(red, 1, "ontario")
    leader.press(red, "End turn")
    check(red, "attack")
    leader.decide(red, "Attack")

    leader.leave(blue, "Retreat", 2)
    expect(leader.sheet(blue)).to_contain_text("Where to, unit 2?")
    check(blue, "retreat")
    leader.press(blue, "Back")
    leader.stand(blue)
    leader.send(blue, 1)
    expect(leader.sheet(green)).to_contain_text("The side with more players left")
    check(green, "bout")
    game.result(11, 1, "time")
    game.do("referee", "pause")
    game.do("referee", "hand_over", team="green", computer="easy")
    expect(green.get_by_text("The computer is leading your team.")).to_be_visible()
    check(green, "news")
    game.do("referee", "change_rules", rounds=9, minutes=90, decision_seconds=60, bout_minutes=4)
    expect(green.get_by_role("alert")).to_be_visible()
    check(green, "notices")
    tap(button(green, "Take command"))
    expect(green.get_by_text("The computer is leading your team.")).to_have_count(0)
