"""The room's screen, from the lobby to the winner."""

import re

from playwright.sync_api import expect

from tests.browser.devices import lasting, look, showing
from tests.browser.measure import crowd, measure
from tests.campaigns import BEES, FOXES, OWLS, Campaign, position

FRONT = position(red=[("alaska", 4), ("alaska", 3)], blue=[("alberta", 4), ("peru", 2)])
CUT_SHORT = """() => [...document.querySelectorAll(".truncate, .lobby-roll")].filter((line) => {
    const range = new Range();
    range.selectNodeContents(line);
    return range.getBoundingClientRect().width > line.getBoundingClientRect().width + 0.01;
}).map((line) => line.textContent)"""


def announcement(page, kind):
    return page.locator(f".announcement[data-kind={kind}]")


def announcing(page, kind, text=""):
    return showing(page, f".announcement[data-kind={kind}]", text)


def spilled(page):
    """The parts that reach beyond the screen, or are wider than their box."""
    return page.evaluate(
        """() => [...document.querySelectorAll(
            ".masthead, .sidebar, .sidebar footer, .lower-third > *, .fight-side, .announcement")]
        .filter((part) => {
            const box = part.getBoundingClientRect();
            return box.top < 0 || box.left < 0 || box.right > innerWidth + 1
                || box.bottom > innerHeight + 1 || part.scrollWidth > part.clientWidth + 2;
        }).map((part) => part.className)"""
    )


def test_the_lobby_shows_the_teams_and_their_rolls(server, open_on):
    game = Campaign(server, start=False, order=None, teams=[FOXES, OWLS, BEES])
    page = open_on("projector", game.link("spectator"))
    expect(page.get_by_text("Leaders, roll for first turn")).to_be_visible()
    expect(page.locator(".lobby .team-blue").first).to_contain_text("Ed · Flo · Gus · Hal")
    roll = game.do("red", "roll")["teams"][0]["rolls"][0]
    expect(page.get_by_label(f"Die showing {roll}")).to_be_visible()
    look(page, "projector-lobby")
    turn = game.do("organiser", "start")["turn"]
    expect(page.locator(f".masthead.team-{turn}")).to_contain_text("to give orders")
    expect(page.locator(".lobby")).to_have_count(0)


def test_it_follows_a_turn_and_keeps_strengths_secret(server, open_on):
    owners = dict.fromkeys(["peru", "brazil", "argentina"], "blue")
    start = position(owners, red=[("alaska", 4), ("ontario", 3)], blue=[("peru", 2)])
    game = Campaign(server, position=start, order=["blue", "red"])
    page = open_on("projector", game.link("spectator"))
    expect(page.locator(".masthead-turn")).to_contain_text("Owls")
    with announcing(page, "continent", r"Owls took all of South America \(\+2\)"):
        game.do("blue", "move", unit=1, path=["venezuela"])
    expect(page.locator(".standings li").first).to_have_text(re.compile(r"Owls.*South America.*4"))
    expect(page.locator(".feed")).to_contain_text("Owls moved unit 1 to Venezuela.")
    look(page, "projector-continent")
    expect(page.locator(".token-strength")).to_have_count(0)
    expect(page.locator("button, a, input")).to_have_count(0)
    game.do("blue", "take_back")
    expect(page.locator(".standings")).not_to_contain_text("South America")
    assert not announcement(page, "continent").count()


def test_a_bout_calls_its_players_and_counts_down_to_the_horn(server, open_on):
    game = Campaign(server, position=FRONT, rules={"bout_minutes": 0.05})
    page = open_on("projector", game.link("spectator"))
    game.attack("red", 1, "alberta")
    expect(page.locator(".is-attacker .called li")).to_have_text(FOXES["players"])
    expect(page.locator(".fight-centre")).to_have_text(re.compile("Alberta.*0:03.*To the field!"))
    look(page, "projector-call")
    page.keyboard.press("Space")
    expect(page.locator(".sound-hint")).to_have_count(0)

    with showing(page, ".countdown", "^[123]$"), showing(page, ".countdown", "Time!"):
        game.in_bout("bout_clock", do="start", countdown=3)
    game.in_bout("mark_player", place=4, mark="tagged")
    expect(page.locator(".is-defender .fight-count")).to_have_text("3 left")
    expect(page.locator(".countdown")).to_have_count(0)
    look(page, "projector-horn")
    assert game.view()["bout"]

    with announcing(page, "result", "Foxes beat Owls in Alberta, 3 to 0"):
        game.result(3, 0)
    look(page, "projector-result")


def test_dice_fall_before_the_board_gives_the_result_away(server, open_on):
    game = Campaign(server, position=FRONT, rules={"game": "dice"})
    page = open_on("projector", game.link("spectator"))
    game.attack("red", 1, "alberta")
    expect(page.locator(".fight-state")).to_have_text("Dice")
    with announcing(page, "result"):
        with showing(page, ".main-panel:has(.is-throw .die):has(.fight-count)"):
            game.in_bout("throw")
        look(page, "projector-dice")
    expect(page.locator(".fight")).to_have_count(0)


def test_a_pause_a_correction_an_elimination_and_the_winner(server, open_on):
    game = Campaign(server, position=position(red=[("alaska", 4)], blue=[("alberta", 4)]))
    page = open_on("projector", game.link("spectator"))
    game.do("referee", "pause")
    expect(announcement(page, "paused")).to_be_visible()
    look(page, "projector-pause")
    game.do("referee", "resume")
    with announcing(page, "corrected"):
        game.do("referee", "adjust_unit", team="red", unit=1, strength=3, reason="Di is hurt")
    assert "hurt" not in page.content()
    game.attack("red", 1, "alberta")
    with announcing(page, "out", "Owls went out"):
        game.result(2, 0)
    expect(page.locator(".suspense")).to_be_visible()
    assert not page.locator(".icon-crown").count()
    assert "last team standing" not in page.locator(".projector").inner_text()
    game.do("referee", "reveal")
    expect(page.locator(".victory")).to_contain_text("Foxes won as the last team standing.")
    look(page, "projector-winner")


def test_six_teams_with_long_names_fit_a_small_projector(server, open_on):
    names = ["W" * 80, "🦊🦉🐝 " * 20, "الصقور الذهبية " * 5, "<b>Bold</b>", "Long name " * 8, "X"]
    colors = ["red", "blue", "green", "yellow", "orange", "sky"]
    homes = ["alaska", "alberta", "peru", "egypt", "china", "ukraine"]
    teams = [
        {"color": color, "name": name, "home": home, "players": names * 2}
        for color, name, home in zip(colors, names, homes, strict=True)
    ]
    game = Campaign(server, start=False, name="N" * 80, teams=teams)
    page = open_on("projector", game.link("spectator"), viewport={"width": 1280, "height": 720})
    expect(page.locator(".lobby li")).to_have_count(6)
    look(page, "projector-crowded-lobby")
    assert not lasting(page, lambda: spilled(page))
    game.do("organiser", "start")
    game.attack("red", 1, "alberta")
    game.do("blue", "send", unit=1)
    expect(page.locator(".called li")).to_have_count(24)
    for width, height in (1280, 720), (1366, 800), (1024, 768):
        page.set_viewport_size({"width": width, "height": height})
        look(page, f"projector-crowded-{width}")
        assert not lasting(page, lambda: spilled(page)), width
    page.set_viewport_size({"width": 390, "height": 844})
    look(page, "projector-on-a-phone")


def test_every_real_name_is_shown_whole_from_the_lobby_to_the_winner(server, open_on):
    game = Campaign(server, start=False, name="Northumberland Summer Cup", teams=crowd())
    page = open_on("projector", game.link("spectator"))
    expect(page.locator(".lobby li")).to_have_count(6)
    measure(page, "projector-names-lobby", sizes=[(1024, 768)])
    game.do("organiser", "start")
    game.attack("red", 1, "alberta")
    expect(page.locator(".fight")).to_be_visible()
    game.do("blue", "send", unit=1)
    game.in_bout("mark_player", place=14, mark="tagged")
    expect(page.locator(".called .is-tagged")).to_have_count(1)
    measure(page, "projector-names-call", sizes=[(1024, 768)])
    with announcing(page, "result"):
        game.result(9, 0)
    measure(page, "projector-names-result")
    game.do("organiser", "end")
    expect(page.locator(".victory")).to_be_visible()
    measure(page, "projector-names-winner", sizes=[(1024, 768)])


def test_six_teams_lose_no_letter_to_a_fraction_of_a_pixel(server, open_on):
    names = ["Mavericks", "Thunderbolts", "Night Hawks", "Wolverines", "Ravens", "Desert Foxes"]
    teams = [{**team, "name": name} for team, name in zip(crowd(), names, strict=True)]
    game = Campaign(server, start=False, order=None, teams=teams)
    while not (view := game.view())["order"]:
        game.do(view["decisions"][0]["on"], "roll")
    page = open_on("projector", game.link("spectator"))
    expect(page.get_by_text("Second")).to_be_visible()
    for width, height in (1920, 1080), (1366, 768), (1280, 720), (1024, 768):
        page.set_viewport_size({"width": width, "height": height})
        assert not lasting(page, lambda: page.evaluate(CUT_SHORT)), width
    look(page, "projector-six-rolls")


def test_a_demo_explains_itself(server, open_on):
    link = server.request("POST", "demos/", json={"kind": "demo"}).json()["link"]
    page = open_on("laptop", server.origin + link)
    expect(page.locator(".caption")).to_contain_text("battles are real games of lasertag")
    expect(page.locator(".caption")).to_contain_text("Each piece is a unit")
    look(page, "projector-demo")
    server.request("DELETE", f"campaigns/{link.split('/')[2]}/")


def test_it_shows_each_teams_chances_if_the_organiser_chooses(server, open_on):
    game = Campaign(server, position=FRONT, rules={"rounds": 1, "show_chances": True})
    page = open_on("projector", game.link("spectator"))
    expect(page.locator(".chances li")).to_have_text(
        [re.compile(r"^\w+ \d+%$")] * 2, timeout=90_000
    )


def test_a_table_game_takes_the_place_of_the_map(server, open_on):
    game = Campaign(server, position=FRONT, rules={"game": "paperweight"})
    page = open_on("projector", game.link("spectator"))
    expect(page.locator(".map")).to_be_visible()
    fetched = page.evaluate("performance.getEntriesByType('resource').map((r) => r.name)")
    assert not [address for address in fetched if "tabletop" in address and "lazy" not in address]
    game.attack("red", 1, "alberta")
    expect(page.get_by_role("region", name="Paperweight").locator("svg").first).to_be_visible()
    page.wait_for_function("() => document.querySelector('.tabletop').offsetHeight > 900")
    look(page, "projector-table")
    game.in_bout("pick_game", game="field")
    expect(page.locator(".called li")).to_have_count(8)
