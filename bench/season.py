"""A season at the stated limits: `python -m bench.season [MEETINGS]`. It needs Linux.

600 players come to 200 meetings of five rounds. Then 24 spectators read the members' table while
another campaign plays, and the season is exported and imported.
"""

import re
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta
from pathlib import Path
from statistics import median

from bench.stage import served
from tests.browser.measure import crowd
from tests.campaigns import Campaign
from tests.server import Server

TEAMS, TEAM_SIZE, ROUNDS = 6, 100, 5
SPECTATORS, READS, LONGEST_WAIT = 24, 5, 900


def play_round(game: Campaign) -> None:
    for call in game.do("referee", "end_plans")["games"]:
        scores = {team: 1 + (call["id"] + n) % 7 for n, team in enumerate(call["teams"])}
        game.do("referee", "scores", game=call["id"], scores=scores)


def play_season(server: Server, meetings: int) -> Campaign:
    first = datetime(2090, 1, 1, tzinfo=UTC)
    game = Campaign(
        server,
        teams=[
            team | {"players": [f"{team['color']}{n}" for n in range(TEAM_SIZE)]}
            for team in crowd(TEAMS, 0)
        ],
        rules={"together": True, "game": "scored", "sides": TEAMS},
        meetings=[{"starts": (first + timedelta(weeks=n)).isoformat()} for n in range(meetings)],
    )
    server.request("PUT", f"records/{game.id}/").raise_for_status()
    for meeting in range(1, meetings + 1):
        game.do("referee", "check_in", present=[*range(1, TEAMS * TEAM_SIZE + 1)])
        game.do("referee", "open_meeting", meeting=meeting)
        for _ in range(ROUNDS):
            play_round(game)
        if meeting < meetings:
            game.do("referee", "close_meeting", meeting=meeting)
    return game


def peak(server: Server) -> str:
    status = Path(f"/proc/{server.process.pid}/status").read_text()
    return f"{int(re.findall(r'VmHWM:.([ 0-9]+)', status)[0]) // 1024} MB at most so far"


def read_beside_commands(server: Server, season: Campaign) -> None:
    """The table has just changed, so the first reading must tally it."""
    other, waits = Campaign(server), list[float]()

    def read(_: int) -> None:
        for _ in range(READS):
            season.get("spectator", "members/?season=all")

    began = time.perf_counter()
    with ThreadPoolExecutor(SPECTATORS) as threads:
        reading = [threads.submit(read, n) for n in range(SPECTATORS)]
        while not all(one.done() for one in reading):
            sent = time.perf_counter()
            other.do("referee", "resume" if len(waits) % 2 else "pause")
            waits.append(1000 * (time.perf_counter() - sent))
            time.sleep(0.02)
    for one in reading:
        one.result()
    print(f"| {SPECTATORS * READS} readings of the table | {time.perf_counter() - began:.1f} s |")
    print(f"| Another campaign’s command | {median(waits):.0f} ms, and {max(waits):.0f} at worst |")
    print(f"| Memory | {peak(server)} |", flush=True)


def travel(server: Server, season: Campaign) -> None:
    began = time.perf_counter()
    file = season.request("organiser", "GET", "export/").raise_for_status().content
    took = time.perf_counter() - began
    print(f"| Export of {len(file) / 1e6:.1f} MB | {took:.0f} s, {peak(server)} |", flush=True)
    began = time.perf_counter()
    copy = Campaign.of(server, server.request("POST", "imports/", files={"file": ("a", file)}))
    print(f"| Import | {time.perf_counter() - began:.0f} s, {peak(server)} |")
    assert copy.get("referee", "members/")["rows"] == season.get("referee", "members/")["rows"]


def main(meetings: int = 200) -> None:
    with served() as server:
        server.client.timeout = LONGEST_WAIT
        season = play_season(server, meetings)
        rows = season.get("referee", "members/")["rows"]
        assert {(row["meetings"], row["games"]) for row in rows} == {(meetings, meetings * ROUNDS)}
        play_round(season)
        read_beside_commands(server, season)
        travel(server, season)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
