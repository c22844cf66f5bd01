"""A Laser/WAR campaign in mid-game, whose units march to and fro for as long as they are asked."""

import json
from collections.abc import Iterator
from itertools import count
from typing import Any

from bench.serving.wire import Line, connect
from tests.campaigns import Campaign, position
from tests.server import Server

BEATS = {"red": ("alaska", "alberta"), "blue": ("peru", "argentina")}
UNITS = 5
EVERYBODY_PLAYS = {"together": True, "game": "scored", "win_points": 1, "unit_size": 4}


def script(scored: bool = False) -> Iterator[tuple[str, dict[str, Any]]]:
    for round in count(1):
        for team, beat in BEATS.items():
            if scored:
                yield team, {"type": "reinforce", "units": {}}
            for unit in range(1, UNITS + 1):
                yield team, {"type": "move", "unit": unit, "path": [beat[round % 2]]}
            yield team, {"type": "end_turn"}
        if scored:
            yield "referee", {"type": "scores", "game": round, "scores": {"red": 5, "blue": 3}}


class OurGame:
    ending = b"\n\n"

    def __init__(self, server: Server, scored: bool = False) -> None:
        """With `scored`, it is Everybody plays: orders together, then a game each round."""
        ids = [t["id"] for t in server.request("GET", "maps/world/").json()["territories"]]
        owners = {id: ("red", "blue")[index % 2] for index, id in enumerate(ids)}
        owners |= {id: team for team, beat in BEATS.items() for id in beat}
        owners["brazil"] = "red"  # Nobody holds a continent, so there stay ten units.
        units = {team: [(beat[0], 4)] * UNITS for team, beat in BEATS.items()}
        teams = [
            {"color": team, "home": beat[0], "players": ["Ana", "Ben", "Cy", "Di"]}
            for team, beat in BEATS.items()
        ]
        rules = {"rounds": None, "minutes": None, **(EVERYBODY_PLAYS if scored else {})}
        start = position(owners, **units)
        self.campaign = Campaign(server, teams=teams, rules=rules, position=start)
        self.port, self.script = server.port, script(scored)
        self.view = self.campaign.view()

    async def join(self) -> None:
        self.line = await connect(self.port)

    def head(self, method: str, path: str, seat: str) -> str:
        return (
            f"{method} /api/v1/campaigns/{self.campaign.id}/{path} HTTP/1.1\r\n"
            f"Host: 127.0.0.1\r\nAuthorization: Bearer {self.campaign.keys[seat]}\r\n"
        )

    async def watcher(self) -> Line:
        line = await connect(self.port)
        await line.ask(f"{self.head('GET', 'stream/', 'spectator')}\r\n".encode(), b"id: ", b"\n\n")
        return line

    def next_mark(self) -> bytes:
        return b"id: %d\n" % (self.view["version"] + 1)

    async def command(self) -> None:
        """The next command, under an idempotency key as the screens send it."""
        team, command = next(self.script)
        body = json.dumps(command)
        request = (
            f"{self.head('POST', 'commands/', team)}Idempotency-Key: {self.view['version']}\r\n"
            f"Content-Type: application/json\r\nContent-Length: {len(body)}\r\n\r\n{body}"
        )
        answer = await self.line.ask(request.encode(), b"\r\n\r\n", b"}")
        assert answer.startswith(b"HTTP/1.1 200"), answer
        self.view = json.loads(answer.partition(b"\r\n\r\n")[2])
