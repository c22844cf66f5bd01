"""Creating and reading campaigns."""

import pytest

from campaign import models
from tests.campaigns import BEES, FOXES, OWLS, Campaign, position


def test_a_new_campaign_has_long_distinct_keys_and_waits_for_its_start(api):
    campaign = Campaign(api, start=False)
    view = campaign.view("spectator")
    assert (view["version"], view["status"], view["waiting"]) == (0, "setup", [])
    assert len(set(campaign.keys.values())) == 7
    assert all(len(key) * 6 >= 128 for key in campaign.keys.values())


def test_the_view_has_the_documented_shape(api):
    start = position(red=[("peru", 1), ("alberta", 4)], blue=[("ontario", 4)])
    campaign = Campaign(api, position=start)
    campaign.attack("red", 2, "ontario")
    view = campaign.view("red")
    assert {name: view[name] for name in ("version", "status", "round", "turn", "winners")} == {
        "version": 4,
        "status": "playing",
        "round": 1,
        "turn": "red",
        "winners": [],
    }
    assert view["waiting"] == [{"on": "referee", "for": "result"}]
    assert view["owners"] == {"peru": "red", "alberta": "red", "ontario": "blue"}
    assert view["units"][0] == {
        "team": "blue",
        "number": 1,
        "territory": "ontario",
        "defending": False,
        "strength": None,
        "seen": {"strength": 4, "round": 1},
        "steps": 0,
    }
    assert view["bout"]["attacker"] == {"team": "red", "unit": 2, "strength": 4}
    assert view["bout"]["seconds"] == 600


def test_only_the_colours_and_a_size_are_needed(api):
    teams = [{"color": "sky"}, {"color": "green"}]
    view = Campaign(api, teams=teams, order=None, rules={"unit_size": 3}).view()
    assert [unit["strength"] for unit in view["units"]] == [3] * 10
    assert len(view["owners"]) == 2


def test_a_list_of_names_is_dealt_into_even_teams(api):
    teams = [
        {"color": "red", "players": ["Ana", "Ben"]},
        {"color": "blue"},
        {"color": "sky", "computer": "easy"},
    ]
    players = Campaign(api, teams=teams, deal=["Cy", "Di", "Ed", "Flo"]).view()["players"]
    assert sorted(player["team"] for player in players) == ["blue"] * 3 + ["red"] * 3


def test_close_homes_are_allowed_with_a_warning(api):
    response = api.request(
        "POST", "campaigns/", json={"teams": [FOXES, {**OWLS, "home": "alberta"}]}
    )
    assert response.status_code == 201
    assert "Alaska and Alberta" in response.json()["warnings"][0]


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        ({"colour": "red"}, "There is no field “colour” in the request."),
        ({"rules": {"unit": 3}}, "There is no field “unit” in “rules”."),
        ({"name": "x" * 81}, "The name is too long: at most 80 characters fit."),
        (
            {"teams": [FOXES, {**OWLS, "players": ["Ed", "x" * 81]}]},
            "Player 2 of team 2 is too long: at most 80 characters fit.",
        ),
        ({"name": "a\x00"}, "The name cannot be blank, and must be one line."),
        ({"name": "  "}, "The name cannot be blank, and must be one line."),
        ({"teams": [FOXES]}, "“teams” must have at least 2."),
        (
            {"teams": [FOXES, {**OWLS, "color": "pink"}]},
            "“pink” is not a choice for “teams[1].color”.",
        ),
        (
            {"teams": [FOXES, {**OWLS, "color": "red"}]},
            "Two teams are red. Each needs its own colour.",
        ),
        ({"teams": [FOXES, {**OWLS, "home": "mars"}]}, "This map has no territory “mars”."),
        ({"rules": {"units": 0}}, "“rules.units” must be at least 1."),
        ({"rules": {"units": 15, "ghosts": 6}}, "A team has at most 20 units, ghosts included."),
        ({"rules": {"fog": "yes"}}, "“rules.fog” must be true or false."),
        ({"map": "mars"}, "There is no map “mars”."),
        ({"order": ["red"]}, "The order must name each team once."),
    ],
)
def test_a_bad_plan_is_refused_in_plain_words_and_nothing_is_saved(api, change, fault):
    response = api.request("POST", "campaigns/", json={"teams": [FOXES, OWLS], **change})
    assert (response.status_code, response["Content-Type"]) == (400, "application/problem+json")
    assert response.json()["detail"] == fault
    assert not models.Campaign.objects.exists()


def test_the_rows_follow_the_game(api):
    start = position(
        red=[("alberta", 4)], blue=[("ontario", 4)], green=[("egypt", 2)], owners={"peru": "blue"}
    )
    campaign = Campaign(api, teams=[FOXES, OWLS, BEES], position=start)
    campaign.attack("red", 1, "ontario")
    owners = campaign.result(3, 0)["owners"]
    assert set(models.Unit.objects.values_list("team", "territory", "strength")) == {
        ("red", "ontario", 3),
        ("green", "egypt", 2),
    }
    assert dict(models.Holding.objects.values_list("territory", "team")) == owners
    assert list(models.Side.objects.filter(won=True).values_list("team", "left")) == [("red", 3)]
    assert list(models.Entry.objects.order_by("step").values_list("version", flat=True)) == [
        0,
        1,
        2,
        3,
        4,
        5,
    ]


def test_the_host_lists_and_deletes_campaigns(api):
    first, second = Campaign(api), Campaign(api)
    assert [c["id"] for c in api.request("GET", "campaigns/").json()["campaigns"]] == [
        second.id,
        first.id,
    ]
    assert first.request("organiser", "DELETE").status_code == 204
    assert api.request("GET", f"campaigns/{first.id}/").status_code == 404
    assert set(models.Entry.objects.values_list("campaign", flat=True)) == {second.id}


def test_the_world_map(api):
    world = api.request("GET", "maps/world/").json()
    alaska = next(territory for territory in world["territories"] if territory["id"] == "alaska")
    assert sorted(alaska["neighbors"]) == ["alberta", "kamchatka", "northwest-territory"]
    assert {"id": "north-america", "name": "North America", "bonus": 5} in world["continents"]
    assert models.Border.objects.filter(source__map="world").count() == 2 * 83


def test_a_repeated_request_creates_one_campaign_for_each_organiser(api):
    plan, headers = {"teams": [FOXES, OWLS]}, {"Idempotency-Key": "once"}
    first, again = (api.request("POST", "campaigns/", json=plan, headers=headers) for _ in "12")
    assert (again.status_code, again.json()) == (201, first.json())
    other = api.request("POST", "campaigns/", json={**plan, "name": "Other"}, headers=headers)
    assert other.status_code == 422
    assert other.headers["Location"] == f"/api/v1/campaigns/{first.json()['id']}/"
    assert models.Campaign.objects.count() == 1
    key = api.request("POST", "organisers/", json={"name": "Guest"}).json()["key"]
    guests = api.request("POST", "campaigns/", key, json=plan, headers=headers)
    assert guests.json()["id"] != first.json()["id"]


@pytest.mark.parametrize(
    ("rules", "fault"),
    [
        (
            {"game": "scored", "together": True, "sides": 3, "taggers": 2},
            "3 teams in a game need at least 3 taggers, and you have 2.",
        ),
        ({"unit_size": 4, "taggers": 7}, "4 a side needs 8 taggers, and you have 7."),
    ],
)
def test_a_plan_needs_the_taggers_for_one_game(api, rules, fault):
    plan = {"teams": [FOXES, OWLS, BEES], "rules": rules}
    lobby = Campaign(api, start=False)
    for refused in (
        api.request("POST", "campaigns/", json=plan),
        api.request("POST", "planner/forecast/", json={"plan": plan}),
        lobby.request("organiser", "PUT", "plan/", json={"plan": plan}),
    ):
        assert refused.status_code == 400
        assert fault in refused.json()["detail"]
