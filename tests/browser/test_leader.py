"""The leader's phone: every decision by taps, and all that it must tell."""

from playwright.sync_api import expect

from tests.browser import leader
from tests.browser.devices import button, look, tap
from tests.campaigns import Campaign, position

AUSTRALIA = dict.fromkeys(
    ["indonesia", "new-guinea", "western-australia", "eastern-australia"], "red"
)


def units(game, team):
    listed = [unit for unit in game.view()["units"] if unit["team"] == team]
    return {unit["number"]: (unit["territory"], unit["strength"]) for unit in listed}


def test_from_the_lobby_through_a_turn_to_the_end(server, open_on):
    game = Campaign(server, start=False, order=None)
    phone = open_on("phone", game.link("red"))
    leader.roll(phone)
    expect(phone.get_by_role("img", name="Die showing")).to_have_count(1)
    look(phone, "leader-lobby")
    game.do("organiser", "set_order", order=["red", "blue"])
    game.do("organiser", "start")
    leader.asked(phone, "Your turn")
    expect(phone).to_have_title("● Your move · Foxes · Laser/WAR")
    look(phone, "leader-turn")

    leader.pick(phone, 1)
    look(phone, "leader-lit")
    leader.move(phone, 1, "ontario")
    leader.move(phone, 2, "japan")
    leader.take_back(phone)
    leader.defend(phone, 3)
    look(phone, "leader-moved")
    leader.end_turn(phone)
    expect(leader.sheet(phone)).to_contain_text("Waiting for Owls to give orders.")
    expect(phone).to_have_title("Foxes · Laser/WAR")
    assert [at for at, _ in units(game, "red").values()] == ["ontario", *["alaska"] * 4]
    assert [unit["number"] for unit in game.view()["units"] if unit["defending"]] == [3]
    look(phone, "leader-waiting")

    tap(button(phone, "Standings, story and help"))
    for page, text in (("Standings", "3 of 9"), ("Story", "took back"), ("Help", "two steps")):
        tap(button(phone, page, exact=True))
        expect(phone.get_by_role("dialog")).to_contain_text(text)
        look(phone, f"leader-{page.lower()}")
    tap(button(phone, "Close"))

    game.do("organiser", "end")
    leader.asked(phone, "Victory!")
    expect(phone.get_by_role("link", name="Watch the replay")).to_have_attribute(
        "href", f"/c/{game.id}/red/replay/"
    )
    look(phone, "leader-end")


def test_every_decision_of_a_battle(server, open_on):
    game = Campaign(
        server,
        position=position(
            {**AUSTRALIA, "quebec": "blue", "greenland": "blue"},
            red=[("alberta", 2), ("alberta", 1), ("alberta", 1)],
            blue=[("ontario", 3), ("ontario", 2), ("ontario", 4)],
        ),
    )
    red, blue = (open_on("phone", game.link(team)) for team in ("red", "blue"))
    leader.asked(red, "2 replacements")
    look(red, "leader-reinforce")
    leader.reinforce(red, {1: 2})
    leader.merge(red, 3, 2)
    leader.move(red, 1, "ontario")
    leader.move(red, 2, "ontario")
    expect(leader.sheet(red)).to_contain_text("starts a battle in Ontario: about")
    look(red, "leader-before-attack")
    leader.press(red, "End turn")
    look(red, "leader-attack")
    leader.decide(red, "Attack")

    leader.asked(blue, "Attacked in Ontario")
    look(blue, "leader-stance")
    leader.press(blue, "Retreat…")
    look(blue, "leader-retreat")
    leader.retreat(blue, 3, "quebec")
    leader.stand(blue)
    look(red, "leader-send")
    leader.send(red, 1)
    leader.send(blue, 2)
    leader.asked(blue, "To the field")
    game.in_bout("bout_clock", do="start")
    game.in_bout("mark_player", place=0, mark="tagged")
    expect(leader.sheet(red)).to_contain_text("tagged")
    expect(red.get_by_role("timer")).to_contain_text("Playing")
    look(red, "leader-bout")
    game.result(3, 0)
    expect(red.get_by_role("status", name="The last fight")).to_contain_text("3 to 0")
    game.result(3, 1, "time")

    leader.asked(blue, "fall back")
    look(blue, "leader-fall-back")
    leader.retreat(blue, 1, "greenland")
    leader.asked(red, "Regroup")
    look(red, "leader-regroup")
    leader.regroup(red, {1: 4, 2: 1})
    assert units(game, "red") == {1: ("ontario", 4), 2: ("ontario", 1)}
    assert units(game, "blue") == {1: ("greenland", 1), 3: ("quebec", 4)}
