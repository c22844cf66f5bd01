"""Each mission's own tool on the tablet: offline, on two tablets, and through a correction."""

import re
import time

from playwright.sync_api import expect

from tests.browser.devices import button, look, tap
from tests.browser.measure import crowd, measure
from tests.browser.referee import Referee
from tests.campaigns import FOXES, OWLS, Campaign
from tests.server import eventually

SCORED = {"together": True, "game": "scored", "win_points": 1}
DECK = [
    {"name": name, "briefing": f"{name}, for {{teams}}.", "counts": "total", **more}
    for name, more in {
        "Hill": {"tool": "hold", "halves": True},
        "Flags": {"tool": "tags", "point": "flag"},
        "Fort": {"tool": "winner"},
    }.items()
]


def on_two_tablets(server, open_on, mission):
    """Five Foxes against four Owls, so that a total which was divided by heads would show."""
    teams = [{**FOXES, "players": [*FOXES["players"], "Zed"]}, OWLS]
    campaign = Campaign(server, teams=teams, rules=SCORED, missions=DECK)
    campaign.do("referee", "end_plans")
    campaign.do("referee", "pick_mission", game=1, mission=None)
    one, two = (Referee.of(open_on, campaign) for _ in range(2))
    one.pick_mission(mission)
    for referee in one, two:
        expect(referee.briefing).to_contain_text(f"{mission}, for Foxes and Owls.")
    return campaign, one, two


def outcome(campaign):
    [game] = eventually(lambda: campaign.view()["last_round"])["games"]
    return game["scores"], game["winners"]


def test_hold_clocks(server, open_on):
    campaign, one, two = on_two_tablets(server, open_on, "Hill")

    def clock_at(second, then="pause"):
        """The game's clock is given more seconds by a start and a pause that are dated back."""
        now = time.time()
        more = second - campaign.view()["calls"][0]["clock"]["used"]
        campaign.do("referee", "bout_clock", bout=1, do="start", at=now - more)
        if then:
            campaign.do("referee", "bout_clock", bout=1, do=then, at=now)

    def held(referee):
        return referee.page.get_by_role("timer", name="Seconds held")

    clock_at(60)
    expect(one.clock).to_have_text(re.compile("9:0[01]"))
    one.press("Holds it: Foxes")
    expect(button(two.page, "Holds it: Foxes")).to_have_attribute("aria-pressed", "true")
    clock_at(300)
    expect(held(two)).to_have_text(["240", "0"])
    expect(two.preview).to_contain_text("Tap Go on to play on")
    look(two.page, "mission-hold")

    # One tablet's tap arrives after a later one from the other.
    two.page.context.set_offline(True)
    two.press("Holds it: Owls")
    clock_at(301, then=None)
    expect(one.preview).to_contain_text("Half time is at 5:00.")
    campaign.do("referee", "bout_clock", bout=1, do="pause")
    clock_at(525)
    expect(held(one)).to_have_text(["465", "0"])
    one.page.context.set_offline(True)
    one.press("Holds it: Foxes")
    one.press("Confirm scores")
    expect(button(one.page, "Holds it: Owls")).to_be_disabled()
    two.page.context.set_offline(False)
    expect(held(two)).to_have_text(["240", "225"])
    one.page.context.set_offline(False)
    assert outcome(campaign) == ({"red": 240, "blue": 225}, ["red"])
    two.correct_scores(1, {"Owls": 241})
    assert outcome(campaign) == ({"red": 240, "blue": 241}, ["blue"])


def test_counters(server, open_on):
    campaign, one, two = on_two_tablets(server, open_on, "Flags")
    one.start_clock()
    expect(two.preview).to_contain_text("Tap +1 for each flag")
    two.more("Somebody has to stop")
    two.press("Swap: Ana")
    tap(two.dialog.get_by_role("button", name="Ed trade sides"))
    expect(button(two.dialog.locator("[data-team=red]"), "Swap: Ed")).to_be_visible()
    two.finish("Close")
    one.page.context.set_offline(True)
    for referee, team in [(one, "Foxes")] * 5 + [(two, "Owls")] * 5 + [(two, "Foxes")]:
        button(referee.page, f"+1: {team}").tap()
    look(two.page, "mission-flags")
    eventually(lambda: campaign.view()["calls"][0]["tags"] == {"red": 1, "blue": 5})
    one.press("Pause")
    one.press("Confirm scores")
    one.page.context.set_offline(False)
    assert outcome(campaign) == ({"red": 6, "blue": 5}, ["red"])
    two.correct_scores(1, {"Foxes": 4})
    assert outcome(campaign) == ({"red": 4, "blue": 5}, ["blue"])


def test_just_who_won(server, open_on):
    campaign, one, two = on_two_tablets(server, open_on, "Fort")
    one.page.context.set_offline(True)
    one.press("Enter the result without the clock")
    one.press("Won: Owls")
    look(one.page, "mission-winner")
    one.press("Confirm scores")
    one.page.context.set_offline(False)
    assert outcome(campaign) == ({"red": 0, "blue": 1}, ["blue"])
    two.press("Correct game 1")
    expect(button(two.dialog, "Won: Owls")).to_have_attribute("aria-pressed", "true")
    two.press("A draw")
    look(two.page, "mission-winner-correction")
    two.finish("Correct the scores")
    assert outcome(campaign) == ({"red": 0, "blue": 0}, ["red", "blue"])


def test_every_shipped_briefing_and_tool_fits_with_long_names(server, open_on):
    deck = server.request("GET", "missions/").json()
    rules = {**SCORED, "sides": 6}
    campaign = Campaign(server, teams=crowd(6, 7), rules=rules, missions=deck, opening="fronts")
    campaign.do("referee", "end_plans")
    referee, tools = Referee.of(open_on, campaign), {}
    page, in_sight = referee.page, ".bout-head, .bout-foot, .choice-button"
    for mission in deck:
        [call] = campaign.do("referee", "pick_mission", game=1, mission=mission["name"])["calls"]
        expect(referee.briefing).to_contain_text(call["briefing"]["text"])
        measure(page, f"briefing-{len(tools)}", unscrolled=in_sight)
        tools[call["briefing"]["tool"]] = mission["name"]
    measure(page, "briefing", [(768, 1024), (390, 844)])
    campaign.do("referee", "bout_clock", bout=1, do="start")
    for tool, name in tools.items():
        campaign.do("referee", "pick_mission", game=1, mission=name)
        expect(button(page, f"Mission: {name}")).to_be_visible()
        measure(page, f"tool-{tool}", [(768, 1024)], unscrolled=in_sight)
    tap(button(page, "Mission:"))
    look(page, "mission-picker")
