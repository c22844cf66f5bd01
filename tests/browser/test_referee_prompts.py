"""The tablet leads the way: a referee who does only what it says gets through the whole day."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser import leader, tablet
from tests.browser.devices import button, look, tap
from tests.browser.measure import crowd, measure, measure_print
from tests.browser.referee import Referee
from tests.campaigns import Campaign, position

EVERYBODY = {"together": True, "game": "scored", "win_points": 1, "final": True, "rounds": 3}
SIZES = [(768, 1024), (390, 844)]
# A team's own taps, and those that enter the scores, are not the referee's chores.
COUNT_TAPS = """addEventListener("pointerdown", ({ target }) => {
    const label = target.closest("button")?.textContent;
    const chore = target.closest(".referee") || /Referee only/.test(label);
    if (chore && !target.closest(".game-tool, .sides")) tapped(label);
}, true)"""


def open_tablet(open_on, campaign):
    page, taps = open_on("tablet", campaign.link("organiser")), []
    page.expose_function("tapped", taps.append)
    page.add_init_script(COUNT_TAPS)
    expect(button(page, "Start the campaign")).to_be_visible()
    page.goto(f"{campaign.api.origin}/c/{campaign.id}/organiser/referee/")
    return Referee(page), taps


def told(referee, todo, say):
    """There is one prompt on the screen, with these words."""
    expect(referee.page.locator(".prompt-todo")).to_contain_text(todo)
    expect(referee.page.locator(".prompt-say")).to_contain_text(say)


def finish_the_day(referee, winners, phones):
    told(referee, "tap Reveal", "see who has won")
    referee.press("Reveal", referee.next_step)
    referee.finish("Lift the fog")
    told(referee, "tap Certificates", f"And the winners are… {winners}!")
    look(referee.page, "prompt-prizes")
    if not phones:
        tablet.start_passing(referee.page, "Show the ending")
    tap(referee.page.get_by_role("link", name="Certificates"))
    expect(referee.page.locator(".certificate").first).to_be_visible()


@pytest.mark.parametrize("phones", [True, False])
def test_everybody_plays_takes_at_most_four_taps_a_round(server, open_on, phones):
    rules = {**EVERYBODY, "phones": phones}
    teams = [{**team, "home": None} for team in crowd(2, 7)]
    names = {team["color"]: team["name"] for team in teams}
    campaign = Campaign(server, start=False, teams=teams, rules=rules, opening="fronts")
    referee, taps = open_tablet(open_on, campaign)
    page = referee.page
    told(referee, "Gather everybody", "We start in a moment")
    referee.press("Start the campaign")
    if phones:
        told(referee, "scan their codes", "Leaders, plan round 1")
        referee.press("Show the codes")
        expect(page.locator("article[data-seat=red]")).to_be_visible()
        for color in names:
            campaign.api.request("POST", "session/", campaign.keys[color])
        referee.press("Back to the field")

    for news in "Welcome", "won: 90 against 40":
        taps.clear()
        told(referee, "Kit up" if phones else "pass the tablet", news)
        measure(page, f"prompt-planning-{phones}", SIZES, unscrolled=".next-step")
        if not phones:
            tablet.start_passing(page)
        for color in campaign.view()["order"]:
            if phones:
                campaign.do(color, "reinforce", units=suggested(campaign, color))
                campaign.do(color, "end_turn")
            else:
                tablet.take(page, names[color])
                leader.plan_by_suggestion(page)
        if not phones:
            expect(tablet.bar(page)).to_contain_text("Give the tablet to the referee")
            tablet.take_back(page)
        told(referee, "tap Start", campaign.view()["games"][0]["headline"])
        referee.start_clock()
        expect(page.locator(".prompt-todo")).to_contain_text("Watch the field")
        referee.type_scores({names["red"]: 90, names["blue"]: 40})
        referee.confirm_scores()
        assert len(taps) == (2 if phones else 4), taps

    speech = (
        r"won: 90 against 40. This is the Final.* start \d+% ahead. If .* score 50, .* need \d+"
    )
    told(referee, "tap Start", re.compile(speech))
    measure(page, "prompt-final", SIZES[:1], unscrolled=".bout-foot, .pad")
    campaign.do("referee", "bout_clock", bout=3, do="start", at=1)
    told(referee, "Type each team's score", "Time!")
    referee.type_scores({names["red"]: 10, names["blue"]: 40})
    referee.confirm_scores()
    finish_the_day(referee, names["blue"], phones)
    page = open_on("laptop", campaign.link("organiser"))
    with page.expect_popup() as printed:
        page.get_by_role("link", name="Running the day").click()
    expect(printed.value.get_by_role("main")).to_contain_text("Call the Final")
    measure_print(printed.value, f"paper-guide-{phones}", 1)


def suggested(campaign, color):
    return campaign.view(color)["choices"][color]["reinforce"]["suggested"]


@pytest.mark.parametrize("phones", [True, False])
def test_classic_play_is_led_from_a_turn_to_its_bout_and_the_end(server, open_on, phones):
    start = position(red=[("alaska", 4)], blue=[("alberta", 2)])
    campaign = Campaign(server, start=False, position=start, rules={"phones": phones})
    for color in "red", "blue":
        campaign.api.request("POST", "session/", campaign.keys[color])
    referee, taps = open_tablet(open_on, campaign)
    referee.press("Start the campaign")
    waiting = "Wait for the leaders" if phones else "pass the tablet"
    told(referee, waiting, re.compile("Welcome, Foxes and Owls!.*Foxes, it is your turn"))
    referee.pause_campaign()
    told(referee, "End the break", "Break time!")
    referee.press("End the break")
    told(referee, waiting, "Foxes")
    campaign.do("red", "move", unit=1, path=["alberta"])
    campaign.do("red", "end_turn")
    told(referee, waiting, "Owls, you are attacked in Alberta!")
    look(referee.page, "prompt-classic")
    campaign.do("blue", "stand")
    told(referee, "tap Start", "Foxes attack Owls in Alberta!")
    referee.open("People")
    referee.press("Back to the field")
    taps.clear()
    campaign.in_bout("bout_clock", do="start")
    referee.tag("Ed")
    told(referee, "Tap each player who is tagged", "Foxes have 4 left, and Owls have 1.")
    look(referee.page, "prompt-bout")
    referee.tag("Flo")
    referee.confirm()
    assert len(taps) == 1
    finish_the_day(referee, "Foxes", phones)
