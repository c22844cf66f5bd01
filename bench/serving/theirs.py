"""The same march on boardgame.io, spoken to over socket.io as its own client would."""

import json
import os
import socket
from pathlib import Path

import httpx

from bench.serving.ours import script
from bench.serving.wire import Line, connect
from tests.hosting.stack import Daemon, program
from tests.server import ROOT, free_port

UPGRADE = (
    b"GET /socket.io/?EIO=4&transport=websocket HTTP/1.1\r\nHost: 127.0.0.1\r\n"
    b"Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\n"
    b"Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n"
)
PLAYERS = {"red": "0", "blue": "1"}


def frame(text: str) -> bytes:
    """A WebSocket text frame. Its mask is all zeros, which leaves the text as it is."""
    size = len(text)
    length = bytes([0x80 | size]) if size < 126 else b"\xfe" + size.to_bytes(2)
    return b"\x81" + length + bytes(4) + text.encode()


def event(*parts: object) -> bytes:
    return frame(f"42/toy,{json.dumps(parts)}")


class Socket(Line):
    ping, pong = b"\x81\x012", frame("3")


class TheirServer(Daemon):
    def __init__(self, log: Path, *database: str) -> None:
        self.port = free_port()
        command = [program("node"), ROOT / "bench/boardgame/server.js", str(self.port), *database]
        super().__init__(log, command, env={**os.environ, "NODE_ENV": "production"})  # type: ignore[no-untyped-call]

    def ready(self) -> bool:
        with socket.socket() as probe:
            return not probe.connect_ex(("127.0.0.1", self.port))


class TheirGame:
    ending = b"]]"

    def __init__(self, server: TheirServer) -> None:
        self.port, self.script, self.version = server.port, script(), 0
        with httpx.Client(base_url=f"http://127.0.0.1:{self.port}", trust_env=False) as lobby:
            self.id = lobby.post("/games/toy/create", json={"numPlayers": 2}).json()["matchID"]
            self.keys = {
                player: lobby.post(
                    f"/games/toy/{self.id}/join", json={"playerID": player, "playerName": team}
                ).json()["playerCredentials"]
                for team, player in PLAYERS.items()
            }

    async def join(self) -> None:
        """One socket gives both teams' commands, as one connection does on our side."""
        self.line = await self.watcher("0")

    async def watcher(self, player: str | None = None) -> Line:
        line = await connect(self.port, Socket)
        await line.ask(UPGRADE, b'0{"sid"', b"}")
        await line.ask(frame("40/toy,"), b"40/toy,", b"}")
        key = player and self.keys[player]
        await line.ask(event("sync", self.id, player, key, 2), b'["sync"', b"}]")
        return line

    def next_mark(self) -> bytes:
        return b'"_stateID":%d}' % (self.version + 1)

    async def command(self) -> None:
        team, command = next(self.script)
        player, moving = PLAYERS[team], command["type"] == "move"
        move = {
            "type": "move" if moving else "endTurn",
            "args": [5 * int(player) + command["unit"] - 1, *command["path"]] if moving else [],
            "playerID": player,
            "credentials": self.keys[player],
        }
        action = {"type": "MAKE_MOVE", "payload": move}
        await self.line.ask(
            event("update", action, self.version, self.id, player), self.next_mark(), self.ending
        )
        self.version += 1
