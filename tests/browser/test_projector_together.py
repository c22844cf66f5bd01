"""The room's screen when the teams plan at once, and the paper and the ending that go with it."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.devices import button, look, showing
from tests.browser.measure import crowd, measure, measure_print
from tests.browser.test_planner import as_host
from tests.campaigns import Campaign, position

SCORED = {"together": True, "game": "scored", "win_points": 1, "decision_seconds": 600}
FRONT = position(
    {"quebec": "blue"},
    red=[("alberta", 4), ("venezuela", 0), ("china", 5)],
    blue=[("ontario", 5), ("peru", 3), ("india", 1)],
)


def give_orders(game):
    """Red pins blue in Ontario, bluffs in Peru and attacks India."""
    for unit, to in enumerate(["ontario", "peru", "india"], start=1):
        game.do("red", "move", unit=unit, path=[to])
    game.do("blue", "move", unit=1, path=["alberta"])
    game.do("red", "end_turn")


def test_a_scored_round_from_its_plans_to_the_certificates(server, open_on):
    game = Campaign(server, position=FRONT, rules={**SCORED, "units": 3})
    page = open_on("projector", game.link("spectator"))
    game.do("red", "reinforce", units={"1": 2, "3": 1})
    game.do("blue", "reinforce", units={"1": 1, "3": 2})
    give_orders(game)
    expect(page.locator(".standing-plan")).to_have_text(["Planning…", "Ready"])
    expect(page.locator(".masthead")).to_contain_text("Foxes pick the main battle")
    expect(page.locator(".masthead-planning [role=timer]")).to_be_visible()
    expect(page.locator(".lineups .called li")).to_have_count(8)
    look(page, "together-planning")

    planning = game.view()["version"]
    with (
        showing(page, ".animated .is-selected[data-unit=red-1][data-place=ontario]"),
        showing(page, "[data-unit=blue-1] .map-callout", "Pinned!"),
    ):
        game.do("blue", "end_turn")
    stakes = page.locator(".battle-list")
    expect(stakes.locator("[data-battle=india]")).to_contain_text("Foxes ? strength + ? bonus")
    expect(page.locator(".masthead")).to_contain_text(
        "This game is for Ontario. The winner also gets +3 in 2 other battles."
    )
    front = page.locator(".map-front > path").first.bounding_box()  # Alberta's border with Ontario.
    alberta = page.locator("[data-territory=alberta]").bounding_box()
    assert front["height"] > alberta["height"] / 2
    assert front["x"] > alberta["x"] + alberta["width"] / 2
    expect(page.locator(".map-ribbon")).to_have_text(["Ontario", "Peru", "India"])
    expect(page.locator(".map-piece[data-place=ontario]")).to_have_text(["6", "6"])
    expect(page.locator(".map-piece[data-place=india]")).to_have_text(["?", "?"])
    look(page, "together-stakes")

    game.do("referee", "bout_clock", bout=1, do="start")
    game.do("referee", "count_tag", game=1, team="red", by=1)
    expect(page.locator(".field-teams b")).to_have_text(["1", "0"])
    measure(page, "together-playing")
    india = r"Owls 3 strength \+ 2 own land = 5Foxes 6 strength \+ 3 bonus = 9"
    india += "Cy takes India. 9 beats 5."
    with (
        showing(page, ".reckoning", "Foxes won: 1,100 a player against 1,000. +.3 bonus"),
        showing(page, ".reckoning [data-battle=india]", india),
        showing(page, ".play-out:has(.reckoning) [data-unit=blue-3]", "^3$"),
    ):
        scores, players = {"red": 3300, "blue": 4000}, {"red": 3, "blue": 4}
        game.do("referee", "scores", game=1, scores=scores, players=players)
    expect(stakes).to_contain_text("Foxes won the game, and so this battle.")
    points = game.view()["points"]
    expect(page.locator(".standing-score").first).to_have_text(f"{points['red']} points")
    look(page, "together-results")

    game.do("referee", "correct", game=1, scores={"red": 90, "blue": 500})
    expect(stakes).to_contain_text("Owls won the game, and so this battle.")
    assert not page.locator(".animated").count()
    game.do("referee", "rewind", to=planning)
    expect(stakes).to_have_count(0)
    with showing(page, ".animated"):
        game.do("blue", "end_turn")
    game.do("referee", "rewind", to=planning)
    page.wait_for_selector(".projector:has(.standing-plan):not(:has(.animated))")

    game.do("referee", "end_plans")
    id = game.view()["games"][0]["id"]
    game.do("referee", "scores", game=id, scores={"red": 900, "blue": 500})
    game.do("organiser", "end")
    page.reload()
    expect(page.get_by_label("Awards")).to_contain_text("Ana")
    look(page, "together-awards")
    page.get_by_role("link", name="Certificates").click()
    expect(page.locator(".certificate")).to_have_count(8)
    measure_print(page, "together-certificates", 8)


def test_a_mission_is_briefed_before_its_game_and_its_hold_clocks_run(server, open_on):
    hill = {
        "name": "The Hill",
        "briefing": "{teams}, hold {place}.",
        "counts": "total",
        "tool": "hold",
        "advantage": "they start on it.",
        "roles": [{"name": "Medic", "side": "each", "count": 1, "duty": "Heals."}],
    }
    game = Campaign(server, position=FRONT, rules=SCORED, missions=[hill])
    page = open_on("projector", game.link("spectator"))
    expect(page.locator(".map-mission")).to_have_text(["The Hill"] * 6)
    game.do("red", "reinforce", units={"1": 2, "3": 1})
    game.do("red", "move", unit=1, path=["ontario"])
    game.do("referee", "end_plans")
    card = page.get_by_label("Mission", exact=True)
    expect(card).to_contain_text("Foxes and Owls, hold Ontario.")
    expect(card).to_contain_text("Owls are stronger here, so they start on it.")
    expect(card).to_contain_text("Medic")
    measure(page, "together-briefing")

    game.do("referee", "bout_clock", bout=1, do="start")
    game.do("referee", "hold", game=1, team="blue", second=0)
    expect(card).to_have_count(0)
    expect(page.locator(".field-teams b")).to_have_text(["0:00", re.compile(r"0:(0[2-9]|[1-5].)")])
    expect(page.locator(".is-holding")).to_contain_text("Owls")
    look(page, "together-hold")


def test_the_final_has_a_live_target_and_its_winner_waits_for_reveal(server, open_on):
    owners = dict.fromkeys(["alaska", "quebec", "greenland", "iceland"], "red")
    start = position(owners, red=[("alaska", 4)], blue=[("peru", 4)])
    game = Campaign(server, position=start, rules={**SCORED, "final": True})
    page = open_on("projector", game.link("spectator"))
    [final] = game.do("referee", "final")["games"]
    stage = page.get_by_label("The Final")
    expect(stage).to_contain_text("Foxes4 points 15% head start")
    expect(stage).to_contain_text("If Foxes score 50, Owls need 58.")
    for team, tags, target in ("red", 4, "Owls need 5 to Foxes’ 4."), ("blue", 6, "Foxes need 6"):
        for _ in range(tags):
            game.do("referee", "count_tag", game=final["id"], team=team, by=1)
        expect(stage).to_contain_text(target)
    look(page, "together-final")

    game.do("referee", "scores", game=final["id"], scores={"red": 50, "blue": 58})
    expect(page.locator(".suspense")).to_be_visible()
    expect(page.locator(".standing-name")).to_have_text(["Foxes", "Owls"])
    assert not page.locator(".icon-crown, .announcement").count()
    assert not re.search(r"won|58", page.locator(".feed").inner_text())
    game.do("referee", "reveal")
    expect(page.locator(".victory")).to_contain_text("Owls won the Final")
    expect(page.locator(".standing-name")).to_have_text(["Owls", "Foxes"])
    expect(page.locator(".standing-place")).to_have_text(["1", "2"])
    assert page.locator(".victory").bounding_box()["height"] < 1080 / 5  # The rest is the map's.


@pytest.mark.parametrize(("teams", "sides"), [(2, 2), (3, 3), (6, 6), (6, 2)])
def test_the_final_fits_above_its_line_ups(server, open_on, teams, sides):
    people, rules = crowd(teams, 6), {**SCORED, "final": True, "sides": sides}
    homes = {team["color"]: [(team["home"], 4)] for team in people}
    start = position({"quebec": "red", "iceland": "red"}, **homes)
    game = Campaign(server, teams=people, position=start, rules=rules)
    game.do("referee", "final")
    page = open_on("projector", game.link("spectator"))
    expect(page.get_by_label("The Final")).to_contain_text("need")
    measure(page, f"final-{teams}-{sides}", ignore=".main-panel ~ *, .lower-third")


def test_ordinary_bouts_wait_for_the_moves(server, open_on):
    game = Campaign(server, position=FRONT, rules={"together": True, "unit_size": 6})
    page = open_on("projector", game.link("spectator"))
    give_orders(game)
    expect(page.locator(".standing-plan.is-ready")).to_be_visible()
    with showing(page, ".main-panel:has(.map-callout):not(:has(.fight))"):
        game.do("blue", "end_turn")
    measure(page, "together-moves")
    expect(page.locator(".fight")).to_contain_text("Ontario")


def test_six_teams_of_twelve_fit_on_four_fields(server, open_on):
    rules = {**SCORED, "fields": 4}
    game = Campaign(
        server, teams=[{**team, "home": None} for team in crowd()], rules=rules, opening="fronts"
    )
    page = open_on("projector", game.link("spectator"))
    expect(page.locator(".field-card")).to_have_count(4)
    measure(page, "together-crowd-planning", sizes=[(1024, 768)])
    desk = open_on("laptop", game.link("organiser"))
    expect(desk.get_by_role("link", name="Score sheet")).to_be_visible()
    for kind, pages in ("rules", 1), ("scores", 2), ("teams", 6):
        desk.goto(f"{server.origin}/paper/{game.id}/{kind}/")
        measure_print(desk, f"together-{kind}", pages)

    calls = game.take_suggestions()["calls"]
    for call in calls:
        id, teams = call["game"]["id"], call["game"]["teams"]
        game.do("referee", "bout_clock", bout=id, do="start")
        game.do("referee", "count_tag", game=id, team=teams[0], by=1)
    expect(page.locator(".field-teams b")).to_have_count(8)
    measure(page, "together-crowd-playing", sizes=[(1024, 768)])

    with showing(page, ".reckoning:not(:has(.is-face-down))"):
        for n, call in enumerate(calls):
            scores = dict(zip(call["game"]["teams"], (8400 + n, 4800), strict=True))
            game.do("referee", "scores", game=call["game"]["id"], scores=scores)
    measure(page, "together-crowd-battles")
    points = game.view()["points"]["red"]  # A wider score leaves its name less room.
    expect(page.locator("[data-team=red] .standing-score")).to_contain_text(str(points))
    measure(page, "together-crowd-points")
    game.do("organiser", "end")
    page.reload()
    expect(page.get_by_label("Awards")).to_be_visible()
    measure(page, "together-crowd-awards", sizes=[(1024, 768)])
    desk.goto(f"{server.origin}/c/{game.id}/organiser/report/")
    expect(desk.locator("#rounds")).to_contain_text("8400")
    look(desk, "together-report")
    measure(desk, "together-report", sizes=[(1366, 3600), (390, 844)])
    desk.set_viewport_size({"width": 360, "height": 640})
    standings = desk.get_by_role("group", name="Standings")
    assert standings.evaluate("box => box.scrollWidth <= box.clientWidth")
    desk.set_viewport_size({"width": 1366, "height": 768})
    desk.get_by_role("link", name="Replay").click()
    desk.get_by_label("Position").fill("8")
    look(desk, "together-replay")


def test_the_first_page_offers_a_demo_and_a_practice_of_everybody_plays(server, open_on):
    page = as_host(open_on, server)
    expect(button(page, "Classic demo")).to_be_visible()
    look(page, "together-home")
    button(page, "Watch a demo").click()
    expect(page.locator(".caption")).to_contain_text(
        "Here dice stand in for the game.", timeout=90_000
    )
    look(page, "together-demo")
    server.request("DELETE", f"campaigns/{page.url.split('/')[4]}/")
    page.goto(server.origin)
    button(page, "Practise").click()
    expect(button(page, "Suggest")).to_be_visible()
    look(page, "together-practice")
