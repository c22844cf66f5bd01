"""One click to watch a demo, or to practise."""

import re
import signal

import pytest

from campaign.models import Campaign as Row
from campaign.services import deadlines
from campaign.services.manage import demos
from tests.campaigns import FOXES, OWLS, Campaign
from tests.server import Server, eventually


def opened(api, kind, **wanted):
    response = api.request("POST", "demos/", json={"kind": kind, **wanted})
    assert response.status_code == 201, response.content
    id, key = response.json()["id"], response.json()["link"].partition("#")[2]
    return id, lambda: api.request("GET", f"campaigns/{id}/", key).json()


@pytest.mark.parametrize("format", ["classic", "everybody_plays"])
def test_a_demo_plays_itself_to_the_end_before_a_spectator(api, format):
    id, view = opened(api, "demo", format=format)
    assert (view()["you"]["role"], view()["status"]) == ("spectator", "playing")
    while deadlines.settle(id, early=True):
        pass
    assert view()["winners"]


def test_practice_begins_with_your_own_turn_against_the_computer(api):
    view = opened(api, "practice")[1]()
    assert view["waiting"] == [{"on": view["you"]["team"], "for": "orders"}]
    assert (view["computers"], view["rules"]["game"]) == ({"blue": "easy"}, "dice")


def test_practice_in_everybody_plays_waits_only_for_your_plan(api):
    id, view = opened(api, "practice", format="everybody_plays")
    while deadlines.settle(id, early=True):
        pass
    assert [wait["on"] for wait in view()["waiting"]] == ["red"]
    assert view()["calls"][0]["game"]["dice"]


def test_old_demos_make_way_and_real_campaigns_stay(api):
    real = Campaign(api)
    ids = [opened(api, "demo")[0] for _ in range(demos.KEPT + 2)]
    assert set(Row.objects.values_list("pk", flat=True)) == {real.id, *ids[2:]}
    assert [c["id"] for c in api.request("GET", "campaigns/").json()["campaigns"]] == [real.id]


@pytest.mark.parametrize("body", [{}, {"kind": "war"}, {"kind": "demo", "map": "world"}])
def test_anything_else_is_refused(api, body):
    assert api.request("POST", "demos/", json=body).status_code == 400


def test_a_seat_cannot_open_one(api):
    key = Campaign(api).keys["organiser"]
    assert api.request("POST", "demos/", key, json={"kind": "demo"}).status_code == 403


def test_serve_demo_prints_its_link_and_stops_cleanly_in_mid_forecast(tmp_path):
    server = Server(tmp_path, "--demo").start()
    try:
        id, key = re.search(
            r"demo at \S+/c/(\w+)/spectator/#(\S+)", server.log.read_text()
        ).groups()
        eventually(lambda: server.request("GET", f"campaigns/{id}/", key).json()["version"] > 1)
        wanted = {"plan": {"teams": [FOXES, OWLS]}, "runs": 2000}
        eventually(
            lambda: server.request("POST", "planner/forecast/", json=wanted).json()["done"], 120
        )
    finally:
        status = server.stop(signal.SIGINT)
    assert (status, "Traceback" in server.log.read_text()) == (0, False)
