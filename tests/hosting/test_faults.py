"""What can go wrong with one `serve` on a laptop."""

import resource
import signal
import socket
from contextlib import ExitStack
from random import Random

import pytest

from campaign.management.commands.serve import allow_many_sockets
from tests.api.test_stream import watching
from tests.campaigns import FOXES, OWLS, Campaign
from tests.hosting.load import (
    Counted,
    connect,
    crash,
    manage,
    megabytes,
    reaches,
    status,
    stream_request,
)
from tests.server import POSTGRES, Server, free_port

linux_only = pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="It needs Linux's /proc.")


def test_kill_9_under_load_loses_and_doubles_nothing(own_server):
    confirmed, _ = crash(own_server, kills=3, chance=Random(1))
    assert confirmed > 12


@linux_only
@pytest.mark.skipif(bool(POSTGRES), reason="The limit is on the server's own files.")
def test_a_full_disk_refuses_commands_clearly_and_play_goes_on_once_there_is_room(own_server):
    game, pid = Counted(own_server), own_server.process.pid
    before = game.next()
    room = resource.prlimit(pid, resource.RLIMIT_FSIZE)
    with watching(game, "blue") as blue:
        resource.prlimit(pid, resource.RLIMIT_FSIZE, (0, room[1]))  # No write can succeed.
        refused = game.try_next()
        assert (refused.status_code, game.view()["version"]) == (503, before)
        assert "its disk is full" in refused.json()["detail"]
        with watching(game, "red") as red:
            assert next(red)[0] == before
        resource.prlimit(pid, resource.RLIMIT_FSIZE, room)
        reaches(blue, game.next())
    own_server.restart()
    game.check_log()


@linux_only
def test_watchers_that_never_read_cost_bounded_memory_and_hold_nobody_up(own_server):
    crowd = [f"{n} {'é' * 70}" for n in range(100)]  # So that a view is large.
    game = Counted(own_server, teams=[{**team, "players": crowd} for team in (FOXES, OWLS)])
    with ExitStack() as stack:
        deaf = [
            stack.enter_context(connect(own_server, stream_request(game, "red"), buffer=2048))
            for _ in range(20)
        ]
        red = stack.enter_context(watching(game, "red"))
        reaches(red, max(game.next() for _ in range(5)))
        before, size = megabytes(own_server.process), len(game.request("red", "GET").content)
        for _ in range(200):
            version = game.next()
            assert next(red)[0] == version
        unread = len(deaf) * 200 * size / 2**20
        assert megabytes(own_server.process) - before < 20 < unread / 10
        deaf[0].setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1 << 20)
        skipped = iter(deaf[0].makefile("rb").readline, b"id: %d\n" % version)
        assert sum(line.startswith(b"id: ") for line in skipped) < 200


def test_phones_that_stall_in_mid_request_hold_nobody_up(server):
    game = Counted(server)
    half = (
        f"POST /api/v1/campaigns/{game.id}/commands/ HTTP/1.1\r\nHost: localhost\r\n"
        f"Authorization: Bearer {game.keys['red']}\r\nContent-Type: application/json\r\n"
        'Content-Length: 20\r\n\r\n{"type": '
    )
    with ExitStack() as stack:
        stalled = [stack.enter_context(connect(server, half.encode())) for _ in range(30)]
        game.next()
        stalled[0].sendall(b'"end_turn"}')
        assert status(stalled[0]) == 200


def test_ctrl_c_with_a_thousand_streams_open_stops_cleanly(own_server):
    """How soon is for bench/crashes.py to say. Here, no stream may have to be timed out."""
    allow_many_sockets()
    request = stream_request(Campaign(own_server), "spectator")
    with ExitStack() as stack:
        streams = [stack.enter_context(connect(own_server, request)) for _ in range(1000)]
        assert {status(stream) for stream in streams} == {200}
        assert own_server.stop(signal.SIGINT) == 0
    assert own_server.log.read_text().endswith("Press Ctrl-C to stop.\n")


def refusal_to_start(server, port=None, **environment):
    where = ["--host=127.0.0.1", f"--port={port or free_port()}", "--no-browser"]
    done = manage(server, "serve", *where, **environment)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (1, "", 1), done.stderr
    return done.stderr


def test_a_port_in_use_gets_one_plain_sentence(server, tmp_path):
    said = refusal_to_start(Server(tmp_path), server.port)
    assert said.startswith(f"Laser/WAR cannot listen on port {server.port}")


def test_a_second_serve_on_the_same_folder_gets_one_plain_sentence(server):
    assert f"already serving the games in {server.folder}" in refusal_to_start(server)


def test_an_unwritable_data_folder_gets_one_plain_sentence(tmp_path):
    (tmp_path / "file").touch()  # Permissions would not stop root.
    assert "cannot write to its data folder" in refusal_to_start(Server(tmp_path / "file" / "data"))


def test_a_damaged_database_gets_one_plain_sentence(tmp_path):
    (tmp_path / "laserwar.sqlite3").write_text("Not a database. " * 100)
    assert "cannot use its database in" in refusal_to_start(Server(tmp_path, DATABASE_URL=""))


def test_a_database_that_does_not_answer_gets_one_plain_sentence_without_its_password(tmp_path):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        url = f"postgresql://me:hunter2@127.0.0.1:{deaf.getsockname()[1]}/games"
        said = refusal_to_start(Server(tmp_path, DATABASE_URL=url))
    assert "cannot use its database at DATABASE_URL" in said
    assert "hunter2" not in said
