"""A party with no phones: one tablet does everything."""

import re

from django.conf import settings
from playwright.sync_api import expect

from tests.browser import leader, tablet
from tests.browser.devices import button, look, tap
from tests.browser.measure import PLAYERS, crowd, measure
from tests.browser.organiser import first_page, view_of
from tests.browser.referee import Referee
from tests.campaigns import BEES, FOXES, OWLS, Campaign, position

CHILDREN = PLAYERS[:14]
SIZES = [(768, 1024), (390, 844)]
STORED = "JSON.stringify([{...localStorage}, {...sessionStorage}])"
# The show moves on by itself, so the page notes each kind of line that it comments on.
NOTE_THE_SHOW = """new MutationObserver(() => {
    (window.played ??= new Set()).add(document.querySelector(".commentary")?.dataset.kind);
    if (document.querySelector(".reckoning")) window.played.add("game_scored");
}).observe(document, {subtree: true, childList: true, attributes: true})"""


def played(page, *kinds):
    page.wait_for_function("kinds => kinds.some((kind) => window.played.has(kind))", arg=[*kinds])


def strengths_shown(page, color):
    """A sighting is public knowledge, and its label goes on with "when seen"."""
    return page.get_by_label(re.compile(rf"^{color} unit \d+, (\d+ players?|a ghost)(,|$)")).count()


def check_holder_sees_only_its_own(page, asked, team, rival, keys):
    """`asked` is every address that the browser has requested since the curtain opened."""
    expect(page.locator("[data-tray], .post-gains").first).to_be_visible()
    assert strengths_shown(page, team)
    assert not strengths_shown(page, rival)
    expect(page.locator(".plan-arrows .plan-number")).to_have_count(0)
    expect(page.get_by_role("navigation", name="Panels")).to_have_count(0)
    seats = {found[1] for url in asked if (found := re.search(r"/api/.*[?&]as=([\w-]+)", url))}
    assert seats - {"spectator"} == {team}
    on_it = page.content() + page.evaluate(STORED)
    assert not [key for key in keys if key in on_it]
    assert '\\"type\\":\\"move' not in on_it


def test_a_whole_party_on_one_tablet(server, open_on):
    page = first_page(open_on, server, "tablet")
    tap(page.get_by_role("link", name="New campaign"))
    page.get_by_label("Paste names").fill("\n".join(CHILDREN))
    page.get_by_label("We have fixed slots").check()
    page.get_by_label("Games", exact=True).fill("3")
    page.get_by_label("Leaders have phones").uncheck()
    expect(page.get_by_text("3 games of 12 minutes")).to_be_visible(timeout=120_000)
    tap(button(page, "Play plain games"))
    tap(button(page, "Create campaign"))
    tap(button(page, "Start the campaign"), timeout=120_000)
    tap(page.get_by_role("link", name="Referee here"))
    view, referee, asked = view_of(server, page), Referee(page), []
    names = {team["color"]: team["name"] for team in view["teams"]}
    seats = server.request("GET", f"campaigns/{view['id']}/seats/").json()
    keys = [settings.HOST_KEY, *(seat["key"] for seat in seats)]
    page.context.on("request", lambda request: asked.append(request.url))
    page.add_init_script(NOTE_THE_SHOW)
    expect(button(page, "Pass the tablet")).to_be_visible()
    look(page, "party-referee")

    for round in (1, 2):
        tablet.start_passing(page)
        if round == 2:
            played(page, "game_scored")
        look(page, f"party-curtain-{round}")
        first, second = view_of(server, page)["order"]
        for team, rival in ((first, second), (second, first)):
            asked.clear()
            tablet.take(page, names[team])
            if (round, team) == (1, second):
                page.reload()
                page.go_back(wait_until="commit")  # The organiser's desk was there.
                expect(page.get_by_role("heading", level=1)).to_have_text(names[team])
            check_holder_sees_only_its_own(page, asked, team, rival, keys)
            look(page, f"party-team-{round}")
            leader.plan_by_suggestion(page)
            tablet.curtain(page)
            assert not strengths_shown(page, team)
        played(page, "moved", "defended")
        look(page, f"party-moves-{round}")
        expect(tablet.bar(page)).to_contain_text("Give the tablet to the referee")
        if round == 1:
            expect(page.locator(".battle-list")).to_contain_text("At stake")
            look(page, "party-stakes")
        tablet.take_back(page)
        for child in CHILDREN:
            expect(page.get_by_role("main")).to_contain_text(child)
        referee.start_clock()
        referee.type_scores({names[first]: 90 if round == 1 else 10, names[second]: 40})
        referee.confirm_scores()

    look(page, "party-before-final")
    tablet.start_passing(page, "Show the map")
    played(page, "game_scored")
    expect(page.locator(".projector.is-final")).to_be_visible(timeout=40_000)
    look(page, "party-final")
    tablet.take_back(page)
    referee.start_clock()
    referee.type_scores({names[first]: 90, names[second]: 40})
    referee.confirm_scores()
    referee.press("Reveal")
    referee.finish("Lift the fog")
    tablet.start_passing(page, "Show the ending")
    [winner] = view_of(server, page)["winners"]
    expect(page.locator(".victory")).to_contain_text(names[winner], timeout=40_000)
    look(page, "party-ending")
    for link in "Certificates", "Report", "Replay":
        tap(page.get_by_role("link", name=link))
        tap(page.get_by_role("link", name="Back"))
        tablet.curtain(page)
    tablet.take_back(page)


def test_classic_play_turns_to_one_tablet_and_no_page_gets_round_it(server, open_on):
    teams = crowd(2, 4)
    red, blue = (team["name"] for team in teams)
    start = position(red=[("alaska", 3)], blue=[("alberta", 2)])
    game = Campaign(server, teams=teams, position=start, rules={"decision_seconds": 600})
    referee = Referee.of(open_on, game)
    page = referee.page
    expect(button(page, "Give orders for")).to_be_visible()
    expect(button(page, "Pass the tablet")).to_have_count(0)
    other = page.context.new_page()
    other.goto(game.link("blue"))
    leader.asked(other, "to move")
    referee.open("Links")
    referee.press("Share this tablet")
    look(page, "party-switch")
    referee.open("Field")
    tablet.start_passing(page)
    tablet.curtain(other)
    measure(page, "party-long-curtain", SIZES, ignore=".projector")

    tap(button(tablet.bar(page), "We are"))  # A tap is not enough.
    tap(button(tablet.bar(page), "Referee only"))
    tablet.take(page, red)
    expect(other.get_by_role("heading", level=1)).to_have_text(red)
    expect(page.get_by_role("timer")).to_have_count(0)
    measure(page, "party-long-team", SIZES)
    for path in (
        "",
        f"c/{game.id}/referee/",
        f"c/{game.id}/blue/tablet/",
        f"c/{game.id}/referee/report/",
    ):
        other.goto(f"{server.origin}/{path}", wait_until="commit")
        expect(other).to_have_url(re.compile("/red/tablet/$"))
    other.close()

    page.context.set_offline(True)
    leader.pick(page, 1)
    leader.touch(page.locator('button[data-territory="alberta"]'))
    expect(button(page, "Hide our screen")).to_be_disabled()
    page.context.set_offline(False)
    leader.answered(page)
    leader.end_turn(page)
    tablet.take(page, blue)
    leader.asked(page, "Attacked")

    game.do("blue", "stand")
    tablet.curtain(page)
    game.in_bout("pick_game", game="naval")
    tablet.take(page, red)
    expect(page.locator("[data-hull]").first).to_be_visible()
    measure(page, "party-long-table", SIZES[:1])
    tap(button(page, "Put to sea"))
    tablet.curtain(page)
    expect(page.get_by_text("Placed in secret")).to_have_count(2)
    expect(page.locator("[data-hull]")).to_have_count(0)
    tablet.take(page, blue)
    expect(page.get_by_text("Placed in secret")).to_have_count(1)

    game.request("referee", "POST", "seats/blue/reissue/")
    expect(page.get_by_text("This link no longer works")).to_be_visible()
    tablet.take_back(page)
    tablet.start_passing(page)
    tablet.take(page, blue)

    game.request("organiser", "DELETE")
    page.reload(wait_until="commit")
    expect(page).to_have_url(f"{server.origin}/")


def test_the_curtain_offers_only_teams_that_are_here_and_keeps_its_bar(server, open_on):
    rules = {"together": True, "game": "scored", "phones": False}
    game = Campaign(server, teams=[FOXES, OWLS, BEES], rules=rules)
    for player in range(1, 5):
        game.do("referee", "change_player", player=player, presence="absent")
    page = Referee.of(open_on, game).page
    tablet.start_passing(page)
    expect(tablet.bar(page)).to_contain_text("Pass the tablet to Owls")
    measure(page, "party-another-team", SIZES, ignore=".projector")
    page.goto(f"{server.origin}/c/{game.id}/spectator/members-board/")
    tap(page.get_by_role("link", name="Map"))
    tablet.curtain(page)
    tap(button(tablet.bar(page), "Another team"))
    tablet.take(page, "Bees")
    tap(button(page, "Standings, story and help"))
    tap(button(page, "Help", exact=True))
    expect(page.get_by_role("dialog")).to_contain_text("Peter Montgomery")
    expect(button(page, "Let the computer lead")).to_have_count(0)
