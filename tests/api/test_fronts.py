"""Seeing an opening, drawing again, and creating the one that was seen."""

from urllib.parse import urlencode

import pytest

from tests.campaigns import FOXES, OWLS, Campaign

PLAN = {"teams": [{**FOXES, "home": None}, {**OWLS, "home": None}], "opening": "fronts"}


def test_the_opening_that_was_seen_is_the_one_created_and_a_rematch_keeps_it(api):
    seen = api.request("POST", "homes/", json=PLAN).json()
    teams = [{**team, "home": seen["homes"][team["color"]]} for team in PLAN["teams"]]
    created = api.request("POST", "campaigns/", json={**PLAN, "teams": teams}).json()
    assert created["warnings"] == []
    path = f"campaigns/{created['id']}/rematch/"
    for campaign in created, api.request("POST", path, json={"same_homes": True}).json():
        view = api.request("GET", f"campaigns/{campaign['id']}/").json()
        assert (view["owners"], len(view["owners"])) == (seen["owners"], 42)
        assert {(u["team"], u["number"], u["territory"]) for u in view["units"]} == {
            (u["team"], u["number"], u["territory"]) for u in seen["units"]
        }


def test_neighbouring_homes_need_no_warning_on_fronts(api):
    teams = [{**FOXES, "home": "peru"}, {**OWLS, "home": "brazil"}]
    for path in "homes/", "campaigns/":
        assert api.request("POST", path, json={**PLAN, "teams": teams}).json()["warnings"] == []


@pytest.mark.parametrize("path", ["homes/", "campaigns/"])
def test_a_map_that_is_too_small_to_share_fairly_gets_a_warning(api, path):
    teams = [{"color": color, "players": ["Ana"]} for color in ("red", "blue", "green", "yellow")]
    plans = ({**PLAN, "map": "caribbean", "teams": teams[:n]} for n in (3, 4))
    three, four = (api.request("POST", path, json=plan).json()["warnings"] for plan in plans)
    assert (three, "too small for 4 teams" in four[0]) == ([], True)


def test_drawing_again_gives_other_fronts_every_time(api):
    last = []
    for _ in range(4):
        drawn = api.request("POST", "homes/?" + urlencode({"unlike": last}, True), json=PLAN).json()
        homes = sorted(drawn["homes"].values())
        assert homes != last
        last = homes
    campaign = Campaign(api, start=False, order=None, **PLAN)
    for _ in range(6):
        plan = campaign.get("organiser", "plan/")["plan"]
        last = {team["home"] for team in plan["teams"]}
        plan["teams"] = [{**team, "home": None} for team in plan["teams"]]
        assert campaign.request("organiser", "PUT", "plan/", json={"plan": plan}).status_code == 200
        assert {team["home"] for team in campaign.view()["teams"]} != last
