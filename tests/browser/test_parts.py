"""A party of four missions, after which every certificate tells of its own child's day."""

import re
import time
from collections import Counter, defaultdict

import pytest
from playwright.sync_api import expect

from tests.browser import leader, tablet
from tests.browser.devices import button, look, tap
from tests.browser.measure import PLAYERS, measure, measure_print
from tests.browser.referee import Referee
from tests.campaigns import Campaign
from tests.server import eventually

RULES = {"together": True, "game": "scored", "win_points": 1, "final": True, "rounds": 5}
TEAMS = {"red": "Foxes", "blue": "Owls"}
TOOLS = "pad", "tags", "hold", "winner"


def one_for_each_tool(server):
    """Shipped missions, with a role wherever the tool has one."""
    shipped = sorted(server.request("GET", "missions/").json(), key=lambda one: len(one["roles"]))
    return {mission["tool"]: mission for mission in shipped}


def win(referee, campaign, tool, team):
    referee.start_clock()
    if tool == "pad":
        referee.type_scores({name: 90 if name == team else 40 for name in TEAMS.values()})
    elif tool == "tags":
        referee.press(f"+1: {team}")
    elif tool == "hold":
        referee.press(f"Holds it: {team}")
        id = eventually(lambda: [c for c in campaign.view()["calls"] if c["holds"]])[0]["game"][
            "id"
        ]
        campaign.do("referee", "bout_clock", bout=id, do="pause")
        campaign.do("referee", "bout_clock", bout=id, do="start", at=time.time() - 3600)
    else:
        referee.press(f"Won: {team}")
    if tool == "tags":
        referee.press("Pause")
    referee.confirm_scores()


@pytest.mark.parametrize("phones", [True, False])
def test_every_certificate_tells_what_its_child_did(server, open_on, phones):
    deck = one_for_each_tool(server)
    teams = [
        {"color": color, "name": name, "players": PLAYERS[at:14:2]}
        for at, (color, name) in enumerate(TEAMS.items())
    ]
    plan = {"rules": {**RULES, "phones": phones}, "missions": [*deck.values()], "opening": "fronts"}
    campaign = Campaign(server, start=False, teams=teams, **plan)
    names = {player["id"]: player["label"] for player in campaign.view()["players"]}
    chart = server.request("GET", campaign.view()["chart"].removeprefix("/api/v1/")).json()
    places = {place["id"]: place["name"] for place in chart["territories"]}
    page = open_on("tablet", campaign.link("organiser"))
    expect(button(page, "Start the campaign")).to_be_visible()
    page.goto(f"{server.origin}/c/{campaign.id}/organiser/referee/")
    referee, birthday = Referee(page), names[3]
    referee.open("People")
    tap(page.locator(".people-person", has_text=birthday))
    tap(referee.dialog.get_by_label("It is their birthday"))
    eventually(lambda: campaign.view()["parts"]["birthdays"])
    look(page, "parts-birthday")
    referee.finish("Close")
    referee.open("Field")
    expect(page.locator(".prompt-say")).to_contain_text(f"Happy birthday, {birthday}!")
    if phones:
        projector = open_on("projector", campaign.link("spectator"))
        expect(projector.locator(".lobby")).to_contain_text(f"Happy birthday, {birthday}!")
        look(projector, "parts-lobby")
        projector.close()
    referee.press("Start the campaign")
    eventually(lambda: campaign.view()["planning"])
    if phones:
        leaders = {color: open_on("phone", campaign.link(color)) for color in TEAMS}
        own = open_on("phone", campaign.link("red-players"))
        tap(button(own, "Who are you?"))
        tap(button(own, birthday))
        expect(own.get_by_label("Your day")).to_contain_text("You command unit 1")
        look(own, "parts-own-day")
        for color in TEAMS:
            eventually(lambda color=color: color in campaign.view()["joined"])

    recorded, commanded = defaultdict(list), Counter()
    for round, tool in enumerate(TOOLS):
        view = campaign.view()
        commanders = view["parts"]["commanders"]
        commanded.update(names[id] for team in commanders.values() for id in {*team.values()})
        if phones:
            for color in view["order"]:
                leader.plan_by_suggestion(leaders[color])
        else:
            tablet.start_passing(page)
            for color in view["order"]:
                planner = names[view["parts"]["planners"][color]]
                expect(tablet.bar(page)).to_contain_text(f"{planner} plans")
                recorded[planner].append("Made the team’s plan in 1 round")
                tablet.take(page, TEAMS[color])
                if not round:
                    look(page, "parts-planner")
                leader.plan_by_suggestion(page)
            expect(tablet.bar(page)).to_contain_text("Give the tablet to the referee")
            tablet.take_back(page)
        eventually(lambda: not campaign.view()["planning"])
        mission = deck[tool]["name"]
        referee.pick_mission(mission)
        expect(button(page, f"Mission: {mission}")).to_be_visible()
        view = campaign.view()
        [call] = view["calls"]
        for role in call["briefing"]["roles"]:
            [holder] = (names[id] for id in role["players"])
            expect(referee.briefing).to_contain_text(f"{holder} for {TEAMS[role['team']]}")
            recorded[holder].append(f"Was the {role['name']}")
        if not round:
            look(page, "parts-briefing")
        if phones and not round:
            projector = open_on("projector", campaign.link("spectator"))
            expect(projector.get_by_label("Mission", exact=True)).to_contain_text(holder)
            measure(projector, "parts-projector-briefing")
            projector.close()
        win(referee, campaign, tool, "Owls" if round == 2 else "Foxes")
        for battle in campaign.view()["last_round"]["battles"]:
            at, winner = battle["territory"], battle["winner"]
            verb = "Held" if winner == battle["owner"] else "Took"
            for unit in view["units"]:
                if (unit["team"], unit["territory"]) == (winner, at):
                    name = names[commanders[winner][str(unit["number"])]]
                    recorded[name].append(re.compile(f"{verb} [^\n]*{places[at]}"))
                    if battle["game"] and round < 3:  # The Final's own speech follows the last.
                        heard = re.compile(f"{name}[^.]* (take|hold)s? \u2068?{places[at]}")
                        expect(page.locator(".prompt-say")).to_contain_text(heard)
        if not round:
            look(page, "parts-results")

    if phones:
        expect(own.locator("[data-deeds]")).to_contain_text("Commanded a unit in")
        look(own, "parts-own-deeds")
    win(referee, campaign, "pad", "Foxes")
    referee.press("Give awards")
    referee.dialog.get_by_label("Best sport").select_option("14")
    recorded[names[14]].append("Best sport")
    look(page, "parts-honours")
    referee.finish("Done")
    referee.press("Reveal", referee.next_step)
    referee.finish("Lift the fog")
    expect(page.get_by_label("Awards")).to_contain_text("Best sport")
    look(page, "parts-prizes")
    page.goto(f"{server.origin}/c/{campaign.id}/organiser/certificates/")
    measure_print(page, f"parts-certificates-{phones}", 14)
    recorded[birthday].append("Happy birthday!")
    assert commanded.keys() == {*names.values()}
    for name, rounds in commanded.items():
        heading = page.get_by_role("heading", name=name, exact=True)
        said = page.locator(".certificate", has=heading).text_content().replace("\u2068", "")
        for fact in f"Commanded a unit in {rounds} round", *recorded[name]:
            assert re.search(fact, said), (name, fact, said)
