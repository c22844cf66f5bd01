"""Retake the manual's pictures from the real product: `uv run python -m tools.take_pictures`."""

import io
import os
import time
from collections.abc import Callable
from datetime import UTC, datetime, timedelta
from functools import partial
from typing import Any

from django.conf import settings
from PIL import Image
from playwright.sync_api import Browser, Page, expect, sync_playwright

from bench.stage import served
from tests.browser import leader, tablet
from tests.browser.conftest import FLAGS, chromium_path
from tests.browser.devices import DEVICES, button
from tests.browser.referee import Referee
from tests.campaigns import Campaign, position
from tests.server import ROOT, Server

PICTURES = ROOT / "docs" / "pictures"
HEIGHT, GAP = 720, 24
TEAMS = [
    {"color": "red", "name": "Foxes", "players": ["Ana", "Ben", "Cy", "Dara", "Eli", "Fay"]},
    {"color": "blue", "name": "Owls", "players": ["Gil", "Hana", "Ivo", "Jo", "Kit", "Lu"]},
    {"color": "green", "name": "Bees", "players": ["Max", "Nia", "Oz", "Pia", "Quin", "Ray"]},
]
SCORED = {"together": True, "game": "scored", "win_points": 1, "sides": 3, "bout_minutes": 7}
SCORED |= {"final": True}
SCORES = [(8400, 6150, 7300), (5900, 7750, 6800), (7100, 6400, 8050), (8800, 7000, 6250)]

Open = Callable[[str, str], Page]


def open_on(browser: Browser, device: str, url: str) -> Page:
    page = browser.new_page(reduced_motion="reduce", locale="en-GB", **DEVICES[device])
    page.goto(url)
    return page


def save(name: str, *pages: Page) -> None:
    """One picture of the pages side by side, all at one height. It closes the pages."""
    pages[0].wait_for_timeout(1500)  # The camera and the fonts settle.
    shots = [Image.open(io.BytesIO(page.screenshot(caret="initial"))) for page in pages]
    widths = [round(shot.width * HEIGHT / shot.height) for shot in shots]
    picture = Image.new("RGBA", (sum(widths) + GAP * (len(shots) - 1), HEIGHT))
    for n, (shot, width) in enumerate(zip(shots, widths, strict=True)):
        scaled = shot.resize((width, HEIGHT), Image.Resampling.LANCZOS)
        picture.paste(scaled, (sum(widths[:n]) + GAP * n, 0))
    picture.save(PICTURES / f"{name}.webp", quality=75, method=6)
    for page in pages:
        page.close()


def scored(server: Server, name: str, rules: dict[str, Any], **plan: Any) -> Any:
    rules = {**SCORED, **rules}
    return Campaign(server, name=name, teams=TEAMS, opening="fronts", rules=rules, **plan)


def classic(server: Server) -> Any:
    start = position(red=[("alberta", 4), ("alaska", 2)], blue=[("ontario", 3), ("peru", 4)])
    return Campaign(server, position=start)


def plan(game: Any) -> None:
    for team in game.view()["order"]:
        for order in game.get(team, "suggestion/")["commands"]:
            game.do(team, **order)


def play_round(game: Any, scores: tuple[int, ...]) -> None:
    if game.view()["planning"]:
        plan(game)
        game.do("referee", "end_plans")
    [called] = game.view()["games"]
    game.do("referee", "bout_clock", bout=called["id"], do="start", at=time.time() - 7 * 60)
    by_team = {team["color"]: score for team, score in zip(TEAMS, scores, strict=True)}
    game.do("referee", "scores", game=called["id"], scores=by_team)


def booking(server: Server, show: Open) -> None:
    for name in "booking", "lobby":
        page = show("laptop", f"{server.origin}/new/#{settings.HOST_KEY}")
        page.get_by_label("Paste names").fill("\n".join(n for t in TEAMS for n in t["players"]))
        page.get_by_label("Minutes", exact=True).fill("90")
        page.get_by_label("Taggers").fill("16")
        if name == "lobby":
            button(page, "Create campaign").click()
            expect(button(page, "Start the campaign")).to_be_visible(timeout=120_000)
        else:
            page.wait_for_timeout(1000)
            page.wait_for_load_state("networkidle")
            expect(page.locator("[aria-busy=true]")).to_have_count(0, timeout=120_000)
            expect(button(page, "Everybody plays Recommended")).to_be_visible(timeout=120_000)
        page.evaluate("scrollTo(0, 0)")
        save(name, page)


def everybody_plays(server: Server, show: Open) -> None:
    deck = [one for one in server.request("GET", "missions/").json() if one["tool"] == "pad"]
    game = scored(server, "Sam’s birthday", {"rounds": 4}, map="europe", missions=deck)
    play_round(game, SCORES[0])
    plan(game)
    planning, moving = show("phone", game.link("red")), show("phone", classic(server).link("red"))
    leader.asked(planning, "Your plan")
    leader.asked(moving, "Your turn")
    leader.pick(moving, 1)
    save("phones", planning, moving)
    [called] = game.do("referee", "end_plans")["games"]
    game.do("referee", "bout_clock", bout=called["id"], do="start", at=time.time() - 140)
    projector = show("projector", game.link("spectator"))
    expect(projector.locator(".battle-list")).to_be_visible()
    projector.mouse.click(5, 5)  # This allows sound, so the page stops asking.
    save("projector", projector)
    phone, referee = show("phone", game.link("red")), Referee(show("tablet", game.link("referee")))
    referee.type_scores({"Foxes": 5900, "Owls": 7750, "Bees": 6800})
    save("phone-and-tablet", phone, referee.page)
    game.do(
        "referee", "scores", game=called["id"], scores={"red": 5900, "blue": 7750, "green": 6800}
    )
    play_round(game, SCORES[2])
    projector = show("projector", game.link("spectator"))
    projector.mouse.click(5, 5)
    save("final", projector)
    play_round(game, SCORES[3])
    game.do("referee", "reveal")
    projector = show("projector", game.link("spectator"))
    projector.mouse.click(5, 5)
    expect(projector.get_by_role("link", name="Certificates")).to_be_visible()
    save("victory", projector)


def one_tablet(server: Server, show: Open) -> None:
    game = scored(server, "Party", {"phones": False, "minutes": 60}, map="mediterranean")
    page = show("tablet", game.link("referee"))
    tablet.start_passing(page)
    save("curtain", page)


def bout(server: Server, show: Open) -> None:
    game = classic(server)
    game.attack("red", 1, "ontario")
    game.in_bout("bout_clock", do="start", at=time.time() - 95)
    referee = Referee(show("tablet", game.link("referee")))
    referee.tag("Ben", "Flo")
    save("bout", referee.page)


def season(server: Server, show: Open) -> None:
    first = datetime.now(UTC).replace(hour=18, minute=0, second=0, microsecond=0)
    meetings = [{"starts": (first + timedelta(weeks=n)).isoformat()} for n in range(4)]
    game = scored(server, "Spring season", {"final": False}, map="europe", meetings=meetings)
    server.request("PUT", f"records/{game.id}/").raise_for_status()
    for number, away in enumerate([(4, 9), (2, 9, 16)], start=1):
        present = [player for player in range(1, 19) if player not in away]
        game.do("referee", "check_in", present=present, absent=away)
        game.do("referee", "open_meeting", meeting=number)
        for scores in SCORES[: number + 2]:
            play_round(game, scores)
        game.do("referee", "close_meeting", meeting=number)
    game.do("referee", "check_in", present=[1, 2, 3, 5, 7, 8, 11, 13, 14, 15, 18])
    page = show("tablet", game.link("referee"))
    expect(button(page, "Open meeting 3")).to_be_visible()
    save("check-in", page)
    page = show("laptop", f"{server.origin}/members/#{settings.HOST_KEY}")
    expect(page.get_by_text("Hana")).to_be_visible()
    save("members", page)


if __name__ == "__main__":
    os.environ["LASERWAR_SEED"] = "pictures"  # The same homes and dice every time.
    with served() as running, sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=chromium_path(), args=FLAGS)
        for scene in everybody_plays, one_tablet, bout, season, booking:
            scene(running, partial(open_on, chromium))
        chromium.close()
