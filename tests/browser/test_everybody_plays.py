"""Two bookings, played through their Finals on phones, tablets and the projector."""

import re
import signal

from playwright.sync_api import expect

from tests.browser import leader
from tests.browser.devices import button, look, tap
from tests.browser.referee import Referee
from tests.campaigns import Campaign

FORMAT = {
    "together": True,
    "game": "scored",
    "win_points": 1,
    "final": True,
    "decision_seconds": 600,
}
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
    party = booking(server, "Party", 2, 14, taggers=14, rounds=2, minutes=90, bout_minutes=0.05)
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
    [game] = party.view()["games"]
    assert game["main"]
    expect(referee.preview).to_contain_text(game["headline"])
    expect(projector.get_by_text(game["headline"]).first).to_be_visible()
    referee.start_clock()
    look_at_all("game")
    expect(tablet.get_by_text("Time! Enter the result")).to_be_visible()
    referee.type_scores({"Foxes": 8400, "Owls": 4800})
    expect(referee.preview).to_contain_text("Foxes won: 8,400 against 4,800.")
    sums = referee.preview.locator(".sum")
    expect(sums.first).to_contain_text("Foxes won the game, and so this battle.")
    previewed = sums.locator(".sum-power").all_inner_texts()
    look(tablet, "party-scores-tablet")
    referee.confirm_scores()
    view = party.view()
    settled = view["last_round"]["battles"]
    assert previewed == [str(force["power"]) for battle in settled for force in battle["forces"]]

    # The Owls start the Final behind, and win it by the one tag that the tablet says they need.
    ahead = view["final"]["head_start"]["red"]
    assert ahead > 0
    target = tablet.get_by_role("status", name="The target")
    expect(tablet.get_by_role("heading", name="The Final")).to_be_visible()
    expect(target).to_have_text(f"If Foxes score 50, Owls need {50 * (100 + ahead) // 100 + 1}.")
    look_at_all("final")
    referee.press("Count tags")
    needed = 10 * (100 + ahead) // 100 + 1
    for team in ["Foxes"] * 10 + ["Owls"] * (needed - 1):
        button(tablet, f"+1: {team}").tap()
    expect(target).to_have_text(f"Owls need {needed} to Foxes’ 10.")
    expect(projector.get_by_text(f"Owls need {needed} to Foxes’ 10.").first).to_be_visible()
    expect(referee.preview).to_contain_text("Foxes won the Final")
    button(tablet, "+1: Owls").tap()
    expect(referee.preview).to_contain_text("Owls won the Final")
    look_at_all("final-tags")
    referee.confirm_scores()

    assert party.view()["winners"] == ["blue"]
    expect(button(tablet, "Reveal")).to_be_visible()
    look_at_all("end")
    for page in tablet, projector, foxes:
        expect(page.locator("body")).not_to_contain_text("won the Final")
        expect(page.locator(".victory, .standings .icon-crown")).to_have_count(0)
    assert reveal_and_read_report(referee, foxes) == dict.fromkeys(PEOPLE[:14], 2)
    expect(referee.next_step).to_contain_text("In second place: Foxes! And the winners are… Owls!")
    expect(tablet.locator(".standings > li").first).to_contain_text("Owls")
    look_at_all("report")


def test_the_club_day(own_server, open_on):
    club = booking(own_server, "Club day", 4, 36, taggers=24, fields=2, rounds=9, minutes=240)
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
    called_next = called(one.page).all_inner_texts() + called(two.page).all_inner_texts()
    assert len(set(called_next)) == 23
    assert {*PEOPLE, "Zed"} - {*playing} <= {*called_next}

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

    # Time is short, so the Final is called. The other two teams play a friendly beside it.
    two.press("Call the Final")
    two.finish("Play the Final")
    for referee in referees:
        expect(referee.clock).to_be_visible()
    last = called(one.page).all_inner_texts() + called(two.page).all_inner_texts()
    look_at_all("final")
    for game in club.view()["games"]:
        referee, (first, second) = referees[game["field"] - 1], teams_on(game["field"])
        expect(referee.preview).to_contain_text("the Final." if game["final"] else "a friendly")
        referee.type_scores({first: 40, second: 90})
        referee.confirm_scores()
        if game["final"]:
            places = f"In second place: {first}! And the winners are… {second}!"
    look_at_all("end")
    everybody = playing + called_next + last
    games = {name: everybody.count(name) for name in [*PEOPLE, "Zed"]}
    assert reveal_and_read_report(one, phones[0]) == games
    expect(two.next_step).to_contain_text(places)
