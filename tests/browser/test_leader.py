"""The leader's phone: every decision by taps, and all that it must tell."""

import re

from playwright.sync_api import expect

from tests.browser import leader
from tests.browser.devices import button, look, tap
from tests.campaigns import BEES, FOXES, OWLS, Campaign, position

AUSTRALIA = dict.fromkeys(
    ["indonesia", "new-guinea", "western-australia", "eastern-australia"], "red"
)
ONTO_ONTARIO = """(name) => {
    const land = document.querySelector('path[data-place="ontario"]');
    const {left, top, width, height} = land.getBoundingClientRect();
    const [x, y] = [0.2, 0.3, 0.4, 0.6, 0.8]
        .flatMap((a, _, all) => all.map((b) => [left + a * width, top + b * height]))
        .find((spot) => document.elementFromPoint(...spot) === land);
    const box = name.getBoundingClientRect();
    name.style.translate = `${x - box.x - box.width / 2}px ${y - box.y - box.height / 2}px`;
    return [x, y];
}"""


def units(game, team):
    listed = [unit for unit in game.view()["units"] if unit["team"] == team]
    return {unit["number"]: (unit["territory"], unit["strength"]) for unit in listed}


def test_from_the_lobby_through_a_turn_to_the_end(server, open_on):
    game = Campaign(server, start=False, order=None)
    phone = open_on("phone", game.link("red"))
    leader.roll(phone)
    expect(phone.get_by_role("img", name="Die showing")).to_have_count(1)
    look(phone, "leader-lobby")
    phone.evaluate("void (navigator.vibrate = () => (window.buzzed = true))")
    game.do("organiser", "set_order", order=["red", "blue"])
    game.do("organiser", "start")
    leader.asked(phone, "Your turn")
    expect(phone).to_have_title("● Your move · Foxes · Laser/WAR")
    phone.wait_for_function("() => window.buzzed")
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


def test_a_unit_with_no_refuge_is_warned_and_may_surrender(server, open_on):
    start = position(red=[("alberta", 4)], blue=[("ontario", 2), ("ontario", 3, "defending")])
    game = Campaign(server, position=start, rules={"decision_seconds": 600})
    game.do("red", "end_turn")
    game.do("blue", "end_turn")
    game.do("red", "move", unit=1, path=["ontario"])
    phone = open_on("phone", game.link("blue"))
    tap(phone.locator('[data-unit="red-1"]'))
    expect(phone.get_by_role("complementary")).to_contain_text("4 players, seen 1 round ago")
    look(phone, "leader-sighting")

    game.do("red", "end_turn")
    expect(leader.sheet(phone)).to_contain_text("Losing this battle destroys units 1, 2.")
    expect(phone.get_by_role("timer")).to_have_text(re.compile("10:00|9:"))
    look(phone, "leader-trapped")
    leader.surrender(phone, 1)
    leader.stand(phone)
    expect(leader.sheet(phone)).to_contain_text(re.compile("Withdrawing.*destroys unit.2"))
    assert units(game, "blue") == {2: ("ontario", 3)}

    game.do("referee", "pause")
    expect(phone.get_by_text("Every clock has stopped.")).to_be_visible()
    look(phone, "leader-paused")
    game.do("referee", "rewind", to=1)
    expect(phone.get_by_role("alert")).to_contain_text("The referee rewound the campaign")
    look(phone, "leader-rewound")
    tap(button(phone, "Dismiss the notice"))
    expect(phone.get_by_role("alert")).to_have_count(0)


def test_orders_show_at_once_and_outlast_an_outage_and_a_reload(server, open_on):
    game = Campaign(server)
    phone = open_on("phone", game.link("red"))
    leader.asked(phone, "Your turn")
    phone.route("**/commands/*", lambda route: route.abort())
    for unit, to in ((1, "alberta"), (2, "ontario")):
        leader.pick(phone, unit)
        tap(phone.locator(f'button[data-territory="{to}"]'))
    phone.reload()
    expect(phone.locator('[data-unit="red-1"]')).to_have_attribute("data-place", "alberta")
    expect(phone.locator('[data-unit="red-2"]')).to_have_attribute("data-place", "ontario")
    assert game.view()["version"] == 1

    phone.unroute("**/commands/*")
    leader.answered(phone)
    assert game.view()["version"] == 3
    assert [at for at, _ in units(game, "red").values()][:2] == ["alberta", "ontario"]

    button(phone, "Take back").dblclick()
    leader.answered(phone)
    assert game.view()["version"] == 4


def test_an_order_that_trips_the_server_does_not_block_the_next(server, open_on):
    game = Campaign(server)
    phone = open_on("phone", game.link("red"))
    fault = {"status": 500, "content_type": "application/problem+json", "body": '{"detail": "Oh."}'}
    phone.route("**/commands/*", lambda route: route.fulfill(**fault))
    leader.move(phone, 1, "alberta")
    expect(phone.get_by_text("Not carried out: Unit 1 to Alberta. Oh.")).to_be_visible()
    phone.unroute("**/commands/*")
    leader.move(phone, 1, "ontario")
    assert units(game, "red")[1] == ("ontario", 4)


def test_a_player_sees_the_teams_strengths_and_can_order_nothing(server, open_on):
    game = Campaign(server, position=position(red=[("alaska", 3)], blue=[("alberta", 4)]))
    phone = open_on("phone", game.link("red-players"))
    expect(leader.sheet(phone)).to_contain_text("Waiting for Foxes to give orders.")
    expect(phone.get_by_role("img", name="red unit 1, 3 players")).to_be_visible()
    expect(phone.get_by_role("img", name="blue unit 1, strength secret")).to_be_visible()
    expect(phone.locator(".post-sheet button, .map-pieces button")).to_have_count(0)
    look(phone, "leader-player")


def test_the_simple_version_by_keyboard(server, open_on):
    start = position(AUSTRALIA, red=[("alaska", 4)], blue=[("alberta", 4)])
    game = Campaign(server, position=start, rules={"simple": True})
    laptop = open_on("laptop", game.link("red"))
    expect(leader.sheet(laptop)).to_contain_text("2 players saved towards a whole unit.")
    button(laptop, "Reinforce").press("Enter")
    leader.asked(laptop, re.compile("Your turn$"))
    laptop.keyboard.press("Tab")
    laptop.keyboard.press("Enter")
    leader.asked(laptop, "Unit 1 in Alaska")
    expect(button(laptop, "Defend")).to_have_count(0)
    button(laptop, "Move to…").press("Enter")
    button(laptop.get_by_role("dialog"), "Alberta").press("Enter")
    for name in ("End turn", "Attack"):
        button(leader.sheet(laptop), name).press("Enter")
        leader.answered(laptop)
    expect(leader.sheet(laptop)).to_contain_text("Play until one side is wiped out.")


def test_dice_against_the_computer_are_shown_throw_by_throw(server, open_on):
    start = position(red=[("alberta", 4), ("alaska", 4)], blue=[("ontario", 3), ("peru", 4)])
    teams = [FOXES, {"color": "blue", "name": "Owls", "computer": "easy"}]
    game = Campaign(server, teams=teams, position=start, rules={"game": "dice"})
    laptop, phone = (open_on(device, game.link("red")) for device in ("laptop", "phone"))
    expect(laptop.get_by_role("region", name="How to win")).to_be_visible()
    leader.move(laptop, 1, "ontario")
    expect(leader.sheet(laptop)).to_contain_text("no field time")
    leader.end_turn(laptop)
    fight = laptop.get_by_role("status", name="The last fight")
    expect(fight.locator(".die").first).to_be_visible()
    game.do("referee", "pause")
    lines = [line for entry in game.get("red", "log/") for line in entry["lines"]]
    throws = [line["text"] for line in lines if line["kind"] == "thrown"]
    expect(fight.get_by_role("listitem")).to_contain_text(throws[-5:])
    look(phone, "leader-dice")
    look(laptop, "leader-dice-laptop")


def test_six_teams_with_awkward_names_and_twenty_units(server, open_on):
    names = ["W" * 80, "نمور الصحراء الكبرى", "🦊🦉🐝 " * 10, "<b>&amp;</b>", "Long name " * 8, "Z"]
    colors = ["red", "blue", "green", "yellow", "orange", "sky"]
    teams = [{"color": c, "name": n, "players": names} for c, n in zip(colors, names, strict=True)]
    armies = {color: [("ontario", 2)] * 3 for color in colors[1:]}
    start = position({"ontario": "blue"}, red=[("alberta", 3)] * 20, **armies)
    game = Campaign(server, start=False, teams=teams, position=start)
    phone = open_on("phone", game.link("red"))
    leader.asked(phone, "Waiting for the start")
    look(phone, "leader-six-lobby")
    game.do("organiser", "start")
    leader.pick(phone, 19)
    leader.press(phone, "Merge…")
    look(phone, "leader-six-merge")
    tap(button(phone, "Close"))
    leader.pick(phone, 20)
    look(phone, "leader-six-unit")
    leader.move(phone, 20, "ontario")
    leader.press(phone, "End turn")
    leader.asked(phone, "Start 5 battles?")
    look(phone, "leader-six-battles")
    leader.decide(phone, "Attack")
    game.do("blue", "stand")
    game.do("blue", "send", unit=1)
    leader.asked(phone, "To the field")
    look(phone, "leader-six-bout")
    game.do("organiser", "end")
    expect(leader.sheet(phone)).to_contain_text("<b>&amp;</b>")
    look(phone, "leader-six-end")


def grid(columns, rows):
    """A Domination map of provinces in rows, each bordering up to six others."""
    cells = {(x, y): y * columns + x + 1 for y in range(rows) for x in range(columns)}
    ways = [(1, 0), (-1, 0), (0, 1), (0, -1), (1, -1), (-1, 1)]
    lines = ["[continents]", *(f"Row_{y} 2" for y in range(rows)), "[countries]"]
    for (x, y), n in cells.items():
        lines.append(f"{n} Province_{n} {y + 1} {40 * x + 20 * y + 30} {35 * y + 30}")
    lines.append("[borders]")
    for (x, y), n in cells.items():
        near = [cells[x + dx, y + dy] for dx, dy in ways if (x + dx, y + dy) in cells]
        lines.append(" ".join(map(str, [n, *near])))
    return "\n".join(lines).encode()


def test_every_step_can_be_tapped_on_a_map_of_255_territories(server, open_on):
    drawn = server.request("POST", "maps/", files={"file": ("grid.map", grid(17, 15))}).json()
    ids = [territory["id"] for territory in drawn["territories"]]
    teams = [{**FOXES, "home": ids[127]}, {**OWLS, "home": ids[0]}]
    game = Campaign(server, map=drawn["id"], teams=teams)
    phone = open_on("phone", game.link("red"))
    leader.pick(phone, 1)
    moves = game.view("red")["choices"]["red"]["orders"]["units"][0]["moves"]
    assert (len(ids), len(moves)) == (255, 18)
    look(phone, "leader-255")
    for to in moves:  # The browser counts these as taps, so the real one comes as a "double" tap.
        phone.locator(f'button[data-territory="{to}"]').tap(trial=True)
    leader.move(phone, 1, to)
    assert units(game, "red")[1] == (to, 4)


def test_the_map_stays_where_it_was_put_while_a_rival_moves(server, open_on):
    game = Campaign(server)
    phone = open_on("phone", game.link("blue"))
    tap(button(phone, "Zoom in"))
    width = phone.locator(".map-land").evaluate("land => land.style.width")
    game.do("red", "move", unit=1, path=["alberta"])
    game.do("referee", "pause")
    expect(phone.get_by_text("Every clock has stopped.")).to_be_visible()
    look(phone, "leader-steered")
    assert phone.locator(".map-land").evaluate("land => land.style.width") == width


def test_only_the_teams_at_a_table_leave_the_map_for_it(server, open_on):
    start = position(red=[("alaska", 3)], blue=[("alberta", 3)], green=[("egypt", 3)])
    game = Campaign(server, teams=[FOXES, OWLS, BEES], position=start, rules={"game": "naval"})
    red, green = (open_on("phone", game.link(team)) for team in ("red", "green"))
    game.attack("red", 1, "alberta")
    expect(red.get_by_role("region", name="Paper Ships")).to_be_visible()
    leader.asked(green, "Paper Ships: Alberta")
    game.result(3, 0)
    expect(leader.sheet(red)).to_contain_text("Waiting for Bees")


def test_a_reload_fetches_no_script_or_style(server, open_on):
    phone = open_on("phone", Campaign(server, teams=[FOXES, OWLS]).link("red"))
    leader.asked(phone, "Your turn")
    phone.reload()
    leader.asked(phone, "Your turn")
    loaded = phone.evaluate("performance.getEntries().map(e => [e.name, e.transferSize])")
    fetched = {name: size for name, size in loaded if name.endswith((".js", ".css"))}
    assert set(fetched.values()) == {0}, fetched


def test_a_tap_on_a_name_picks_its_territory_whatever_land_it_lies_on(server, open_on):
    game = Campaign(server)
    phone = open_on("phone", game.link("red"), reduced_motion="reduce")
    leader.pick(phone, 1)
    name = phone.locator('[data-name="alberta"]')
    expect(phone.locator('button[data-territory="ontario"]')).to_be_visible()
    # A crowded map may push a name onto a neighbour's land, as this does.
    spot = name.evaluate(ONTO_ONTARIO)
    phone.mouse.click(*spot)  # A finger would be drawn to the nearest button.
    leader.asked(phone, "Your turn")
    leader.answered(phone)
    assert units(game, "red")[1] == ("alberta", 4)
