"""The bout in hand."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.devices import button, look, showing, tap
from tests.browser.referee import RECORD_SOUNDS, Referee, in_bout, strengths
from tests.campaigns import BEES, FOXES, OWLS, Campaign, position
from tests.formats.samples import LASERFORCE, LASERMAXX
from tests.server import eventually

LOCK_AN_OLD_IPAD = """() => {
    navigator.standalone = false;
    const { play } = HTMLMediaElement.prototype;
    HTMLMediaElement.prototype.play = function () {
        return play.call(this).then(() => heard.push(this.src.split("/").pop()));
    };
    Object.defineProperty(playedOn, "state", { value: "interrupted" });
    playedOn.dispatchEvent(new Event("statechange"));
    heard.length = 0;
}"""


def test_a_wipe_out_is_three_taps_and_is_previewed(server, open_on):
    campaign = in_bout(server)
    referee = Referee.of(open_on, campaign)
    expect(referee.side("defender")).to_contain_text("No refuge")
    expect(referee.side("attacker")).not_to_contain_text("No refuge")
    expect(referee.confirmation).to_be_disabled()
    expect(referee.confirmation).to_be_in_viewport(ratio=1)
    look(referee.page, "referee-bout")
    referee.score(2, 0)
    expect(referee.preview).to_contain_text("Foxes beat Owls in Alberta, 2 to 0.")
    expect(referee.preview).to_contain_text("Unit 1 of Owls was wiped out.")
    assert campaign.view()["bout"]
    referee.confirm()
    assert strengths(campaign) == {"red 1": 2, "red 2": 3, "blue 2": 2}


def test_counts_follow_the_marks_and_a_spare_tablet_takes_over(server, open_on):
    campaign = in_bout(server, teams=[{**FOXES, "players": [*FOXES["players"], "Zed"]}, OWLS])
    referee = Referee.of(open_on, campaign)
    referee.swap("Di", "Zed")
    referee.start_clock()
    referee.tag("Ana", "Ed")
    referee.player("Flo").dblclick()
    referee.exit("Ben", "Cy")
    spare = Referee.of(open_on, campaign)
    expect(button(spare.page, "Turn the sound on")).to_be_visible()
    expect(spare.confirmation).to_be_in_viewport(ratio=1)
    referee.pause_clock()
    expect(spare.left("attacker")).to_have_text("3")
    expect(spare.left("defender")).to_have_text("2")
    expect(spare.clock).to_have_text(referee.clock.text_content())
    spare.exit("Zed")
    expect(spare.preview).to_contain_text("Owls beat Foxes in Alberta, 2 to 3 (the attacker")
    look(spare.page, "referee-marked")
    spare.confirm()
    assert strengths(campaign) == {"red 1": 3, "red 2": 3, "blue 1": 2, "blue 2": 2}


def test_the_horn_is_seen_and_heard_and_enters_nothing(server, open_on):
    campaign = in_bout(server, rules={"bout_minutes": 2 / 60})
    referee = Referee.of(open_on, campaign)
    page = referee.page
    page.evaluate(RECORD_SOUNDS)
    referee.tag("Ana")
    with showing(page, "main", "Get ready"):
        referee.start_clock()
    expect(page.get_by_text("Time! Enter the result")).to_be_visible()
    eventually(lambda: page.evaluate("heard.at(-1)") == "sawtooth")
    expect(referee.preview).to_contain_text("4 to 3 at the horn")
    look(page, "referee-horn")

    # iOS interrupts the audio at a lock, and never resumes it. Before 16.4 its switch mutes it too.
    page.evaluate(LOCK_AN_OLD_IPAD)
    referee.press("Turn the sound on")
    expect(page.get_by_text("The horn cannot sound")).to_have_count(0)
    referee.abort(restart=True)
    page.wait_for_function("() => heard.includes('square') && heard.includes('silence.wav')")
    assert campaign.view()["bout"]
    referee.abort()
    expect(referee.clock).to_have_text("0:02")
    expect(referee.left("attacker")).to_have_text("4")


def test_a_paused_clock_reads_the_same_on_a_tablet_with_the_wrong_time(server, open_on):
    campaign = in_bout(server)
    campaign.in_bout("bout_clock", do="start")
    referee = Referee.of(open_on, campaign)
    expect(referee.clock).to_have_text(re.compile("^9:"))
    referee.pause_campaign()
    reading = referee.clock.text_content()
    referee.page.clock.set_system_time("2001-01-01")
    referee.page.reload()
    expect(referee.clock).to_have_text(reading)
    look(referee.page, "referee-paused")
    referee.resume_campaign()


def test_an_entry_survives_a_reload_and_an_outage(server, open_on):
    campaign = in_bout(server)
    referee = Referee.of(open_on, campaign)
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


def test_a_late_result_never_lands_on_the_next_bout(server, open_on):
    start = position(red=[("alaska", 4)], blue=[("alberta", 4), ("alberta", 3)])
    campaign = Campaign(server, position=start)
    campaign.attack("red", 1, "alberta")
    campaign.do("blue", "send", unit=1)
    referee = Referee.of(open_on, campaign)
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


def test_a_duel_and_dice(server, open_on):
    campaign = in_bout(server)
    referee = Referee.of(open_on, campaign)
    referee.pick_game("Duel", "Chess")
    referee.page.context.set_offline(True)
    for left in "321":
        referee.press("Won a game", referee.side("attacker"))
        expect(referee.left("defender")).to_have_text(left)
    referee.page.context.set_offline(False)
    eventually(lambda: campaign.view()["bout"]["defender_left"] == 1)
    assert campaign.view()["bout"]["game_name"] == "Chess"
    expect(referee.page.locator(".life[data-shape~=tiny]")).to_have_count(8)
    look(referee.page, "referee-duel")
    tap(button(referee.page, "Change the game"))
    look(referee.page, "referee-games")
    referee.finish(re.compile("^Dice"))
    referee.press("Throw the dice")
    expect(referee.page.get_by_text("Foxes threw").first).to_be_visible()
    look(referee.page, "referee-dice")


def arena_file(text):
    return {"name": "game.tdf", "mimeType": "text/plain", "buffer": text.encode("utf-16")}


def test_an_arena_file_fills_in_the_result(server, open_on):
    campaign = in_bout(server, 2, 2)
    referee = Referee.of(open_on, campaign)
    referee.pick_file(arena_file("Name,Team"))
    expect(referee.dialog).to_contain_text("This is not an arena’s results.")
    referee.finish("Close")
    referee.pick_file(arena_file(LASERFORCE))
    expect(button(referee.dialog, "Fill in the result")).to_be_disabled()
    referee.match("attacker", "Earth")
    referee.finish("Fill in the result")
    tap(referee.page.locator("[data-ending=time]"))
    expect(referee.preview).to_contain_text("Owls beat Foxes in Alberta, 2 to 1")


def test_the_last_bouts_file_is_not_taken_again_without_a_word(server, open_on):
    start = position(red=[("alaska", 2), ("peru", 2)], blue=[("alberta", 2), ("brazil", 2)])
    campaign = Campaign(server, position=start)
    campaign.attack("red", 1, "alberta")
    referee = Referee.of(open_on, campaign)
    referee.pick_file(arena_file(LASERFORCE))
    referee.match("attacker", "Fire")
    referee.finish("Fill in the result")
    campaign.do("referee", "result", bout=1, attacker_left=2, defender_left=0)
    campaign.attack("blue", 2, "peru")
    referee.page.reload()
    referee.pick_file(arena_file(LASERFORCE))
    expect(referee.dialog).to_contain_text("This file has already been used, for bout 1.")
    expect(button(referee.dialog, "Use this file again")).to_be_visible()


def test_a_dropped_file_that_does_not_fit_asks(server, open_on):
    referee = Referee.of(open_on, in_bout(server, 2, 2))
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
    expect(referee.preview).to_contain_text("How many does it have left?")
    expect(referee.confirmation).to_be_disabled()
    referee.count("defender", 0)
    referee.confirm()


@pytest.mark.parametrize("size", [(1024, 768), (768, 1024), (390, 844)], ids=str)
def test_long_names_and_second_lives_fit(server, open_on, size):
    names = ["W" * 80, "ليلى عبد الرحمن", "🦊 Zoë", "Sam", "sam ", "Maximiliane Oberhuber"]
    teams = [{**FOXES, "name": "Foxes " * 13, "players": names}, {**OWLS, "name": "ינשופים"}]
    campaign = in_bout(server, 10, 6, teams=teams, rules={"unit_size": 10})
    referee = Referee.of(open_on, campaign, viewport={"width": size[0], "height": size[1]})
    expect(referee.player("Ed").last).to_contain_text("life 2")
    referee.tag("Ed", "Ed", "sam (2)")
    expect(referee.left("defender")).to_have_text("4")
    referee.score(7, 1, "time")
    expect(referee.preview).to_contain_text("7 to 1")
    look(referee.page, f"referee-crowded-{size[0]}")
    referee.confirm()


def test_the_simple_version_takes_only_a_wipe_out_and_overtime_offers_dice(server, open_on):
    start = position(red=[("alaska", 4)], blue=[("alberta", 4)])
    campaign = Campaign(server, position=start, rules={"simple": True, "minutes": 0.001})
    campaign.do("red", "move", unit=1, path=["alberta"])
    campaign.do("red", "end_turn")
    referee = Referee.of(open_on, campaign)
    referee.score(2, 1)
    expect(referee.preview).to_contain_text("until one side has nobody left")
    expect(referee.confirmation).to_be_disabled()
    look(referee.page, "referee-simple")
    referee.press("Settle this bout by dice")
    referee.press("Throw the dice")
    expect(referee.page.get_by_text("The campaign is over.")).to_be_visible()


def test_players_whose_team_is_out_are_shown_as_guests(server, open_on):
    start = position(red=[("alaska", 4)], blue=[("alberta", 4)], green=[("egypt", 1)])
    campaign = Campaign(server, teams=[FOXES, OWLS, BEES], position=start)
    campaign.do("referee", "adjust_unit", team="green", unit=1, strength=0, reason="Gave up")
    campaign.do("referee", "change_player", player=1, presence="left")
    campaign.attack("red", 1, "alberta")
    expect(Referee.of(open_on, campaign).player("Ida")).to_contain_text("guest")
