"""Changing a campaign before its start, and finding campaigns again."""

import pytest
from django.conf import settings
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection

from campaign.hosting import live_keys
from campaign.models import Edition, Holding, Map, Meeting, Unit
from campaign.reading.access import HOST_COOKIE, seat_cookie
from tests.campaigns import BEES, FOXES, OWLS, Campaign, browser, position

SCORED = {"together": True, "game": "scored", "taggers": 8}


def put(campaign, tag=None, **changes):
    plan = campaign.get("organiser", "plan/")["plan"] | changes
    return campaign.request("organiser", "PUT", "plan/", json={"plan": plan, "tag": tag})


def change(campaign, **changes):
    response = put(campaign, **changes)
    assert response.status_code == 200, response.content
    return campaign.view()


def homeless(*teams):
    return [{**team, "home": None} for team in teams]


def imported(campaign):
    file = SimpleUploadedFile("a.laserwar", campaign.request("organiser", "GET", "export/").content)
    headers = {"Authorization": f"Bearer {settings.HOST_KEY}"}
    answer = browser().post("/api/v1/imports/", {"file": file}, headers=headers)
    return Campaign.of(campaign.api, answer)


def test_everything_changes_but_the_keys_of_those_who_stay(api):
    campaign = Campaign(api, start=False, order=None)
    version = campaign.do("blue", "roll")["version"]
    teams = homeless({**FOXES, "name": "Wolves"}, BEES)
    view = change(
        campaign, name="Sunday", map="europe", teams=teams, rules=SCORED, opening="fronts"
    )
    assert (view["name"], view["version"], view["rules"]["taggers"]) == ("Sunday", version + 1, 8)
    assert [team["name"] for team in view["teams"]] == ["Wolves", "Bees"]
    assert [player["name"] for player in view["players"]] == FOXES["players"] + BEES["players"]
    assert Map.objects.get(pk="europe").edition_id in view["chart"]
    assert dict(Holding.objects.values_list("territory", "team")) == view["owners"]
    assert set(Unit.objects.values_list("team", flat=True)) == {"red", "green"}
    keys = campaign.current_keys()
    assert keys.keys() - campaign.keys.keys() == {"green", "green-players"}
    assert {seat for seat, key in campaign.keys.items() if keys.get(seat) != key} == {
        "blue",
        "blue-players",
    }

    # Nothing can go back to the old map and teams, and nothing that reads the log meets them.
    refused = campaign.send("referee", "rewind", to=version)
    assert (refused.status_code, "set-up was changed" in refused.json()["detail"]) == (409, True)
    campaign.do("organiser", "start")
    assert campaign.do("referee", "rewind", to=version + 1)["owners"] == view["owners"]
    campaign.do("organiser", "start")
    for path in ("log/", "replay/", "report/"):
        campaign.get("referee", path)
    assert imported(campaign).view()["owners"] == view["owners"]


@pytest.mark.parametrize(
    "plan",
    [
        {},
        {"opening": "fronts", "rules": SCORED},
        {"position": position(red=[("siam", 2)], blue=[("india", 3, "defending")])},
    ],
)
def test_saving_the_plan_as_it_is_changes_nothing_on_the_board(api, plan):
    campaign = Campaign(api, start=False, order=None, **plan)
    campaign.do("red", "roll")
    campaign.do("referee", "add_players", players=[{"name": "Ana", "team": "blue"}])
    before = campaign.do("referee", "change_player", player=1, presence="resting")
    after = change(campaign)
    assert {name for name in before if before[name] != after[name]} == {"version", "feed"}


def test_a_stale_or_late_or_unsound_change_is_refused_and_changes_nothing(api):
    campaign = Campaign(api, start=False, order=None)
    tag = campaign.get("organiser", "plan/")["tag"]
    campaign.do("red", "roll")
    assert put(campaign, tag).status_code == 200
    before = campaign.do("referee", "add_players", players=[{"name": "Late"}])
    assert put(campaign, tag).status_code == 409
    assert put(campaign, map="europe").status_code == 400  # The homes are not on it.
    assert campaign.view() == before
    plan = campaign.get("organiser", "plan/")
    campaign.do("organiser", "start")
    assert campaign.request("organiser", "PUT", "plan/", json=plan).status_code == 409


def test_results_that_a_rewind_undid_are_not_lost_to_a_change(api):
    campaign = Campaign(api, position=position(red=[("alberta", 4)], blue=[("ontario", 4)] * 2))
    campaign.attack("red", 1, "ontario")
    campaign.do("blue", "send", unit=1)
    campaign.result(2, 0)
    campaign.do("referee", "rewind", to=0)
    assert "Make a rematch" in put(campaign).json()["detail"]


def test_a_map_that_has_left_the_library_is_kept_until_another_is_chosen(api):
    campaign = Campaign(api, start=False)
    edition = Map.objects.get(pk="world").edition_id
    Map.objects.filter(pk="world").delete()
    assert campaign.get("organiser", "plan/")["plan"]["map"] == campaign.id
    assert edition in change(campaign, name="Kept")["chart"]
    other = Campaign(api, start=False, map="europe", teams=homeless(FOXES, OWLS))
    assert put(other, map=campaign.id).status_code == 400
    change(campaign, map="europe", teams=homeless(FOXES, OWLS))
    assert not Edition.objects.filter(pk=edition).exists()


def test_the_form_offers_the_owners_maps_only_to_the_owners_browser(api):
    campaign = Campaign(api, start=False)
    Map.objects.filter(pk="europe").update(shipped=False)
    rival = api.request("POST", "organisers/", json={"name": "Rival"}).json()["key"]
    plan = campaign.get("organiser", "plan/")["plan"]
    plan |= {"map": "europe", "teams": homeless(FOXES, OWLS)}
    for key, owns in ("", False), (rival, False), (settings.HOST_KEY, True):
        client, query = browser(), f"?planning={campaign.id}"
        client.cookies[seat_cookie(campaign.id, "organiser")] = campaign.keys["organiser"]
        client.cookies[HOST_COOKIE] = key
        listed = {map["id"] for map in client.get(f"/api/v1/maps/{query}").json()}
        assert ("world" in listed, "europe" in listed) == (True, owns)
        path = f"/api/v1/campaigns/{campaign.id}/plan/{query}"
        saved = client.put(path, {"plan": plan}, "application/json")
        assert saved.status_code == (200 if owns else 400)


def test_fronts_and_the_lack_of_phones_last_through_an_import_and_a_rematch(api):
    campaign = Campaign(api, opening="fronts", rules=SCORED | {"phones": False})
    again = Campaign.of(api, imported(campaign).request("organiser", "POST", "rematch/", json={}))
    assert again.get("organiser", "plan/")["plan"]["opening"] == "fronts"
    assert again.view("spectator")["rules"]["phones"] is False


def test_two_teams_cannot_share_a_name_but_stored_ones_play_on(api, monkeypatch):
    twins = [FOXES, {**OWLS, "name": " FOXES"}]
    refused = api.request("POST", "campaigns/", json={"teams": twins})
    assert (refused.status_code, "Two teams are called" in refused.json()["detail"]) == (400, True)
    assert put(Campaign(api, start=False), teams=twins).status_code == 400
    with monkeypatch.context() as earlier:
        earlier.setattr("campaign.services.manage.campaigns.check_names", lambda plan: None)
        stored = Campaign(api, teams=twins)
    again = Campaign.of(api, imported(stored).request("organiser", "POST", "rematch/", json={}))
    assert [team["name"] for team in again.view()["teams"]] == ["Foxes", "FOXES (2)"]


def test_a_blank_name_is_refused_in_plain_words(api):
    refused = api.request("POST", "campaigns/", json={"teams": [FOXES, {**OWLS, "name": " "}]})
    assert refused.json()["detail"].startswith("The name of team 2 cannot be blank")


def test_an_import_is_marked_keeps_its_date_and_is_listed_first(api):
    original, later = Campaign(api), Campaign(api)
    copy = imported(original)
    listed = api.request("GET", "campaigns/").json()["campaigns"]
    assert [each["id"] for each in listed] == [copy.id, later.id, original.id]
    assert [bool(each["imported"]) for each in listed] == [True, False, False]
    assert listed[0]["created"] < listed[1]["created"] < listed[0]["imported"]


def test_an_unfinished_practice_can_be_found_again(api):
    practice = api.request("POST", "demos/", json={"kind": "practice"}).json()
    api.request("POST", "demos/", json={"kind": "demo"})
    [found] = api.request("GET", "practices/").json()
    assert (found["link"], found["round"]) == (practice["link"], 1)
    api.request("POST", f"campaigns/{practice['id']}/commands/", json={"type": "end"})
    assert api.request("GET", "practices/").json() == []


def test_a_season_keeps_its_meetings_and_its_absent_players_through_a_change(api):
    meetings = [
        {"starts": "2100-01-01T18:00:00Z"},
        {"starts": "2100-01-08T18:00:00Z", "taggers": 4},
    ]
    campaign = Campaign(api, start=False, rules=SCORED, meetings=meetings)
    before = campaign.do("referee", "check_in", absent=[2])
    assert campaign.get("organiser", "plan/")["plan"]["teams"][0]["players"] == FOXES["players"]
    after = change(campaign, rules=SCORED | {"taggers": 6})
    assert (after["season"]["count"], after["players"]) == (2, before["players"])
    assert (after["rules"]["taggers"], after["rules"]["rounds"]) == (6, None)
    assert [*Meeting.objects.order_by("number").values_list("taggers", flat=True)] == [6, 4]
    campaign.do("organiser", "start")
    campaign.do("referee", "open_meeting", meeting=1)
    campaign.do("referee", "rewind", to=after["version"])
    assert put(campaign).status_code == 409


@pytest.mark.skipif(connection.vendor != "sqlite", reason="Only SQLite's keys are copied out.")
def test_a_dropped_teams_key_is_not_among_those_that_a_restore_would_give_back(api):
    campaign = Campaign(api, start=False, order=None)
    campaign.request("referee", "POST", "seats/spectator/reissue/")
    assert campaign.keys["blue"] in live_keys.file().read_text()
    change(campaign, teams=homeless(FOXES, BEES))
    recorded = live_keys.file().read_text()
    assert (campaign.keys["red"] in recorded, campaign.keys["blue"] in recorded) == (True, False)


@pytest.mark.skipif(connection.vendor != "sqlite", reason="Only SQLite's keys are copied out.")
def test_a_deleted_campaigns_keys_leave_the_record_that_a_restore_trusts(api):
    campaign = Campaign(api)
    campaign.request("referee", "POST", "seats/spectator/reissue/")
    assert campaign.keys["red"] in live_keys.file().read_text()
    campaign.request("organiser", "DELETE")
    assert campaign.keys["red"] not in live_keys.file().read_text()
