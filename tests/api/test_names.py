"""Invisible controls in names, and how many names a campaign takes."""

import pytest

from campaign.formats.text import tidy
from campaign.models import Campaign as Row
from campaign.models import Player
from campaign.models.server import new_id
from tests.campaigns import FOXES, OWLS, Campaign

CONTROLS = "\x9b\u202e\u2066"


def test_controls_are_stripped_wherever_a_name_comes_in(api):
    name = f"Zo{CONTROLS}ë"
    foxes = {**FOXES, "name": name, "players": [name, "مه\u200cناز"]}
    game = Campaign(api, name=name, teams=[foxes, OWLS], rules={"game_name": name})
    view = game.do("referee", "add_players", players=[{"name": name}])
    invited = api.request("POST", "organisers/", json={"name": name}).json()
    names = [view["name"], view["teams"][0]["name"], view["rules"]["game_name"], invited["name"]]
    assert {*names, view["players"][0]["name"], view["players"][-1]["name"], tidy(name)} == {"Zoë"}
    assert view["players"][1]["name"] == "مه\u200cناز"  # Persian is spelt with this one.
    assert api.request("POST", "organisers/", json={"name": CONTROLS}).status_code == 400


def test_a_stored_name_with_controls_opens_but_reaches_no_file(api):
    game = Campaign(api)
    Player.objects.filter(name="Ana").update(name=f"{CONTROLS}=Ana")
    Row.objects.update(name=f"Day{CONTROLS}", participants_tag=new_id())
    sheet = game.request("referee", "GET", "report/players.csv")
    assert '"\'=Ana"' in sheet.text
    assert "Day players.csv" in sheet["Content-Disposition"]


@pytest.mark.parametrize(("names", "status"), [(600, 201), (601, 400)])
def test_six_full_teams_can_be_dealt(api, names, status):
    teams = [{"color": color} for color in ("red", "blue", "green", "yellow", "orange", "sky")]
    plan = {"teams": teams, "deal": [f"P{number}" for number in range(names)]}
    assert api.request("POST", "campaigns/", json=plan).status_code == status
