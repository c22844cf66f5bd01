"""kill -9 under load, and Ctrl-C with a hall of watchers: `python -m bench.crashes [KILLS]`."""

import signal
import sys
import tempfile
import time
from contextlib import ExitStack
from random import Random

from bench.stage import set_up
from tests.campaigns import Campaign
from tests.hosting.load import connect, crash, status, stream_request
from tests.server import Server

STREAMS = 1000


def seconds_to_stop(server: Server) -> float:
    request = stream_request(Campaign(server), "spectator")
    with ExitStack() as stack:
        streams = [stack.enter_context(connect(server, request)) for _ in range(STREAMS)]
        assert {status(stream) for stream in streams} == {200}
        began = time.perf_counter()
        assert server.stop(signal.SIGINT) == 0
        return time.perf_counter() - began


def main(kills: int = 100) -> None:
    from campaign.management.commands.serve import allow_many_sockets

    allow_many_sockets()
    with tempfile.TemporaryDirectory() as folder, Server(folder) as server:
        confirmed, unanswered = crash(server, kills, Random(1))
        print(f"{kills} kills: none of {confirmed:,} confirmed commands was lost or doubled.")
        print(f"{unanswered} had been saved but not answered, and their repeats did nothing.")
        print(f"Ctrl-C with {STREAMS:,} streams open: {seconds_to_stop(server):.2f} s")


if __name__ == "__main__":
    set_up()
    main(*map(int, sys.argv[1:]))
