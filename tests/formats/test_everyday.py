"""Small made-up files in the layouts that people really save."""

from pathlib import Path

import pytest

from campaign.formats import BadFile
from campaign.formats.imported import Layer
from campaign.formats.maps import Picks, read_map
from campaign.formats.roster import read_roster
from campaign.formats.scores import read_scores
from tests.formats.samples import block, feature, geojson

FOLDER = Path(__file__).parent / "everyday"
FIRST, SECOND = "José García, Zoë Müller, Seán O'Brien", "Ana Lee, Björn Åkesson, Chloé Dupont"
SIX, FOUR = (
    {"Foxes": FIRST, "Owls": SECOND},
    {"Foxes": "Ana Lee, Ben Ito", "Owls": "Cy Roe, Di Fox"},
)
CZECH = {"Lišky": "Jiří Dvořák, Kateřina Růžičková", "Sovy": "Tomáš Černý, Ondřej Němec"}
ROSTERS = {
    "title-over-colour-columns.csv": ({"Red": FIRST, "Blue": SECOND}, False),
    "title-and-no-header.csv": (SIX, False),
    "merged-team-cells.xlsx": (SIX, False),
    "column-per-team.xlsx": (SIX, True),
    "team-member-heading.csv": (SIX, False),
    "headerless-role-column.csv": (FOUR, False),
    "team-per-row.csv": (FOUR, False),
    "form-with-empty-name-column.csv": ({None: "Ana Lee, Ben Ito"}, False),
    "buyer-and-attendee.csv": ({None: "Ana Lee, Ben Ito"}, False),
    "not-attending.csv": ({None: "Ana Lee"}, True),
    "czech-from-excel.csv": (CZECH, True),
    "surname-first.txt": ({None: "Ana Lopez, Ben Carter, Chloé Martin, Dev Patel"}, True),
    "heading-over-a-list.txt": ({None: "Ana Lee, Ben Ito, Cy Roe, Di Fox"}, False),
}


def teams_of(roster):
    teams = {team for _, team in roster.players}
    return {team: ", ".join(p.name for p in roster.players if p.team == team) for team in teams}


def town(file, **picks):
    return read_map((FOLDER / file).read_bytes(), file, Picks(**picks))


def names(imported):
    return [territory.name for territory in imported.chart.territories]


@pytest.mark.parametrize("file", ROSTERS)
def test_a_roster_gives_its_teams_and_says_whether_it_is_unsure(file):
    roster = read_roster((FOLDER / file).read_bytes(), file)
    assert (teams_of(roster), bool(roster.doubts)) == ROSTERS[file]


@pytest.mark.parametrize(
    ("file", "expected"),
    [
        ("one-feature-a-line.geojson", ["Mill", "Ford"]),
        ("two-layers.kmz", ["Mill", "Ford", "Heath", "Quay"]),
        ("draft-and-final-layers.kml", ["Mill", "Ford"]),
        ("councillor-as-name.geojson", ["W1", "W2"]),
        ("float-ward-number.geojson", ["District 1", "District 2"]),
    ],
)
def test_districts_get_their_names(file, expected):
    assert names(town(file)) == expected


def test_of_layers_on_the_same_ground_one_is_used_and_another_can_be_picked():
    found = town("draft-and-final-layers.kml")
    assert found.layers == (Layer("Draft", 2, used=False), Layer("Final", 2, used=True))
    assert "left out: “Draft”" in found.notes[0]
    assert names(town("two-layers.kmz", layers=("east",))) == ["Heath", "Quay"]
    with pytest.raises(BadFile, match=r"no layer “north”\. It has: “west”, “east”"):
        town("two-layers.kmz", layers=("north",))


def test_the_property_for_continents_can_be_picked():
    file = geojson(
        feature(block(x, 0), name=f"Ward {x}", borough=["Hill", "Vale"][x // 2], beat=x // 3 + 1.0)
        for x in range(4)
    )

    def continents(picked):
        found = read_map(file, "town", Picks(continent_property=picked))
        assert [choice.property for choice in found.continent_choices] == ["borough", "beat"]
        return [continent.name for continent in found.chart.continents]

    assert continents(None) == ["Hill", "Vale"]
    assert continents("beat") == ["Region 1", "Region 2"]
    assert continents("-") == ["West", "East"]


def test_an_evo_6_team_game_says_who_is_left():
    teams = read_scores((FOLDER / "evo6-team-game.game").read_bytes()).teams
    assert [(t.name, t.entered, t.left) for t in teams] == [("Foxes", 1, 1), ("Owls", 1, 0)]
