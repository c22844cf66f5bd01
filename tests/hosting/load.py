"""Commands that can be counted afterwards, watchers by the thousand, and kills at random."""

import json
import signal
import socket
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

import httpx

from tests.campaigns import Campaign
from tests.server import ROOT


class Counted(Campaign):
    """Its referee hands Siam back and forth, with each command's number as the reason."""

    confirmed = 0

    def command(self, number):
        owner = ("red", "blue")[number % 2]
        return {
            "type": "adjust_owner",
            "territory": "siam",
            "owner": owner,
            "reason": f"#{number}#",
        }

    def try_next(self, api=None):
        number = self.confirmed + 1
        response = (api or self.api).request(
            "POST",
            f"campaigns/{self.id}/commands/",
            self.keys["referee"],
            json=self.command(number),
            headers={"Idempotency-Key": str(number)},
        )
        if response.status_code == 200:
            assert response.json()["version"] == 1 + number
            self.confirmed = number
        return response

    def next(self, api=None):
        """Give the next command, or the last again if it went unanswered. Returns the version."""
        response = self.try_next(api)
        assert response.status_code == 200, response.text
        return response.json()["version"]

    def check_log(self):
        log = json.dumps(self.get("referee", "log/"))
        assert log.split("#")[1::2] == [str(n) for n in range(1, self.confirmed + 1)]


def crash(server, kills, chance, campaigns=4):
    """Kill a busy server again and again. Counts commands confirmed, and saved unanswered."""
    games, unheard = [Counted(server) for _ in range(campaigns)], 0

    def hammer(game):
        with suppress(httpx.TransportError):
            while True:
                game.next()

    for _ in range(kills):
        with ThreadPoolExecutor(campaigns) as pool:
            hammers = [pool.submit(hammer, game) for game in games]
            time.sleep(chance.uniform(0.1, 0.6))
            server.stop(signal.SIGKILL)
        for done in hammers:
            done.result()
        server.start()
        for game in games:
            ahead = game.view()["version"] - 1 - game.confirmed
            assert ahead in (0, 1), "A confirmed command was lost."
            unheard += ahead
            game.next()
    for game in games:
        game.check_log()
    return sum(game.confirmed for game in games), unheard


def stream_request(campaign, seat):
    return (
        f"GET /api/v1/campaigns/{campaign.id}/stream/ HTTP/1.1\r\nHost: localhost\r\n"
        f"Authorization: Bearer {campaign.keys[seat]}\r\n\r\n"
    ).encode()


def connect(server, request, buffer=None):
    """A bare connection that has sent these bytes."""
    connection = socket.socket()
    if buffer:
        connection.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, buffer)
    connection.settimeout(60)
    connection.connect(("127.0.0.1", server.port))
    connection.sendall(request)
    return connection


def status(connection):
    return int(connection.recv(12, socket.MSG_WAITALL)[9:])


def megabytes(process, measure="VmRSS"):
    lines = Path(f"/proc/{process.pid}/status").read_text().splitlines()
    return next(int(line.split()[1]) for line in lines if line.startswith(measure)) / 1024


def reaches(stream, version):
    """Wait for a stream from `watching` to show this version, and return that view."""
    return next(view for seen, view in stream if seen >= version)


def manage(server, *arguments, **environment):
    """Run a command with this server's settings."""
    return subprocess.run(
        [sys.executable, "manage.py", *map(str, arguments)],
        cwd=ROOT,
        env=server.environment | environment,
        capture_output=True,
        text=True,
        timeout=120,
    )
