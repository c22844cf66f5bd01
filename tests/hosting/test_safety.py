"""Limits, wrong keys, logs, and running behind an https proxy."""

import resource
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from http.client import HTTPResponse

import pytest
from django.conf import settings

from api import stream
from campaign.management.commands.serve import allow_many_sockets
from campaign.reading import access
from campaign.streaming import live
from tests.campaigns import Campaign
from tests.hosting.load import Counted, connect, manage, megabytes, status, stream_request
from tests.server import Server, eventually

MIB = 1 << 20
HEADROOM = 300 * MIB
JSON = {"Content-Type": "application/json"}


@pytest.fixture(scope="module")
def capped(tmp_path_factory):
    """A server that cannot take more than HEADROOM beyond what it has once warm."""
    if not hasattr(resource, "prlimit"):
        pytest.skip("Capping another process's memory needs Linux.")
    with Server(tmp_path_factory.mktemp("capped")) as server:
        game = Counted(server)
        with ThreadPoolExecutor(16) as pool:  # Each thread's stack counts, so start them all.
            list(pool.map(lambda _: game.view(), range(200)))
        cap = int(megabytes(server.process, "VmData") * MIB) + HEADROOM
        resource.prlimit(server.process.pid, resource.RLIMIT_DATA, (cap, cap))
        yield server
        game.next()
    assert "Traceback" not in server.log.read_text()


def head(path, *headers):
    lines = [f"POST /api/v1/{path} HTTP/1.1", "Host: localhost", *headers, "", ""]
    return "\r\n".join(lines).encode()


@pytest.mark.parametrize(
    ("kind", "limit"), [("application/json", 1), ("multipart/form-data; boundary=b", 20)]
)
def test_a_body_that_is_too_large_is_refused_before_it_is_sent(capped, kind, limit):
    with connect(capped, head("maps/", f"Content-Type: {kind}", f"Content-Length: {1 << 40}")) as c:
        answer = HTTPResponse(c)
        answer.begin()
        assert answer.status == 413
        assert f"The limit is {limit} MiB".encode() in answer.read()


def test_a_body_of_unstated_length_is_read_up_to_the_limit(capped):
    small = capped.request("POST", "demos/", content=iter([b'{"kind":', b"1}"]), headers=JSON)
    assert "“kind” must be" in small.json()["detail"]
    endless = (b" " * MIB for _ in range(2 * HEADROOM // MIB))
    assert capped.request("POST", "demos/", content=endless, headers=JSON).status_code == 413


def test_many_large_files_at_once_take_turns(capped):
    file = {"file": ("map.txt", bytes(20 * MIB))}
    with ThreadPoolExecutor(20) as pool:
        answers = pool.map(lambda _: capped.request("POST", "imports/", files=file), range(20))
        assert {answer.status_code for answer in answers} == {400}


@pytest.mark.parametrize("body", ["[" * MIB, '{"a":' * 21 + "1" + "}" * 21], ids=["vast", "21"])
def test_json_that_is_nested_too_deep_is_refused(capped, body):
    refused = capped.request("POST", "campaigns/", content=body, headers=JSON)
    assert (refused.status_code, "20 deep" in refused.json()["detail"]) == (400, True)


def test_headers_that_never_end_are_cut_off(capped):
    with connect(capped, b"GET / HTTP/1.1\r\nCookie: ") as c, pytest.raises(ConnectionError):
        c.sendall(b"x" * 64 * MIB)


def test_an_address_that_is_not_ascii_is_no_fault_of_the_server(capped):
    with connect(capped, "GET /healthz?é=ü HTTP/1.1\r\nHost: localhost\r\n\r\n".encode()) as c:
        assert status(c) in (200, 400)


def test_one_key_opens_so_many_streams_and_no_more(capped):
    allow_many_sockets()
    game = Campaign(capped)
    request = stream_request(game, "spectator")

    def another(seat):
        with connect(capped, stream_request(game, seat)) as connection:
            return status(connection)

    with ExitStack() as stack:
        held = [stack.enter_context(connect(capped, request)) for _ in range(stream.MAX_STREAMS)]
        assert {status(connection) for connection in held} == {200}
        assert (another("spectator"), another("red")) == (429, 200)
        game.do("red", "end_turn")
        assert b"id: 2\n" in held[-1].makefile("rb")
    eventually(lambda: another("spectator") == 200)


def test_a_process_opens_so_many_streams_in_all(api, monkeypatch):
    monkeypatch.setattr(live, "streams", stream.MAX_IN_ALL)
    assert Campaign(api).request("red", "GET", "stream/").status_code == 429


def test_wrong_keys_are_limited_and_good_ones_from_the_same_address_still_work(capped):
    game, tries = Counted(capped), 2 * access.WRONG_KEYS + 1  # A new minute may begin.
    answers = [capped.request("GET", "campaigns/", f"wrong-{n}") for n in range(tries)]
    statuses = [answer.status_code for answer in answers]
    assert statuses[: access.WRONG_KEYS] == [401] * access.WRONG_KEYS
    assert answers[statuses.index(429)].headers["Retry-After"] == "60"
    for _ in range(tries):
        game.next()
    assert capped.client.get("/api/v1/campaigns/").status_code == 401  # No key is no guess.


def test_no_key_of_a_campaign_reaches_the_log_even_when_it_is_sent_in_the_wrong_place(capped):
    game = Campaign(capped)
    for key in game.keys.values():
        capped.request("POST", "session/", key)
        capped.request("GET", f"campaigns/{key}/?key={key}", key)
        capped.client.get(f"/c/{game.id}/{key}/", headers={"Referer": key})
        capped.client.post(f"/paper/{game.id}/cards/?{key}", headers={"Origin": key})
        capped.client.get("/", headers={"Host": f"{key}!"})
        with connect(capped, f"{key}\r\n\r\n".encode()) as connection:
            assert status(connection) == 400
    capped.client.cookies.clear()
    assert not [key for key in game.keys.values() if key in capped.log.read_text()]


def test_behind_an_https_proxy_cookies_are_secure_and_the_deployment_check_is_clean(tmp_path):
    public = "https://war.example.org"
    proxied = {"Host": "war.example.org", "X-Forwarded-Proto": "https"}
    with Server(tmp_path, LASERWAR_URL=public) as server:
        plain = server.client.get("/new/")
        assert (plain.status_code, plain.headers["Location"]) == (301, f"{public}/new/")
        session = server.request("POST", "session/", headers=proxied)
        cookies = session.headers.get_list("Set-Cookie")
        assert [("Secure" in cookie) for cookie in cookies] == [True, True]
        assert "max-age=31536000" in session.headers["Strict-Transport-Security"]

        def by_cookie(origin):
            sent = {"Cookie": "; ".join(cookie.split(";")[0] for cookie in cookies)}
            sent |= {**proxied, "Origin": origin, "X-CSRFToken": session.cookies["csrftoken"]}
            return server.client.post("/api/v1/session/", headers=sent).status_code

        assert (by_cookie(public), by_cookie("https://other.example.org")) == (204, 403)
    assert settings.HOST_KEY not in server.log.read_text()
    assert f"{public}/#{settings.HOST_KEY}" in manage(server, "invite").stdout
    checked = manage(server, "check", "--deploy", "--fail-level=WARNING")
    assert (checked.returncode, checked.stderr) == (0, "")
