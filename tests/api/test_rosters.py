"""Reading a list for its preview, making teams of it, and drawing homes."""

import io

import openpyxl
import pytest

from tests.campaigns import Campaign

TWO = [{"color": "red", "name": "Foxes", "home": "peru"}, {"color": "blue"}]


def teams_of(api, listed, teams=TWO):
    """`listed` is like "Ana:Foxes Ben Cy:Owls"."""
    players = [dict(zip(("name", "team"), p.split(":"), strict=False)) for p in listed.split()]
    return api.request("POST", "rosters/teams/", json={"players": players, "teams": teams})


def test_a_workbook_gives_only_names_and_teams(server):
    book, file = openpyxl.Workbook(), io.BytesIO()
    for row in (["Party"], [], ["Phone", "Name", "Team"], ["555", "Zoë", "Red"], ["556", "Ben"]):
        book.active.append(row)
    book.save(file)
    read = server.request("POST", "rosters/", files={"file": ("a.xlsx", file.getvalue())}).json()
    assert read["players"] == [{"name": "Zoë", "team": "Red"}, {"name": "Ben", "team": None}]
    assert "555" not in str(read)


def test_a_bad_file_is_refused_with_its_line(server):
    response = server.request("POST", "rosters/", files={"file": ("a.csv", "Name\nA\n" + "B" * 81)})
    assert (response.status_code, response.json()["detail"][:7]) == (400, "Line 3:")


def test_pasted_text_loses_its_bullets(api):
    read = api.request("POST", "rosters/pasted/", json={"text": "1. Sam\n• sam \n\n- Jo"}).json()
    assert [player["name"] for player in read["players"]] == ["Sam", "sam", "Jo"]
    assert "more than once" in read["notes"][0]


@pytest.mark.parametrize(
    ("listed", "expected"),
    [
        ("A:Owls B:foxes C:OWLS", {"red": "foxes B", "blue": "Owls A C"}),
        ("A:Foxes B:Foxes. C:\uff26oxes D:Owls", {"red": "Foxes A B C", "blue": "Owls D"}),
        ("A:Green B:Yellows", {"green": "None A", "yellow": "None B"}),
        ("A:Cats B:RedTeam C:Dogs", {"red": "Foxes B", "blue": "Cats A", "green": "Dogs C"}),
        ("A:Cats B:Cats C D", {"red": "Cats A B", "blue": "None C D"}),
        ("A:Sky B", {"red": "Foxes B", "sky": "None A"}),
    ],
)
def test_a_lists_teams_take_the_colours_and_names_that_they_speak_of(api, listed, expected):
    teams = teams_of(api, listed).json()
    assert {t["color"]: " ".join([str(t["name"]), *t["players"]]) for t in teams} == expected


def test_names_are_dealt_evenly_to_the_teams_of_people_and_can_start_a_campaign(api):
    names = [f"P{number}" for number in range(11)]
    teams = [*TWO, {"color": "sky", "computer": "easy"}, {"color": "green", "players": ["Old"]}]
    dealt = teams_of(api, " ".join(names), teams).json()
    assert sorted(len(team["players"]) for team in dealt) == [0, 3, 4, 4]
    assert (dealt[0]["home"], dealt[2]["players"]) == ("peru", [])
    players = Campaign(api, teams=dealt).view()["players"]
    assert sorted(player["name"] for player in players) == sorted(names)


@pytest.mark.parametrize(
    ("listed", "cause"),
    [(" ".join(f"P:{n}" for n in range(7)), "has 7 teams"), ("P " * 201, "a team of 101")],
)
def test_a_list_that_makes_no_campaign_is_refused(api, listed, cause):
    response = teams_of(api, listed)
    assert response.status_code == 400
    assert cause in response.json()["detail"]


def test_homes_are_drawn_around_those_given_and_close_ones_are_warned_of(api):
    teams = [*TWO, {"color": "green", "home": "brazil"}]
    drawn = api.request("POST", "homes/", json={"teams": teams}).json()
    assert (drawn["homes"]["red"], len({*drawn["homes"].values()})) == ("peru", 3)
    assert [warning[:15] for warning in drawn["warnings"]] == ["Peru and Brazil"]
    assert api.request("POST", "homes/", json={"teams": teams, "map": "europe"}).status_code == 400


@pytest.mark.parametrize("path", ["rosters/", "rosters/pasted/", "rosters/teams/", "homes/"])
def test_they_need_an_organisers_key(api, path):
    keys = [Campaign(api).keys["referee"], "wrong"]
    assert [api.request("POST", path, key).status_code for key in keys] == [403, 401]


def test_the_grid_comes_with_a_layout_and_a_corrected_one_is_obeyed(server):
    def read(layout):
        file = {"file": ("a.csv", "Name,Friend\nAna,Ben")}
        return server.request("POST", "rosters/", files=file, data={"layout": layout})

    guessed = read("{}").json()
    assert (guessed["unsure"], guessed["grid"]["layout"]["columns"]) == (True, ["name", "skip"])
    assert guessed["grid"]["rows"][1] == {"line": 2, "cells": ["Ana", "Ben"]}
    corrected = read('{"columns": ["name", "name"]}').json()
    assert (corrected["unsure"], len(corrected["players"])) == (False, 2)
    bad = ["{", '{"columns": ["name"]}', '{"columns": ["a", "b"]}', '{"encoding": "zip"}']
    assert [read(layout).status_code for layout in bad] == [400] * 4


def test_a_campaigns_officials_read_a_list_for_its_own_teams(api):
    campaign, body = Campaign(api), {"text": "foxes: Al\nBlue: Bo\nCats: Cy"}
    path = f"campaigns/{campaign.id}/rosters/pasted/"
    read = api.request("POST", path, campaign.keys["referee"], json=body).json()
    assert read["colors"] == {"foxes": "red", "Blue": "blue"}
    outsiders = [campaign.keys["red"], campaign.keys["spectator"], Campaign(api).keys["referee"]]
    assert [api.request("POST", path, key, json=body).status_code for key in outsiders] == [403] * 3
