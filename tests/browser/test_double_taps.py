"""A double tap acts once, and nothing that cannot be undone appears under the finger."""

from playwright.sync_api import expect

from tests.browser import leader
from tests.browser.devices import A_SECOND_LATER, button, look
from tests.campaigns import Campaign, position
from tests.tabletop.tables import Table

# As iOS reports it: `detail` stays 1. The times are given, so a slow machine changes nothing.
TAP = """([x, y, timeStamp]) => {
    const at = { bubbles: true, cancelable: true, clientX: x, clientY: y, pointerType: "touch" };
    const target = document.elementFromPoint(x, y);
    for (const type of ["pointerdown", "pointerup", "click"]) {
        const event = new PointerEvent(type, { ...at, detail: 1 });
        target.dispatchEvent(Object.defineProperty(event, "timeStamp", { value: timeStamp }));
    }
}"""


def tap_twice(locator, apart=500, answered=leader.answered):
    """The second tap lands a little to one side, on whatever the first has brought there."""
    page = locator.page
    locator.tap(trial=True)
    box = locator.bounding_box()
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    page.evaluate(A_SECOND_LATER)
    now = page.evaluate("new UIEvent('').timeStamp")
    for aside, time in (0, now), (6, now + apart):
        page.evaluate(TAP, [x + aside, y, time])
        answered(page)
    for _ in range(2):
        page.evaluate(A_SECOND_LATER)


def test_a_turn_of_double_taps(server, open_on):
    australia = ["indonesia", "new-guinea", "western-australia", "eastern-australia"]
    start = position(
        dict.fromkeys(australia, "red"),
        red=[("alaska", 1), ("alaska", 1), ("alaska", 1)],
        blue=[("peru", 4)],
    )
    game = Campaign(server, position=start)
    phone = open_on("phone", game.link("red"))
    tap_twice(button(phone, "More: unit 1"))  # A stepper counts both.
    tap_twice(button(phone, "Reinforce"))
    expect(leader.sheet(phone).get_by_role("heading")).to_have_text("Your turn")

    leader.pick(phone, 2)
    tap_twice(button(phone, "Defend", exact=True))
    expect(leader.sheet(phone).get_by_role("heading")).to_have_text("Your turn")
    leader.pick(phone, 3)
    leader.press(phone, "Merge…")
    expect(phone.get_by_text("is Defending. Merging them ends that.")).to_have_text(
        ["Only one of units 3 and 2 is Defending. Merging them ends that."]
    )
    look(phone, "taps-merge")
    leader.press(phone, "Close")
    leader.press(phone, "Put the unit down")

    tap_twice(button(phone, "End turn"), apart=1000)  # Too slow to be caught, yet harmless.
    assert game.view()["turn"] == "red"


def test_a_refuge_takes_one_unit_however_slowly_it_is_tapped_twice(server, open_on):
    start = position({"quebec": "blue"}, red=[("alberta", 4)], blue=[("ontario", 2)] * 3)
    game = Campaign(server, position=start)
    game.do("red", "move", unit=1, path=["ontario"])
    game.do("red", "end_turn")
    phone = open_on("phone", game.link("blue"))
    for unit, apart in (1, 500), (2, 1000):
        leader.leave(phone, "Retreat", unit)
        tap_twice(button(leader.sheet(phone), "Quebec"), apart)
        assert [u["territory"] for u in game.view()["units"]].count("quebec") == unit


def test_only_the_surrender_that_loses_the_campaign_says_so(server, open_on):
    game = Campaign(server, position=position(red=[("alberta", 4)], blue=[("ontario", 2)] * 2))
    game.do("red", "move", unit=1, path=["ontario"])
    game.do("red", "end_turn")
    phone = open_on("phone", game.link("blue"))
    leader.leave(phone, "Surrender", 1)
    expect(leader.sheet(phone)).to_contain_text("unit 1 is removed for good")
    leader.decide(phone, "Surrender unit 1")
    leader.pick(phone, 2)
    expect(leader.sheet(phone)).to_contain_text("Surrender it, and you lose the campaign.")
    look(phone, "taps-last-unit")


def test_a_double_tap_on_fire_fires_one_ship(server, open_on):
    options = {"fire": "range", "fleets": [{"CA": 3}, {"CA": 1}]}
    table = Table(server, game="naval", names={"red": "Foxes", "blue": "Owls"}, options=options)
    ships = iter(range(4))
    for seat, spots in ("red", [(2, 9), (4, 9), (6, 9)]), ("blue", [(4, 3)]):
        table.play(
            seat, "place", berths=[{"ship": next(ships), "at": at, "heading": 90} for at in spots]
        )
    phone = open_on("phone", table.link("red"))

    def next_ship_is_ready(page):
        expect(page.locator(".naval-next")).not_to_contain_text("CA1")
        expect(button(page, "Fire:")).to_be_enabled()

    expect(phone.locator(".naval-next")).to_contain_text("CA1")
    tap_twice(button(phone, "Fire:"), answered=next_ship_is_ready)
    assert len(table.view("red")["table"]["board"]["orders"]["ready"]) == 2
