"""Two bookings of scored games, played to their ends on phones, tablets and the projector."""

import re
import signal

from playwright.sync_api import expect

from tests.browser import leader
from tests.browser.devices import button, look, tap
from tests.browser.referee import Referee
from tests.campaigns import Campaign

FORMAT = {"together": True, "game": "scored", "win_points": 1, "rounds": 2, "decision_seconds": 600}
NAMES = {"red": "Foxes", "blue": "Owls", "green": "Bees", "yellow": "Wasps"}
PEOPLE = """Ana Ben Cy Di Eli Fay Gil Hana Ivo Jo Kit Lu Max Nia Oz Pia Quin Ray Sam Tia Uma Vic
Wes Xan Yas Zoe Abe Bea Cal Dot Eve Finn Gwen Hugo Isla Jude""".split()  # noqa: SIM905


def booking(server, name, teams, people, **rules):
    rosters = [
        {"color": color, "name": NAMES[color], "players": PEOPLE[:people][n::teams]}
        for n, color in enumerate(list(NAMES)[:teams])
    ]
    return Campaign(server, name=name, teams=rosters, opening="fronts", rules={**FORMAT, **rules})


def called(page):
    return page.locator(".scored-game .called-players bdi")


def reveal_and_read_report(referee, phone):
    """Each player's games, as the report gives them on a phone."""
    referee.press("Reveal")
    referee.finish("Lift the fog")
    tap(phone.get_by_role("link", name="Report"))
    rows = phone.locator("#players tbody tr")
    expect(rows.first).to_be_attached()
    cells = [row.split("\t") for row in rows.all_inner_texts()]
    return {name.strip(): int(games) for name, games, *_ in cells}


def test_the_party(server, open_on):
    party = booking(server, "Party", 2, 14, taggers=14, minutes=90, bout_minutes=0.05)
    foxes, owls = (open_on("phone", party.link(color)) for color in ("red", "blue"))
    projector = open_on("projector", party.link("spectator"))
    referee = Referee.of(open_on, party)
    tablet = referee.page

    def look_at_all(stage):
        for name, page in ("phone", foxes), ("projector", projector), ("tablet", tablet):
            look(page, f"party-{stage}-{name}")

    leader.plan_by_suggestion(foxes)
    expect(tablet.locator(".readiness [data-team=red]")).to_contain_text("Ready")
    look_at_all("planning")
    leader.plan_by_suggestion(owls)
    expect(called(tablet)).to_have_count(14)
    stakes = party.view()["stakes"]
    expect(projector.locator(".battle-list")).to_contain_text(stakes[0]["outlook"])
    referee.start_clock()
    look_at_all("game")
    expect(tablet.get_by_text("Time! Enter the result")).to_be_visible()
    referee.type_scores({"Foxes": 8400, "Owls": 4800})
    expect(referee.preview).to_contain_text("Foxes win the game")
    look(tablet, "party-scores-tablet")
    referee.confirm_scores()

    # The Owls never finish their second plan, and the second game is scored by counting tags.
    leader.plan_by_suggestion(foxes)
    look_at_all("settled")
    referee.end_plans()
    referee.press("Count tags")
    for team in "Foxes", "Foxes", "Owls", "Foxes":
        button(tablet, f"+1: {team}").tap()
    expect(projector.locator(".field-teams b")).to_have_text(["3", "1"])
    expect(referee.preview).to_contain_text("The campaign ends")
    referee.confirm_scores()

    view = party.view()
    assert (view["status"], [team["wins"] for team in view["teams"]]) == ("finished", [2, 0])
    expect(projector.locator(".standing-score").first).to_have_text(
        f"{max(view['points'].values())} points"
    )
    expect(tablet.locator(".standing-score").first).to_have_text(
        f"{max(view['points'].values())} points"
    )
    look_at_all("end")
    assert reveal_and_read_report(referee, foxes) == dict.fromkeys(PEOPLE[:14], 2)
    look_at_all("report")


def test_the_club_day(own_server, open_on):
    club = booking(own_server, "Club day", 4, 36, taggers=24, fields=2, minutes=240)
    phones = [open_on("phone", club.link(color)) for color in NAMES]
    projector = open_on("projector", club.link("spectator"))
    one, two = referees = [Referee.of(open_on, club) for _ in range(2)]

    def look_at_all(stage):
        pages = {"phone": phones[0], "projector": projector, "one": one.page, "two": two.page}
        for name, page in pages.items():
            look(page, f"club-{stage}-{name}")

    def teams_on(field):
        [game] = (call["game"] for call in club.view()["calls"] if call["game"]["field"] == field)
        return [NAMES[color] for color in game["teams"]]

    def wins():
        return {team["name"]: team["wins"] for team in club.view()["teams"]}

    one.pick_field(1)
    expect(two.page.get_by_text("Which field is this tablet at?")).to_be_visible()
    look_at_all("planning")
    two.pick_field(2)
    for phone in phones:
        leader.plan_by_suggestion(phone)

    # Both games run at once, with every tagger and nobody twice. A tablet remembers its field.
    two.page.reload()
    for referee in referees:
        referee.start_clock()
    playing = called(one.page).all_inner_texts() + called(two.page).all_inner_texts()
    assert len(playing) == len(set(playing)) == 24
    (a, b), (c, d) = teams_on(1), teams_on(2)

    # Zed arrives in mid-game, which changes no game that has started.
    one.add_player("Zed", "green")
    one.open("Field")
    expect(called(one.page)).to_have_text(playing[:12])
    two.type_scores({c: 510, d: 4900})  # It should be 5100.
    one.type_scores({a: 7200, b: 6100})
    expect(one.preview).to_contain_text("other games")
    look_at_all("games")
    one.confirm_scores()
    expect(one.page.get_by_text("Waiting for the other games")).to_be_visible()
    look(one.page, "club-waiting")
    desk = open_on("laptop", club.link("organiser"))
    expect(desk.locator("[data-game='1']")).to_contain_text("7,200")
    look(desk, "club-organiser")
    desk.close()
    two.confirm_scores()
    assert wins() == {a: 1, b: 0, c: 0, d: 1}
    two.correct_scores(2, {c: 5100})
    assert wins() == {a: 1, b: 0, c: 1, d: 0}

    # A tagger dies. Those who sat out are called, and so is Zed.
    one.press("Taggers and fields")
    one.dialog.get_by_label("Taggers that work").fill("23")
    look(one.page, "club-taggers")
    one.finish("Change the line-ups")
    leader.plan_by_suggestion(phones[0])
    look_at_all("corrected")
    two.end_plans()
    expect(one.clock).to_be_visible()
    expect(two.clock).to_be_visible()
    second = called(one.page).all_inner_texts() + called(two.page).all_inner_texts()
    assert len(set(second)) == 23
    assert {*PEOPLE, "Zed"} - {*playing} <= {*second}

    # The laptop dies. One game runs on, the other starts, and both are scored before it is back.
    (e, f), (g, h) = teams_on(1), teams_on(2)
    one.start_clock()
    own_server.stop(signal.SIGKILL)
    two.press("Start")
    for referee, scores in (one, {e: 300, f: -50}), (two, {g: 80, h: 900}):
        referee.type_scores(scores)
        referee.press("Confirm scores")
        expect(referee.preview).to_contain_text("Sending the result")
    expect(two.page.get_by_text("No connection")).to_be_visible()
    look(two.page, "club-outage")
    own_server.start()

    for referee in referees:
        expect(referee.page.get_by_role("list", name="The last scores")).to_have_text(
            re.compile(f"{e} 300.*{f} -50.*{g} 80.*{h} 900")
        )
    assert wins() == {team: [a, c, e, h].count(team) for team in NAMES.values()}
    points = club.view()["points"]
    expect(projector.locator(".standing-score").first).to_have_text(
        f"{max(points.values())} points"
    )
    look_at_all("end")
    everybody = playing + second
    games = {name: everybody.count(name) for name in [*PEOPLE, "Zed"]}
    assert reveal_and_read_report(one, phones[0]) == games
