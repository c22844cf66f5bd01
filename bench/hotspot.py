"""The bytes that one round of Everybody plays sends to 60 phones: `python -m bench.hotspot`.

Four teams of 15 follow their teams' streams. Each team gives the suggested orders, and the referee
counts 100 tags and enters the scores. Every byte that reaches a phone's socket is counted.
"""

import asyncio

import uvloop

from bench.serving.ours import EVERYBODY_PLAYS
from bench.serving.wire import Line, connect
from bench.stage import served
from tests.browser.measure import crowd
from tests.campaigns import Campaign
from tests.server import Server

TEAMS, PLAYERS, TAGS = 4, 15, 100


class Phone(Line):
    received = 0

    def data_received(self, data: bytes) -> None:
        self.received += len(data)


async def phone(game: Campaign, seat: str, encoding: str) -> Phone:
    line = await connect(game.api.port, Phone)
    assert isinstance(line, Phone)
    line.write(
        f"GET /api/v1/campaigns/{game.id}/stream/?as={seat} HTTP/1.1\r\nHost: 127.0.0.1\r\n"
        f"Cookie: laserwar-{game.id}-{seat}={game.keys[seat]}\r\n"
        f"Accept-Encoding: {encoding}\r\n\r\n".encode()
    )
    return line


def play_round(game: Campaign, teams: list[str]) -> None:
    for team in teams:
        for order in game.get(team, "suggestion/")["commands"]:
            game.do(team, **order)
    games = game.do("referee", "end_plans")["games"]
    for one in games:
        sides = [*one["teams"]]
        for tag in range(TAGS // len(games)):
            game.do("referee", "count_tag", game=one["id"], team=sides[tag % len(sides)], by=1)
        scores = {team: 10 + place for place, team in enumerate(sides)}
        game.do("referee", "scores", game=one["id"], scores=scores)


async def measure(server: Server) -> dict[str, float]:
    """The second round is measured, as its views also tell of the first."""
    listed = [{**team, "home": None} for team in crowd(TEAMS, PLAYERS)]
    game = Campaign(server, teams=listed, rules=EVERYBODY_PLAYS, opening="fronts")
    teams = [str(team["color"]) for team in listed]
    play_round(game, teams)
    seats = [seat for team in teams for seat in (team, *[f"{team}-players"] * (PLAYERS - 1))]
    plain, gzip = [[await phone(game, s, coding) for s in seats] for coding in ("identity", "gzip")]
    version = game.view()["version"]
    await asyncio.to_thread(play_round, game, teams)
    await asyncio.sleep(0.5)
    for line in plain + gzip:
        line.close()
    return {
        "Commands in the round": game.view()["version"] - version,
        "KB to all 60, uncompressed": sum(line.received for line in plain) / 1000,
        "KB to all 60, as browsers get it": sum(line.received for line in gzip) / 1000,
    }


def main() -> None:
    with served() as server:
        for name, figure in uvloop.run(measure(server)).items():
            print(f"| {name} | {figure:,.0f} |")


if __name__ == "__main__":
    main()
