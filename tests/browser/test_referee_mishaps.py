"""The tablet on a bad day: an outage, a crowd, a stray tap, and an old wrong result."""

import re
import signal

from playwright.sync_api import expect

from tests.browser.devices import button, look, showing, tap
from tests.browser.measure import crowd, measure
from tests.browser.referee import Referee, in_bout, strengths
from tests.campaigns import Campaign, position


def test_a_bout_that_starts_and_ends_while_the_server_is_down_keeps_its_time(own_server, open_on):
    campaign = in_bout(own_server, rules={"bout_minutes": 0.05})
    referee = Referee.of(open_on, campaign)
    page = referee.page
    referee.start_clock()
    referee.abort()
    expect(button(page, "Start", exact=True)).to_have_attribute("aria-busy", "false")
    own_server.stop(signal.SIGKILL)
    with showing(page, "main", "Get ready"):
        referee.press("Start")
    expect(page.get_by_text("Time! Enter the result")).to_be_visible()
    notice = page.get_by_role("alert")
    expect(notice).to_contain_text("No connection")
    tabs = page.get_by_role("navigation").bounding_box()
    assert notice.bounding_box()["y"] >= tabs["y"] + tabs["height"]
    look(page, "referee-outage")
    own_server.start()
    expect(button(page, "Pause", exact=True)).to_have_attribute("aria-busy", "false")
    assert referee.clock.text_content() == "0:00"
    referee.result(1, 0)
    assert campaign.get("referee", "report/")["players"][0]["seconds"] == 3


def test_twelve_a_side_can_be_marked_and_confirmed_during_a_break(server, open_on):
    campaign = in_bout(server, red=12, blue=12, teams=crowd(2, 12))
    referee = Referee.of(open_on, campaign)
    referee.score(7, 1, "time")
    referee.tag(campaign.view()["lineup"][-1]["name"])
    expect(referee.left("defender")).to_have_text("1")
    referee.pause_campaign()
    expect(referee.preview).to_contain_text("7 to 1")
    measure(referee.page, "referee-crowd", [(768, 1024)], unscrolled=".bout")
    measure(referee.page, "referee-crowd", [(1024, 690)], unscrolled=".bout-foot")
    measure(referee.page, "referee-crowd", [(390, 844)])
    referee.confirm()


def test_a_table_game_is_not_cleared_by_one_tap(server, open_on):
    campaign = in_bout(server)
    campaign.in_bout("pick_game", game="paperweight")
    referee = Referee.of(open_on, campaign)
    tap(button(referee.page, "Change the game"))
    look(referee.page, "referee-leave-table")
    referee.finish("Keep this game")
    assert campaign.view()["table"]
    tap(button(referee.page, "Change the game"))
    referee.press("Pick another game")
    referee.finish(re.compile("^Dice"))
    assert not campaign.view()["table"]


def test_an_old_result_that_later_play_does_not_fit_is_amended_and_adjusted(server, open_on):
    start = position(
        red=[("alberta", 4)], blue=[("ontario", 4), ("peru", 4)], owners={"quebec": "blue"}
    )
    campaign = Campaign(server, position=start)
    campaign.attack("red", 1, "ontario")
    campaign.result(3, 1, "time")
    campaign.do("blue", "move", unit=1, path=["greenland"])
    referee = Referee.of(open_on, campaign)
    referee.draft_correction(1, 2, 0)
    referee.press("Drop later play")
    expect(referee.dialog.get_by_label("Dropped")).to_have_text("Owls moved unit 1 to Greenland.")
    look(referee.page, "referee-drop")
    referee.press("Keep later play")
    expect(referee.dialog).to_contain_text("Unit 1 of Owls should have been wiped out.")
    look(referee.page, "referee-amend")
    referee.press("Correct, then adjust")
    expect(referee.dialog).to_contain_text("Adjust a unit")
    assert strengths(campaign) == {"red 1": 2, "blue 1": 1, "blue 2": 4}
    referee.finish("Close")
    expect(referee.page.locator("[data-bout='1']")).to_contain_text("2 to 0")
