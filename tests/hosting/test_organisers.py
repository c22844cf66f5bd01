"""Several organisers on one server."""

from io import StringIO

import pytest
from django.conf import settings
from django.core.management import call_command

from api import keys
from campaign.hosting import network
from campaign.models import Organiser
from campaign.services.manage import seats
from tests.campaigns import Campaign, browser


class Invited:
    def __init__(self, api, name):
        self.api, self.record = api, api.request("POST", "organisers/", json={"name": name}).json()
        self.path = f"organisers/{self.record['id']}/"

    def request(self, method, path, key=None, **options):
        return self.api.request(method, path, key or self.record["key"], **options)


def listed(holder):
    return [campaign["id"] for campaign in holder.request("GET", "campaigns/").json()["campaigns"]]


def test_each_organiser_lists_only_their_own_campaigns_and_the_host_lists_all(api):
    north, south = Invited(api, "North Arena"), Invited(api, "South Arena")
    ours, theirs = Campaign(north).id, Campaign(south).id
    assert (listed(north), listed(south), listed(api)) == ([ours], [theirs], [theirs, ours])
    owners = [each["owner"] for each in api.request("GET", "campaigns/").json()["campaigns"]]
    assert owners == ["South Arena", "North Arena"]
    everybody = api.request("GET", "organisers/").json()
    assert [(o["name"], o["campaigns"]) for o in everybody] == [
        ("South Arena", 1),
        ("North Arena", 1),
    ]


def test_a_reissued_key_opens_the_same_campaigns_and_the_old_one_none(api):
    north = Invited(api, "North Arena")
    game, new = Campaign(north), api.request("POST", f"{north.path}reissue/").json()
    assert north.request("GET", "campaigns/").status_code == 401
    north.record = new
    assert listed(north) == [game.id]


def test_a_removed_organisers_games_pass_to_the_host_and_go_on_under_new_keys(api):
    north = Invited(api, "North Arena")
    game = Campaign(north)
    league = north.request("POST", "leagues/", json={"players": [{"name": "A"}, {"name": "B"}]})
    assert api.request("DELETE", north.path).status_code == 204
    assert north.request("GET", "campaigns/").status_code == 401
    assert api.request("DELETE", north.path).status_code == 404
    assert api.request("GET", f"leagues/{league.json()['id']}/").status_code == 200
    assert {game.request(seat, "GET").status_code for seat in game.keys} == {401}
    game.keys = game.current_keys()
    assert game.do("red", "end_turn")["turn"] == "blue"


def test_the_command_prints_a_link_whose_key_works(api):
    call_command("invite", "East Arena", stdout=(said := StringIO()))
    key = said.getvalue().strip().partition("#")[2]
    assert api.request("GET", "campaigns/", key).json() == {"count": 0, "campaigns": []}


@pytest.mark.parametrize(("method", "path"), [("DELETE", ""), ("POST", "reissue/")])
def test_every_key_that_an_organiser_could_read_ends_with_theirs(server, method, path):
    north = Invited(server, "North Arena")
    game, others = Campaign(north), Campaign(server)
    table = north.request("POST", "tables/", json={"game": "naval"}).json()
    own_key = {"Authorization": f"Bearer {north.record['key']}"}
    stream = f"/api/v1/campaigns/{game.id}/stream/"
    with server.client.stream("GET", stream, headers=own_key) as watching:
        lines = watching.iter_lines()
        assert next(lines) == "id: 1"
        assert server.request(method, north.path + path).is_success
        old, game.keys = game.keys, game.current_keys()
        game.do("red", "end_turn")
        for line in lines:  # It ends, and tells nothing more.
            assert line != "id: 2"
    answers = [server.request("GET", f"campaigns/{game.id}/", key) for key in old.values()]
    answers.append(server.request("GET", f"tables/{table['id']}/", table["keys"]["organiser"]))
    assert {answer.status_code for answer in answers} == {401}
    assert others.view("red")


def rematch(game, key=None):
    path = f"campaigns/{game.id}/rematch/"
    return Campaign.of(game.api, game.api.request("POST", path, key, json={}))


def open_seats(game):
    return {seat for seat in game.keys if game.request(seat, "GET").status_code == 200}


@pytest.mark.parametrize("ended", ["link", "invitation"])
def test_the_keys_of_a_rematch_end_with_the_link_that_made_it(api, ended):
    north = Invited(api, "North Arena")
    game = Campaign(north)
    game.api = api
    first, owners = rematch(game, game.keys["organiser"]), rematch(game, north.record["key"])
    second = rematch(first, first.keys["organiser"])
    third = rematch(second, second.keys["organiser"])
    assert second.request("organiser", "DELETE").status_code == 204
    path = f"campaigns/{game.id}/seats/organiser/" if ended == "link" else north.path
    assert api.request("POST", f"{path}reissue/").status_code == 200
    assert [open_seats(each) for each in (game, first, third)] == [set(), set(), set()]
    assert open_seats(owners) == ({*owners.keys} if ended == "link" else set())


def test_a_referees_link_takes_the_keys_that_it_could_read_and_a_leaders_only_its_own(api):
    game = Campaign(api)
    again = rematch(game, game.keys["organiser"])
    game.request("referee", "POST", "seats/red/reissue/")
    assert open_seats(game) == {*game.keys} - {"red"}
    game.request("organiser", "POST", "seats/referee/reissue/")
    assert (open_seats(game), open_seats(again)) == ({"organiser"}, {*again.keys})


@pytest.mark.parametrize("path", ["rematch/", "seats/organiser/reissue/"])
def test_a_link_that_is_reissued_in_mid_request_is_told_no_new_key(api, monkeypatch, path):
    game, require_seat = Campaign(api), keys.require_seat

    def reissued_meanwhile(request, id):
        seat = require_seat(request, id)
        seats.reissue(seat, settings.HOST_KEY)
        return seat

    monkeypatch.setattr(keys, "require_seat", reissued_meanwhile)
    assert game.request("organiser", "POST", path, json={}).status_code in (401, 409)


def test_the_host_stays_the_host_after_trying_an_invitation(api):
    invitation, client = Invited(api, "North Arena").record["key"], browser()

    def open_link(key):
        return client.post("/api/v1/session/", headers={"Authorization": f"Bearer {key}"})

    assert open_link(invitation).status_code == 204
    assert open_link(settings.HOST_KEY).status_code == 204
    assert "private window" in open_link(invitation).json()["detail"]
    assert client.get("/api/v1/organisers/").status_code == 200


def test_an_invitation_carries_an_address_that_other_devices_reach(api, monkeypatch):
    monkeypatch.setattr(network, "addresses", lambda: ["192.168.1.5"])
    key = Organiser.objects.create(name="Stored \u202eby\x9b 0.1.0").key
    (listed,) = api.request("GET", "organisers/", headers={"Host": "127.0.0.1:8000"}).json()
    call_command("invite", stdout=(said := StringIO()))
    assert listed["url"] == f"http://192.168.1.5:8000/#{key}"
    assert f"Stored by 0.1.0: {listed['url']}" in said.getvalue()
