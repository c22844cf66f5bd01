"""The tablet between bouts, and its panels."""

import re
from random import Random

from msgspec import convert, to_builtins
from playwright.sync_api import expect

from campaign.tabletop import frame
from tests.browser.devices import button, look, tap
from tests.browser.referee import Referee, in_bout, previews_held_back, strengths
from tests.campaigns import Campaign, position
from tests.server import eventually


def test_secrets_show_only_while_the_control_is_held(server, open_on):
    campaign = in_bout(server)
    campaign.result(2, 0)
    referee = Referee.of(open_on, campaign)
    page, peek = referee.page, button(referee.page, "Hold for secrets")
    token = page.get_by_label("blue unit 2")
    secret, told = re.compile("strength secret"), re.compile("2 players")
    expect(token).to_have_accessible_name(secret)
    look(page, "referee-map")
    peek.hover()
    page.mouse.down()
    expect(token).to_have_accessible_name(told)
    page.mouse.up()
    expect(token).to_have_accessible_name(secret)
    page.keyboard.down("Space")
    expect(token).to_have_accessible_name(told)
    page.keyboard.press("Tab")
    expect(token).to_have_accessible_name(secret)
    page.keyboard.up("Space")
    referee.open("Timeline")
    expect(page.get_by_text("Foxes beat Owls")).to_be_visible()
    expect(page.get_by_text("sighted")).to_have_count(0)


def test_orders_for_a_team_with_no_phone(server, open_on):
    campaign = Campaign(server, rules={"units": 1})
    referee = Referee.of(open_on, campaign)
    page = referee.page
    referee.give_orders_for("Foxes")
    tap(page.locator("[data-unit=red-1]"))
    expect(page.locator(".map").get_by_label("red unit 1, 4 players")).to_be_visible()
    expect(page.get_by_label("blue unit 1, strength secret")).to_be_visible()
    look(page, "referee-orders")
    tap(page.locator("button[data-territory=alberta]"))
    eventually(lambda: campaign.view()["owners"].get("alberta") == "red")
    campaign.do("red", "end_turn")
    expect(button(page, "Give orders for Owls")).to_be_visible()
    campaign.do("blue", "end_turn")
    referee.press("Hand back")
    expect(button(page, "Give orders for Foxes")).to_be_visible()


def test_correcting_an_old_result_shows_what_is_dropped_and_can_be_rewound(server, open_on):
    campaign = in_bout(server)
    campaign.result(2, 0)
    campaign.do("blue", "move", unit=2, path=["brazil"])
    campaign.do("blue", "end_turn")
    campaign.do("red", "move", unit=1, path=["ontario"])
    referee = Referee.of(open_on, campaign)
    referee.draft_correction(1, 3, 0)
    expect(referee.dialog).to_contain_text("Nothing is dropped.")
    referee.score(0, 1, within=referee.dialog)
    referee.press("Drop later play")
    expect(referee.dialog.get_by_role("listitem")).to_have_text(["Foxes moved unit 1 to Ontario."])
    expect(referee.dialog).to_contain_text("Later play does not fit this result: ")
    look(referee.page, "referee-correct")
    with previews_held_back(referee.page):  # A newer move must not be dropped unseen.
        campaign.do("red", "move", unit=2, path=["kamchatka"])
        expect(button(referee.dialog, "Correct, and drop later play")).to_be_disabled()
    expect(referee.dialog.get_by_role("listitem")).to_have_count(2)
    referee.finish("Correct, and drop later play")
    assert strengths(campaign) == {"red 2": 3, "blue 1": 1, "blue 2": 2}
    referee.rewind("Foxes moved unit 1 to Ontario")
    assert strengths(campaign) == {"red 1": 2, "red 2": 3, "blue 2": 2}
    look(referee.page, "referee-timeline")
    referee.rewind("Owls stood to fight")
    referee.result(1, 0)
    referee.correct(1, 4, 0)
    assert strengths(campaign)["red 1"] == 4
    referee.rewind("was set up")
    assert campaign.view()["status"] == "setup"


def test_adjustments_and_limits(server, open_on):
    campaign = in_bout(server)
    campaign.result(2, 0)
    referee = Referee.of(open_on, campaign)
    page, field = referee.page, referee.dialog.get_by_label
    referee.open("Timeline")
    referee.press("Adjust a unit")
    field("Team").select_option("blue")
    field("New strength").fill("4")
    field("New place").select_option("brazil")
    field("Reason").fill("Four were there")
    expect(referee.dialog).to_contain_text("Its strength is secret.")
    look(page, "referee-adjust")
    referee.finish("Make the change")
    referee.press("Change an owner")
    field("Territory").select_option("japan")
    field("Reason").fill("Won on paper")
    referee.finish("Make the change")
    expect(page.get_by_text("Japan was given to Foxes.")).to_be_visible()
    expect(page.get_by_text("Four were there")).to_have_count(0)
    assert (strengths(campaign)["blue 2"], campaign.view()["owners"]["brazil"]) == (4, "blue")
    referee.open("Pace")
    page.get_by_label("A bout, in minutes").fill("7.5")
    page.get_by_label("Campaign, in minutes").fill("")
    referee.press("Change the limits")
    referee.press("End after this round")
    expect(page.get_by_text("This is the last round.")).to_be_visible()
    rules = campaign.view()["rules"]
    assert (rules["bout_minutes"], rules["minutes"], rules["rounds"]) == (7.5, None, 1)
    expect(page.get_by_role("region", name="Expected finish")).to_contain_text("With round 1,")
    look(page, "referee-pace")


def test_the_organiser_can_referee_and_end_the_campaign(server, open_on):
    campaign = Campaign(server)
    link = campaign.link("organiser").replace("#", "referee/#")
    referee = Referee(open_on("tablet", link))
    referee.open("Pace")
    referee.press("End the campaign now")
    referee.finish("End the campaign")
    referee.open("Field")
    expect(referee.page.get_by_role("link", name="The report")).to_be_visible()
    assert campaign.view()["status"] == "finished"


def test_people_come_and_go_and_a_link_is_reissued(server, open_on):
    campaign = in_bout(server)
    referee = Referee.of(open_on, campaign)
    referee.add_player("Zed", "red")
    referee.set_presence("Ana", "Resting")
    look(referee.page, "referee-people")
    led_by = referee.page.get_by_role("region", name="Owls").get_by_label("Led by")
    led_by.select_option("easy")
    eventually(lambda: campaign.view()["computers"] == {"blue": "easy"})
    led_by.select_option("")
    eventually(lambda: campaign.view()["computers"] == {})
    referee.open("Field")
    expect(referee.player("Zed")).to_be_visible()
    expect(referee.player("Ana")).to_have_count(0)
    key = referee.reissue("red").partition("#")[2]
    look(referee.page, "referee-links")
    assert campaign.request("red", "GET").status_code == 401
    campaign.keys["red"] = key
    assert campaign.view("red")["you"]["role"] == "leader"


def test_a_table_game_is_shown_and_its_outcome_confirmed_in_one_tap(server, open_on):
    campaign = in_bout(server, 2, 1)
    referee = Referee.of(open_on, campaign)
    referee.pick_game("Paperweight")
    expect(referee.page.get_by_role("region", name="Paperweight")).to_be_visible()
    expect(referee.page.get_by_text("Laying the table")).to_have_count(0)
    expect(referee.confirmation).to_have_count(0)
    eventually(lambda: referee.page.locator(".tabletop-board").bounding_box()["height"] > 400)
    look(referee.page, "referee-table")
    game, chance, table = frame.game("paperweight"), Random(1), campaign.view()["table"]
    while not (outcome := table["outcome"]):
        team = table["asked"][0]
        action = game.play_well(
            convert(table["hands"][team], game.view, str_keys=True), team, chance
        )
        table = campaign.do("referee", "play", team=team, action=to_builtins(action))["table"]
    expect(referee.preview).to_contain_text("Check this, then tap Confirm")
    look(referee.page, "referee-table-over")
    referee.confirm()
    (bout,) = [e["bout"] for e in campaign.view()["feed"] if e["kind"] in ("result", "draw")]
    for field in "attacker_left", "defender_left", "ending":
        assert bout[field] == outcome[field]


def test_a_correction_names_a_kept_result_and_can_be_taken_back(server, open_on):
    campaign = Campaign(server, position=position(red=[("alberta", 4)], blue=[("ontario", 4)] * 2))
    campaign.attack("red", 1, "ontario")
    campaign.do("blue", "send", unit=1)
    campaign.result(4, 0)
    assert campaign.view("spectator")["waiting_text"] == "A bout has been called in Ontario."
    referee = Referee.of(open_on, campaign)
    expect(referee.preview).to_contain_text("Send the players shown to their bases")
    look(referee.page, "referee-called")
    campaign.in_bout("bout_clock", do="start")
    assert campaign.view("spectator")["waiting_text"] == "A bout is being fought in Ontario."
    campaign.result(3, 0)
    referee.draft_correction(1, 3, 0)
    expect(referee.dialog).to_contain_text("is still played by 4 of Foxes, though their unit now")
    look(referee.page, "referee-altered")
    referee.finish("Correct the result")
    referee.press("Everything")
    expect(referee.page.locator(".is-undone")).to_have_count(1)
    look(referee.page, "referee-corrected")
    referee.press("Take back")
    expect(referee.dialog).to_contain_text("Foxes against Owls, 4 to 0.")
    look(referee.page, "referee-take-back")
    referee.finish("Take it back")
    expect(referee.page.locator("[data-bout='1']")).to_contain_text("4 to 0")
