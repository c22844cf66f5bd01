"""Scored games on the tablet: the number pad, counted tags, an arena's file, and mishaps."""

import time

import pytest
from playwright.sync_api import expect

from tests.api.test_together import reinforced
from tests.browser.devices import button, look, tap
from tests.browser.measure import crowd, measure
from tests.browser.proxy import WiFi
from tests.browser.referee import RECORD_SOUNDS, Referee
from tests.campaigns import BEES, FOXES, OWLS, Campaign, position
from tests.server import eventually

SCORED = {"together": True, "game": "scored", "win_points": 1, "decision_seconds": 600}
BATS = {"color": "sky", "name": "Bats", "home": "japan", "players": ["Mo", "Nat", "Oli", "Pat"]}
FRONT = position({"quebec": "blue"}, red=[("alberta", 4)], blue=[("ontario", 5)])
THREE_TEAMS = """;0/info\tfile-version\tprogram-version\tcentre
0\t2.005\t8.5\t1-1
;2/team\tindex\tdesc\tcolour-enum\tcolour-desc
2\t0\tPurple\t6\tPurple
2\t1\tFire\t11\tFire
2\t2\tPink\t9\tPink
;3/entity-start\ttime\tid\ttype\tdesc\tteam
3\t01\t@1\tplayer\tA\t0
3\t01\t@2\tplayer\tB\t1
3\t01\t@3\tplayer\tC\t2
3\t01\t@4\tplayer\tD\t2
;6/entity-end\ttime\tid\ttype\tscore
6\t90\t@1\t02\t-350
6\t90\t@2\t02\t850
6\t90\t@3\t02\t500
6\t90\t@4\t02\t500
"""


def last_game(campaign):
    return campaign.view()["last_round"]["games"][0]


def test_scores_are_typed_previewed_corrected_and_reopened(server, open_on):
    campaign = Campaign(server, rules={**SCORED, "rounds": 2, "taggers": 6}, position=FRONT)
    reinforced(campaign).do("red", "defend", unit=1)
    campaign.do("red", "take_back")
    campaign.do("red", "move", unit=1, path=["ontario"])
    campaign.do("red", "end_turn")
    referee = Referee.of(open_on, campaign)
    page = referee.page
    ready = page.get_by_role("list", name="Who is ready").get_by_role("listitem")
    expect(ready).to_have_text(["FoxesReady", "OwlsPlanning"])
    referee.press("Swap: Ana")
    tap(referee.dialog.get_by_text("Di", exact=True))
    expect(button(page, "Swap: Di")).to_be_visible()
    expect(page.locator(".sitting-out")).to_contain_text("Sitting this round out: Ana")
    look(page, "game-planning")
    referee.open("Timeline")
    expect(page.get_by_text("secret choice")).to_have_text(["5 secret choices."])
    referee.end_plans()
    expect(referee.preview).to_contain_text("This game is for Ontario.")
    look(page, "game-called")

    referee.type_scores({"Foxes": 8400, "Owls": -350})
    page.reload()
    expect(referee.score_box("Owls")).to_have_value("-350")
    expect(referee.preview).to_contain_text("Foxes won the game, and so this battle.")
    referee.score_box("Owls").fill("7000")
    referee.score_box("Owls").press("x")
    expect(referee.preview).to_contain_text("Foxes won: 8,400 against 7,000.")
    expect(referee.preview).not_to_contain_text("Check the digits")
    referee.press("More…")
    look(page, "game-more")
    tap(button(referee.dialog, "Others played"))
    referee.press("Fewer: Players of Owls")
    referee.finish("Done")
    expect(referee.preview).to_contain_text("Owls won: 3,500 a player against 2,800.")
    look(page, "game-typed")
    referee.confirm_scores()
    assert last_game(campaign)["teams"] == {"red": 3, "blue": 2}

    referee.press("Correct game 1")
    tap(referee.score_box("Owls", referee.dialog))
    for digit in "700":  # The first one replaces the old score.
        button(referee.dialog, digit, exact=True).tap()
    expect(referee.preview).to_contain_text("Check the digits: 8,400 against 700.")
    expect(referee.preview).to_contain_text("Foxes won the game, and so this battle.")
    look(page, "game-correction")
    measure(page, "game-correction", [(768, 1024), (390, 844)])
    referee.finish("Correct the scores")
    assert campaign.view()["owners"]["ontario"] == "red"
    look(page, "game-corrected")

    # The second game is voided, which ends the campaign. It is reopened, and thrown for.
    referee.press("Correct game 1")
    campaign.do("referee", "end_plans")
    expect(page.locator(".scored-game")).to_be_visible()
    referee.finish("Close")  # A correction stays open when the plans end beneath it.
    referee.more("Void the game")
    expect(referee.dialog).to_contain_text("The game counts for nobody")
    look(page, "game-void")
    referee.finish("Void the game")
    expect(button(page, "Reveal")).to_be_visible()
    referee.open("Timeline")
    expect(page.locator(".log-entry").first).to_contain_text("voided")
    look(page, "game-timeline")
    referee.press("Reopen", page.locator(".log-entry[data-game='2']"))
    referee.finish("Rewind")
    referee.open("Field")
    referee.more("Settle it by dice")
    referee.finish("Throw the dice")
    expect(page.get_by_role("list", name="The last scores")).to_contain_text("by dice")

    # After the end, the last game and an old one can still be put right.
    referee.correct_scores(2, {"Foxes": 1, "Owls": 30})
    look(page, "game-ended")
    referee.open("Timeline")
    referee.press("Correct", page.locator(".log-entry[data-game='1']").last)
    expect(referee.score_box("Owls", referee.dialog)).to_have_value("700")
    referee.press("Void it")
    expect(referee.preview).to_contain_text("The map stays as it is")
    referee.finish("Void the game")
    view = campaign.view()
    assert ([team["wins"] for team in view["teams"]], view["revealed"]) == ([0, 1], False)


def test_every_quick_tap_counts_a_tag_once_whatever_the_wifi_does(server, open_on):
    campaign = Campaign(server, rules=SCORED, position=FRONT)
    campaign.do("referee", "end_plans")
    with WiFi(server) as wifi:
        referee = Referee(page := open_on("tablet", campaign.link("referee", wifi.origin)))
        referee.press("Count tags")
        look(page, "tags-called")
        referee.start_clock()
        foxes, owls = button(page, "+1: Foxes"), button(page, "+1: Owls")
        for plus in foxes, foxes, owls, foxes:
            plus.tap()
        expect(button(page, "Confirm scores")).to_be_disabled()

        # Two thumbs come down together, and a key counts too.
        touch = page.context.new_cdp_session(page)
        boxes = [plus.bounding_box() for plus in (foxes, owls)]
        thumbs = [{"x": box["x"] + 50, "y": box["y"] + 50, "id": n} for n, box in enumerate(boxes)]
        touch.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": thumbs})
        touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        owls.press("Enter")
        eventually(lambda: campaign.view()["calls"][0]["tags"] == {"red": 4, "blue": 3})
        look(page, "tags-playing")

        # The server hears this tag and the stream tells of it, but its answer is lost.
        wifi.state = "deaf"
        foxes.tap()
        eventually(lambda: campaign.view()["calls"][0]["tags"]["red"] == 5)
        campaign.do("referee", "change_rules", rounds=8)
        expect(page.get_by_text("Round 1 of 8")).to_be_visible()
        assert referee.tags("Foxes").inner_text() == "5"

        wifi.state = "down"
        for _ in range(4):
            owls.tap()
        referee.press("Undo a tag: Owls")
        expect(referee.tags("Owls")).to_have_text("6")
        referee.press("Pause")
        referee.press("Confirm scores")
        expect(referee.preview).to_contain_text("Sending the result")
        wifi.state = "good"
        referee.end_plans()
        expect(referee.tags("Owls")).to_have_text("0")
    scored = [line for entry in campaign.get("referee", "log/") for line in entry["lines"]]
    assert [line["game"]["scores"] for line in scored if line.get("game")] == [
        {"red": 5, "blue": 6}
    ]


def test_a_field_closes_a_player_is_hurt_and_time_runs_out(server, open_on):
    rules = {**SCORED, "fields": 2, "taggers": 12}
    campaign = Campaign(server, teams=[FOXES, OWLS, BEES, BATS], rules=rules)
    with WiFi(server) as wifi:
        referee = Referee(page := open_on("tablet", campaign.link("referee", wifi.origin)))
        referee.pick_field(1)
        referee.set_presence("Ana", "Resting")
        referee.open("Field")
        expect(button(page, "Swap: Di")).to_be_visible()
        expect(button(page, "Swap: Ana")).to_have_count(0)

        # The plans are ended and the game is started while the tablet is cut off.
        wifi.state = "down"
        referee.end_plans()
        referee.press("Start")
        expect(page.get_by_text("Get ready")).to_be_visible()
        wifi.state = "good"
        expect(button(page, "Pause", exact=True)).to_have_attribute("aria-busy", "false")

        referee.more("Taggers and fields")
        referee.dialog.get_by_label("Fields in use").fill("1")
        referee.finish("Change the line-ups")
        expect(page.get_by_role("heading", name="Round 1, part 1 of 2")).to_be_visible()
        referee.type_scores({"Foxes": 10, "Owls": 0})
        referee.confirm_scores()
        expect(referee.score_box("Bats")).to_have_value("")
        expect(button(page, "Correct game 1")).to_be_visible()
        campaign.do("referee", "change_rules", minutes=0.001)
        expect(button(page, "Settle this game by dice")).to_be_visible()
        look(page, "game-overtime")
        measure(page, "game-overtime", unscrolled=".bout-foot, .pad")
        referee.press("Settle this game by dice")
        referee.finish("Throw the dice")
        expect(button(page, "Reveal")).to_be_visible()


def test_a_result_does_not_open_the_secrets_of_a_team_that_was_led_from_here(server, open_on):
    campaign = Campaign(server, rules={**SCORED, "count_tags": True}, position=FRONT)
    referee = Referee.of(open_on, campaign)
    referee.give_orders_for("Owls")
    expect(button(referee.page, "Hand back")).to_be_visible()
    campaign.do("referee", "end_plans")
    referee.press("+1: Foxes")  # The rules say that the gear keeps no score.
    referee.confirm_scores()
    expect(button(referee.page, "Correct game 1")).to_be_visible()
    expect(button(referee.page, "Give orders for Owls")).to_be_visible()


def test_a_tablet_sounds_for_a_field_that_it_started_and_left(server, open_on):
    rules = {**SCORED, "fields": 2}
    campaign = Campaign(server, teams=[FOXES, OWLS, BEES, BATS], rules=rules)
    campaign.do("referee", "end_plans")
    referee = Referee.of(open_on, campaign)
    page = referee.page
    page.evaluate(RECORD_SOUNDS)
    referee.pick_field(1)
    referee.press("Start")
    expect(button(page, "Pause", exact=True)).to_have_attribute("aria-busy", "false")
    referee.pick_field(2)
    expect(button(page, "Start", exact=True)).to_be_visible()
    page.evaluate("heard.length = 0")
    campaign.do("referee", "bout_clock", bout=1, do="restart", countdown=10)
    page.wait_for_function("() => heard.length > 0")
    campaign.do("referee", "bout_clock", bout=1, do="restart", at=time.time() - 3600)
    expect(page.get_by_role("alert")).to_contain_text("Time is up on field 1")
    look(page, "game-other-field")
    referee.press("Enter its scores")
    expect(page.get_by_text("Time on field 1!")).to_be_visible()
    expect(page.get_by_role("alert")).to_have_count(0)


def test_an_arena_file_fills_in_three_teams(server, open_on):
    rules = {**SCORED, "sides": 3, "taggers": 3}
    campaign = Campaign(server, teams=[FOXES, OWLS, BEES], rules=rules)
    campaign.do("referee", "end_plans")
    referee = Referee.of(open_on, campaign)
    file = {"name": "game.tdf", "mimeType": "text/plain", "buffer": THREE_TEAMS.encode("utf-16")}
    referee.pick_file({**file, "buffer": b"Not an arena's file"})
    expect(referee.dialog.locator(".error")).to_be_visible()
    referee.finish("Close")
    referee.pick_file(file)
    expect(referee.dialog.locator("[aria-pressed=true]")).to_have_text(
        ["Fire 1 played, scored 850"]
    )
    expect(button(referee.dialog, "Fill in the scores")).to_be_disabled()
    referee.match("blue", "Purple")
    expect(referee.dialog).to_contain_text("Bees: 2 played, and 1 was called")
    look(referee.page, "game-arena")
    referee.finish("Fill in the scores")
    expect(referee.preview).to_contain_text("Foxes won: 850 a player")
    referee.confirm_scores()
    assert last_game(campaign)["scores"] == {"red": 850, "blue": -350, "green": 1000}
    campaign.do("referee", "end_plans")
    expect(referee.page.locator("[data-game='2']")).to_be_visible()
    referee.pick_file(file)
    expect(referee.dialog).to_contain_text("Game 1 already has these very scores")
    expect(button(referee.dialog, "Use this file again")).to_be_visible()
    look(referee.page, "game-arena-again")


@pytest.mark.parametrize(("teams", "fields"), [(2, 1), (6, 1), (6, 2)])
def test_twelve_a_side_fit_with_long_names(server, open_on, teams, fields):
    rules = {**SCORED, "sides": 6, "fields": fields}
    campaign = Campaign(server, teams=crowd(teams, 12), rules=rules, opening="fronts")
    referee = Referee.of(open_on, campaign)
    page, name, sizes = referee.page, f"game-crowd-{teams}-{fields}", [(768, 1024), (390, 844)]
    if fields > 1:
        referee.pick_field(1)
    expect(button(page, "End the plans now")).to_be_visible()
    measure(page, f"{name}-planning", sizes)
    referee.end_plans()
    boxes = page.locator(".score-box")
    expect(boxes).to_have_count(teams // fields)
    for box in boxes.all():
        box.fill("-16575")
    expect(referee.preview).to_contain_text("shared the win")
    in_sight = ".bout-head, .bout-foot, .pad, .side > header, .tag-button"
    measure(page, name, [(768, 1024), (1024, 690)], unscrolled=in_sight)
    measure(page, name, [(390, 844)])
    referee.press("Count tags")
    measure(page, f"{name}-tags", [(768, 1024)], unscrolled=in_sight)
