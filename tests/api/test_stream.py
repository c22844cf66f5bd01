"""Live updates, from a real server."""

import json
import signal
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager

from campaign.reading.access import seat_cookie
from tests.campaigns import Campaign, position


@contextmanager
def watching(campaign, seat, browser=False):
    """The stream's messages, as (id, view)."""
    headers = {"Authorization": f"Bearer {campaign.keys[seat]}", "Accept": "text/event-stream"}
    if browser:
        headers = {"Cookie": f"{seat_cookie(campaign.id, seat)}={campaign.keys[seat]}"}
    with campaign.api.client.stream(
        "GET", f"/api/v1/campaigns/{campaign.id}/stream/?as={seat}", headers=headers
    ) as response:
        assert response.headers.get("Content-Encoding") == ("gzip" if browser else None)
        assert response.headers["Content-Type"] == "text/event-stream"
        lines = (line for line in response.iter_lines() if line.startswith(("id: ", "data: ")))
        yield ((int(id[4:]), json.loads(next(lines)[6:])) for id in lines)


def test_a_stream_gives_that_keys_view_at_once_and_at_each_change(server):
    campaign = Campaign(server)
    with watching(campaign, "blue") as blue, watching(campaign, "spectator") as public:
        for version in range(1, 6):
            assert next(blue) == (version, campaign.view("blue"))
            assert next(public) == (version, campaign.view("spectator"))
            campaign.do("red", "defend", unit=version)


def test_browsers_get_the_same_views_in_gzip_whenever_they_joined(server):
    campaign, streams = Campaign(server), []
    with ExitStack() as opened:
        for unit, browser in enumerate((True, False, True, True, False), start=1):
            streams.append(opened.enter_context(watching(campaign, "red", browser)))
            assert next(streams[-1])[1] == campaign.view("red")
            for command in {"type": "defend", "unit": unit}, {"type": "take_back"}:
                view = campaign.do("red", **command)
                assert [next(stream)[1] for stream in streams] == [view] * unit


def test_a_browser_is_sent_more_bytes_soon_after_each_view(server):
    campaign = Campaign(server)
    cookie = {"Cookie": f"{seat_cookie(campaign.id, 'red')}={campaign.keys['red']}"}
    address = f"/api/v1/campaigns/{campaign.id}/stream/?as=red"
    with server.client.stream("GET", address, headers=cookie) as response:
        lines = (line[:5] for line in response.iter_lines() if line[:2] not in ("", ": ", "id"))
        for unit in 1, 2:
            assert [next(lines) for _ in range(3)] == ["data:", ":", ":"]
            campaign.do("red", "defend", unit=unit)


def test_commands_sent_at_once_make_one_history(server):
    campaign = Campaign(server)
    with ThreadPoolExecutor(5) as pool:
        tries = pool.map(
            lambda unit: campaign.send("red", "defend", unit=unit, expect=1), range(1, 6)
        )
        assert sorted(response.status_code for response in tries) == [200, 409, 409, 409, 409]
        repeats = pool.map(
            lambda _: campaign.do("red", "end_turn", headers={"Idempotency-Key": "k"}), range(5)
        )
        assert {view["version"] for view in repeats} == {3}


def test_reissuing_a_key_ends_its_stream_and_no_other(server):
    campaign = Campaign(server)
    with watching(campaign, "red") as red, watching(campaign, "blue") as blue:
        next(red), next(blue)
        new = campaign.request("referee", "POST", "seats/red/reissue/").json()["key"]
        assert list(red) == []
        assert campaign.request("red", "GET", "stream/").status_code == 401
        campaign.keys["red"] = new
        assert campaign.do("red", "end_turn")["version"] == next(blue)[0] == 2


def test_joining_is_shown_to_the_organiser_without_a_new_version(server):
    campaign = Campaign(server, start=False)
    with watching(campaign, "organiser") as lobby:
        assert next(lobby)[1]["joined"] == []
        server.request("POST", "session/", campaign.keys["blue"])
        server.client.cookies.clear()
        version, view = next(lobby)
        assert (version, view["joined"]) == (0, ["blue"])


def test_deleting_a_campaign_ends_its_streams(server):
    campaign = Campaign(server)
    with watching(campaign, "spectator") as public:
        next(public)
        campaign.request("organiser", "DELETE")
        assert list(public) == []


def test_ctrl_c_stops_with_streams_open_and_the_next_start_carries_on(own_server):
    campaign = Campaign(own_server, position=position(red=[("alberta", 4)], blue=[("ontario", 4)]))
    once = {"Idempotency-Key": "k"}
    campaign.do("red", "move", unit=1, path=["ontario"], headers=once)
    campaign.do("red", "end_turn")
    before = campaign.do("blue", "stand")
    with watching(campaign, "blue") as blue:
        next(blue)
        assert own_server.stop(signal.SIGINT) == 0
    own_server.start()
    assert campaign.view("blue") == before
    assert (
        campaign.do("red", "move", unit=1, path=["ontario"], headers=once)["version"]
        == before["version"]
    )
    assert "Traceback" not in own_server.log.read_text()
