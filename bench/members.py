"""The members' table after 100 meetings of 60 people: `python -m bench.members`.

Ten seasons of ten meetings are played through the API, and everybody plays every game.
"""

import time
from statistics import median

from playwright.sync_api import Browser, sync_playwright

from bench.stage import served
from tests.browser.conftest import FLAGS, chromium_path
from tests.browser.devices import DEVICES
from tests.browser.measure import crowd
from tests.campaigns import Campaign
from tests.server import Server

SEASONS, MEETINGS, GAMES, PEOPLE, TRIES = 10, 10, 6, 60, 9
DRAWN = """
window.drawn = new Promise((done) => new MutationObserver(() => {
    if (!document.querySelector("tbody tr")) return;
    requestAnimationFrame(() => setTimeout(() => done(performance.now())));
}).observe(document, {childList: true, subtree: true}));
"""


def play_season(server: Server) -> Campaign:
    game = Campaign(
        server,
        teams=crowd(2, PEOPLE // 2),
        rules={"together": True, "game": "scored", "win_points": 1},
        meetings=[{"starts": f"2099-01-{day + 1:02}T18:00:00Z"} for day in range(MEETINGS)],
    )
    server.request("PUT", f"records/{game.id}/").raise_for_status()
    game.confirm_members()
    for meeting in range(1, MEETINGS + 1):
        game.do("referee", "check_in", present=[*range(1, PEOPLE + 1)])
        game.do("referee", "open_meeting", meeting=meeting)
        for number in range(GAMES):
            (call,) = game.do("referee", "end_plans")["games"]
            game.do("referee", "scores", game=call["id"], scores={"red": number, "blue": 3})
        game.do("referee", "close_meeting", meeting=meeting)
    return game


def answered(server: Server, path: str) -> float:
    began = time.perf_counter()
    server.request("GET", path).raise_for_status()
    return 1000 * (time.perf_counter() - began)


def drawn(browser: Browser, link: str) -> float:
    """From opening the link in a browser with an empty cache, to the first frame with the table."""
    with browser.new_context(**DEVICES["laptop"]) as laptop:
        page = laptop.new_page()
        page.add_init_script(DRAWN)
        page.goto(link)
        return float(page.evaluate("drawn"))


def main() -> None:
    with served() as server, sync_playwright() as playwright:
        last = [play_season(server) for _ in range(SEASONS)][-1]
        rows = server.request("GET", "members/").json()["rows"]
        meetings, member = SEASONS * MEETINGS, f"members/{rows[0]['id']}/"
        assert [(r["meetings"], r["games"]) for r in rows] == [
            (meetings, meetings * GAMES)
        ] * PEOPLE
        calls = {
            "The table for all time": "members/",
            "The table for a season": f"members/?season={last.id}",
            "The CSV for all time": "members.csv",
            "A member’s record": member,
        }
        for name, path in calls.items():
            print(f"| {name} | {median(answered(server, path) for _ in range(TRIES)):.0f} |")
        browser = playwright.chromium.launch(executable_path=chromium_path(), args=FLAGS)
        for name, path in {
            "The page for all time": "members/?season=all",
            "A member’s page": member,
        }.items():
            link = last.link("spectator").replace("/#", f"/{path}#")
            print(f"| {name} | {median(drawn(browser, link) for _ in range(TRIES)):.0f} |")


if __name__ == "__main__":
    main()
