"""The bout in hand."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.devices import button, look, tap
from tests.browser.referee import Referee
from tests.campaigns import FOXES, OWLS, Campaign, position
from tests.formats.samples import LASERFORCE, LASERMAXX
from tests.server import eventually


def in_bout(server, red=4, blue=4, **plan):
    """Red attacks Alberta, from which Blue has no refuge."""
    start = position(red=[("alaska", red), ("alaska", 3)], blue=[("alberta", blue), ("peru", 2)])
    campaign = Campaign(server, position=start, **plan)
    campaign.attack("red", 1, "alberta")
    return campaign


def strengths(campaign):
    return {f"{u['team']} {u['number']}": u["strength"] for u in campaign.view()["units"]}


@pytest.fixture
def tablet(open_on):
    return lambda campaign, **options: Referee(
        open_on("tablet", campaign.link("referee"), **options)
    )


def test_a_wipe_out_is_three_taps_and_is_previewed(server, tablet):
    campaign = in_bout(server)
    referee = tablet(campaign)
    expect(referee.side("defender")).to_contain_text("No refuge")
    expect(referee.side("attacker")).not_to_contain_text("No refuge")
    expect(referee.confirmation).to_be_disabled()
    look(referee.page, "referee-bout")
    referee.score(2, 0)
    expect(referee.preview).to_contain_text("Foxes beat Owls in Alberta, 2 to 0.")
    expect(referee.preview).to_contain_text("Unit 1 of Owls was wiped out.")
    assert campaign.view()["bout"]
    referee.confirm()
    assert strengths(campaign) == {"red 1": 2, "red 2": 3, "blue 2": 2}


def test_counts_follow_the_marks_and_a_spare_tablet_takes_over(server, tablet):
    campaign = in_bout(server, teams=[{**FOXES, "players": [*FOXES["players"], "Zed"]}, OWLS])
    referee = tablet(campaign)
    referee.swap("Di", "Zed")
    referee.start_clock()
    referee.tag("Ana", "Ed")
    referee.player("Flo").dblclick()
    referee.exit("Ben", "Cy")
    referee.pause_clock()
    spare = tablet(campaign)
    expect(spare.left("attacker")).to_have_text("3")
    expect(spare.left("defender")).to_have_text("2")
    expect(spare.clock).to_have_text(referee.clock.text_content())
    spare.exit("Zed")
    expect(spare.preview).to_contain_text("Owls beat Foxes in Alberta, 2 to 3 (the attacker")
    look(spare.page, "referee-marked")
    spare.confirm()
    assert strengths(campaign) == {"red 1": 3, "red 2": 3, "blue 1": 2, "blue 2": 2}


def test_the_horn_is_seen_and_heard_and_enters_nothing(server, tablet):
    campaign = in_bout(server, rules={"bout_minutes": 2 / 60})
    referee = tablet(campaign)
    page = referee.page
    page.evaluate("""() => {
        window.heard = [];
        const start = OscillatorNode.prototype.start;
        OscillatorNode.prototype.start = function () { heard.push(this.type); start.call(this); };
    }""")
    referee.tag("Ana")
    referee.start_clock()
    expect(page.get_by_text("Get ready")).to_be_visible()
    expect(page.get_by_text("Time! Enter the result")).to_be_visible()
    eventually(lambda: page.evaluate("heard.at(-1)") == "sawtooth")
    expect(referee.preview).to_contain_text("4 to 3 at the horn")
    look(page, "referee-horn")
    assert campaign.view()["bout"]
    referee.abort()
    expect(referee.clock).to_have_text("0:02")
    expect(referee.left("attacker")).to_have_text("4")


def test_a_paused_clock_reads_the_same_on_a_tablet_with_the_wrong_time(server, tablet):
    campaign = in_bout(server)
    campaign.in_bout("bout_clock", do="start")
    referee = tablet(campaign)
    expect(referee.clock).to_have_text(re.compile("^9:"))
    referee.pause_campaign()
    reading = referee.clock.text_content()
    referee.page.clock.set_system_time("2001-01-01")
    referee.page.reload()
    expect(referee.clock).to_have_text(reading)
    look(referee.page, "referee-paused")
    referee.resume_campaign()


def test_an_entry_survives_a_reload_and_an_outage(server, tablet):
    campaign = in_bout(server)
    referee = tablet(campaign)
    page = referee.page
    referee.count("attacker", 3)
    page.route("**/{commands,preview}/*", lambda route: route.abort())
    referee.tag("Ed", "Flo")
    tap(page.locator("[data-ending=draw]"))
    page.reload()
    expect(referee.left("attacker")).to_have_text("3")
    expect(referee.left("defender")).to_have_text("2")
    expect(referee.preview).to_contain_text("No preview without a connection")
    tap(referee.confirmation)
    expect(referee.preview).to_contain_text("Sending")
    page.unroute_all()
    expect(page.locator(".bout")).to_have_count(0)
    assert strengths(campaign) == {"red 1": 3, "red 2": 3, "blue 1": 2, "blue 2": 2}


def test_a_late_result_never_lands_on_the_next_bout(server, tablet):
    start = position(red=[("alaska", 4)], blue=[("alberta", 4), ("alberta", 3)])
    campaign = Campaign(server, position=start)
    campaign.attack("red", 1, "alberta")
    campaign.do("blue", "send", unit=1)
    referee = tablet(campaign)
    referee.page.route("**/commands/*", lambda route: route.abort())
    referee.score(1, 0)
    expect(referee.preview).to_contain_text("Another bout follows.")
    expect(referee.preview).not_to_contain_text("3")  # Its strength is still a secret.
    tap(referee.confirmation)
    version = campaign.result(2, 0)["version"]
    referee.page.unroute_all()
    expect(referee.page.get_by_role("alert")).to_contain_text("Bout 1 is not the bout")
    expect(referee.left("attacker")).to_have_text("2")
    expect(referee.left("defender")).to_have_text("3")
    assert campaign.view()["version"] == version


def test_a_duel_and_dice(server, tablet):
    campaign = in_bout(server)
    referee = tablet(campaign)
    referee.pick_game("Duel", "Chess")
    referee.press("Won a game", referee.side("attacker"))
    expect(referee.left("defender")).to_have_text("3")
    assert campaign.view()["bout"]["game_name"] == "Chess"
    look(referee.page, "referee-duel")
    tap(button(referee.page, "Change the game"))
    look(referee.page, "referee-games")
    referee.finish(re.compile("^Dice"))
    referee.press("Throw the dice")
    expect(referee.page.get_by_text("Foxes threw").first).to_be_visible()
    look(referee.page, "referee-dice")


def arena_file(text):
    return {"name": "game.tdf", "mimeType": "text/plain", "buffer": text.encode("utf-16")}


def test_an_arena_file_fills_in_the_result(server, tablet):
    campaign = in_bout(server, 2, 2)
    referee = tablet(campaign)
    referee.pick_file(arena_file("Name,Team"))
    expect(referee.dialog).to_contain_text("This is not an arena’s results.")
    referee.finish("Close")
    referee.pick_file(arena_file(LASERFORCE))
    expect(button(referee.dialog, "Fill in the result")).to_be_disabled()
    referee.match("attacker", "Earth")
    referee.finish("Fill in the result")
    tap(referee.page.locator("[data-ending=time]"))
    expect(referee.preview).to_contain_text("Owls beat Foxes in Alberta, 2 to 1")


def test_a_dropped_file_that_does_not_fit_asks(server, tablet):
    referee = tablet(in_bout(server, 2, 2))
    dropped = referee.page.evaluate_handle(
        """text => {
            const data = new DataTransfer();
            data.items.add(new File([text], "1.game"));
            return data;
        }""",
        LASERMAXX,
    )
    expect(referee.clock).to_be_visible()
    referee.tag("Ana")
    referee.clock.dispatch_event("drop", {"dataTransfer": dropped})
    referee.match("attacker", "Green")
    expect(referee.dialog).to_contain_text("Blue had 1 on the field and 0 left")
    look(referee.page, "referee-arena")
    referee.finish("Enter the counts")
    expect(referee.left("attacker")).to_have_text("2")
    expect(referee.left("defender")).to_have_text("?")
    expect(referee.confirmation).to_be_disabled()
    referee.count("defender", 0)
    referee.confirm()


@pytest.mark.parametrize("size", [(1024, 768), (768, 1024), (390, 844)], ids=str)
def test_long_names_and_second_lives_fit(server, tablet, size):
    names = ["W" * 80, "ليلى عبد الرحمن", "🦊 Zoë", "Sam", "sam ", "Maximiliane Oberhuber"]
    teams = [{**FOXES, "name": "Foxes " * 13, "players": names}, {**OWLS, "name": "ינשופים"}]
    campaign = in_bout(server, 10, 6, teams=teams, rules={"unit_size": 10})
    referee = tablet(campaign, viewport={"width": size[0], "height": size[1]})
    expect(referee.player("Ed").last).to_contain_text("life 2")
    referee.tag("Ed", "Ed", "sam (2)")
    expect(referee.left("defender")).to_have_text("4")
    referee.score(7, 1, "time")
    expect(referee.preview).to_contain_text("7 to 1")
    look(referee.page, f"referee-crowded-{size[0]}")
    expect(referee.confirmation).to_be_in_viewport() if size[0] > 400 else referee.confirm()
