"""Several organisers on one server."""

from io import StringIO

from django.core.management import call_command

from tests.campaigns import Campaign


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


def test_a_dismissed_organisers_games_pass_to_the_host_and_go_on(api):
    north = Invited(api, "North Arena")
    game = Campaign(north)
    league = north.request("POST", "leagues/", json={"players": [{"name": "A"}, {"name": "B"}]})
    assert api.request("DELETE", north.path).status_code == 204
    assert north.request("GET", "campaigns/").status_code == 401
    assert api.request("DELETE", north.path).status_code == 404
    assert api.request("GET", f"leagues/{league.json()['id']}/").status_code == 200
    assert game.do("red", "end_turn")["turn"] == "blue"


def test_the_command_prints_a_link_whose_key_works(api):
    call_command("invite", "East Arena", stdout=(said := StringIO()))
    key = said.getvalue().strip().partition("#")[2]
    assert api.request("GET", "campaigns/", key).json() == {"count": 0, "campaigns": []}
