"""The replay and the report, in the browser."""

import pytest
from playwright.sync_api import expect

from tests.api.test_together import attacked, score
from tests.browser.devices import button, look
from tests.browser.measure import PHONES, crowd, measure
from tests.browser.referee import Referee
from tests.campaigns import BEES, FOXES, OWLS, Campaign, position


def played(server):
    """A ghost scares Owls off and is called; then two weak units merge and strike."""
    start = position(
        {"ontario": "blue"},
        red=[("alaska", 0), ("alaska", 1), ("alaska", 3)],
        blue=[("alberta", 4), ("peru", 3)],
        green=[("egypt", 4)],
    )
    game = Campaign(server, teams=[FOXES, OWLS, BEES], position=start, rules={"rounds": 2})
    game.do("red", "move", unit=1, path=["alberta"])
    game.do("red", "end_turn")
    game.do("blue", "retreat", unit=1, to="ontario")
    game.do("blue", "move", unit=2, path=["brazil", "venezuela"])
    game.attack("blue", 1, "alberta")
    game.do("green", "move", unit=1, path=["east-africa", "congo"])
    game.do("green", "end_turn")
    game.do("red", "merge", unit=3, into=2)
    game.attack("red", 2, "alberta")
    game.result(3, 0)
    game.do("blue", "end_turn")
    game.do("green", "end_turn")
    game.do("referee", "reveal")
    return game


@pytest.mark.parametrize("device", ["laptop", "phone"])
def test_the_replay_scrubs_plays_and_points_out_each_bluff(server, open_on, device):
    page = open_on(device, played(server).link("spectator").replace("#", "replay/#"))
    story = page.locator(".replay-story")
    expect(story).to_contain_text("Unit 1 of Foxes was a ghost.")
    expect(page.locator(".bluffs li")).to_have_count(5)
    button(page, "Next bluff").click()
    expect(story).to_contain_text("retreated from nothing but ghosts")
    expect(page.locator("[data-unit=red-1] .is-ghost")).to_be_visible()
    look(page, f"replay-{device}")
    button(page, "Surprise").click()
    expect(story).to_contain_text("with 4, not the 1 last seen")
    page.get_by_role("slider").press("End")
    expect(story).to_contain_text("Owls won on territories.")
    expect(page.locator("[data-territory=congo]")).to_have_class(
        "map-territory is-owned team-green"
    )
    page.get_by_role("slider").press("Home")
    expect(page.locator("[data-territory=congo]")).to_have_class("map-territory")
    for speed in 1, 2, 4:
        button(page, f"Speed {speed}×").click()
    button(page, "Play").click()
    expect(story).to_contain_text("Owls won on territories.")
    expect(button(page, "Play")).to_be_visible()


def test_the_story_stays_in_view_among_many_bluffs_and_real_names(server, open_on):
    game = Campaign(server, teams=crowd(), rules={"ghosts": 2})
    page = open_on("laptop", game.link("referee").replace("#", "replay/#"))
    expect(page.locator(".replay-story .bluff").nth(5)).to_be_attached()
    expect(page.locator(".replay-story > p:not(:has(.bluff))")).to_be_in_viewport(ratio=1)
    measure(page, "replay-names", sizes=PHONES[:2])


def test_the_replay_waits_for_the_end(server, open_on):
    page = open_on("phone", Campaign(server).link("red").replace("#", "replay/#"))
    expect(page.get_by_role("status")).to_contain_text("opens once the campaign is over")


def test_the_report_is_reached_from_the_projector_and_saved(server, open_on, tmp_path):
    page = open_on("laptop", played(server).link("spectator"))
    page.get_by_role("link", name="Report").click()
    expect(page.locator("#battles li")).to_have_count(3)
    page.set_viewport_size({"width": 1366, "height": 2300})
    look(page, "report")
    measure(page, "report", PHONES[:2])
    with page.expect_download() as sheet:
        page.get_by_role("link", name="Save players as CSV").click()
    assert '"Ana","Foxes",1,1' in sheet.value.path().read_text(encoding="utf-8-sig")
    with page.expect_download() as file:
        page.get_by_role("link", name="Save as HTML").click()
    file.value.save_as(tmp_path / "report.html")

    saved = open_on("phone", (tmp_path / "report.html").as_uri(), offline=True)
    expect(saved.get_by_text("Owls won on territories.")).to_be_visible()
    assert saved.evaluate("document.fonts.load('800 1em \"Big Shoulders\"').then(f => f.length)")
    look(saved, "report-saved")


def test_long_names_fit_a_phone(server, open_on):
    names = ["W" * 80, "الصقور الذهبية " * 5]
    teams = [
        {**team, "name": name, "players": names}
        for team, name in zip((FOXES, OWLS), names, strict=True)
    ]
    start = position(red=[("alaska", 2), ("alaska", 0)], blue=[("alberta", 2)])
    game = Campaign(server, name="N" * 80, teams=teams, position=start)
    game.attack("red", 1, "alberta")
    game.result(1, 0)
    game.do("referee", "reveal")
    page = open_on("phone", game.link("blue").replace("#", "replay/#"))
    expect(page.locator(".bluff-ring")).to_be_visible()
    look(page, "replay-long-names")
    page.get_by_role("link", name="Report").click()
    expect(page.locator("#battles li")).to_have_count(1)
    look(page, "report-long-names")
    measure(page, "report-long-names", PHONES[:2])
    assert page.evaluate("innerWidth") == 390


def test_the_timeline_the_replay_and_the_report_say_why_each_game_and_battle_was_won(
    server, open_on
):
    game = attacked(server, rules={"final": True, "rounds": 2})
    score(game, 900, 800, players={"red": 4, "blue": 3})
    score(game, 50, 56)
    game.do("referee", "correct", game=1, scores={"red": 900, "blue": 1100})
    reasons = "Owls won: 367 a player against 225.", "5 + 2 own land + 3 bonus = 10"
    final = "Foxes won the Final: 56 against 55 (50 + 10% head start)."

    referee = Referee.of(open_on, game)
    referee.press("Timeline")
    for text in (*reasons, final):
        expect(referee.page.locator(".timeline")).to_contain_text(
            text.replace("5 +", "5 strength +")
        )
    look(referee.page, "timeline-scored")
    referee.press("Take back")
    referee.finish("Take it back")
    expect(referee.page.locator("[data-game='1']")).to_contain_text("Foxes 900, Owls 800")

    game.do("referee", "reveal")
    page = open_on("laptop", game.link("spectator").replace("#", "replay/#"))
    frames = game.get("spectator", "replay/")["frames"]
    page.get_by_role("slider").fill(str(next(at for at, one in enumerate(frames) if one["sums"])))
    expect(page.locator(".replay-story .sum")).to_contain_text("2 own land + 3 bonus = 10")
    look(page, "replay-sum")
    page.get_by_role("slider").press("End")
    expect(page.locator(".replay-story")).to_contain_text(final)
    page.get_by_role("link", name="Report").click()
    for text in "Owls won: 267 a player against 225.", reasons[1], final:
        expect(page.locator("#rounds")).to_contain_text(text)
    page.set_viewport_size({"width": 1366, "height": 2300})
    look(page, "report-scored")
    measure(page, "report-scored", PHONES[:2])
