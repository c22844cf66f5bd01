"""Small made-up files in the layouts that people really save."""

from pathlib import Path
from random import Random

import pytest

from campaign.day.plan import TeamPlan
from campaign.formats import BadFile
from campaign.formats.imported import Layer
from campaign.formats.maps import Picks, read_map
from campaign.formats.roster import Layout, read_pasted, read_roster
from campaign.formats.scores import read_scores
from campaign.formats.teams import into_teams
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
    "two-teams-of-first-names.xlsx": (
        {"Sharks": "Ana, Dev, Grace, Jack, Mo", "Dragons": "Ben, Emma, Hugo, Kai, Nina"},
        True,
    ),
    "a-child-called-sky.txt": (
        {None: "Sunday, Ana, Ben, Sky, Dev, Emma, Grace, Hugo, Jack, Kai, Mo, Nina"},
        True,
    ),
    "whatsapp-list.txt": ({None: "Ana, Ben, Cal"}, False),
    "patrol-column.csv": (
        {
            "Otters": "Ida Moss",
            "Hawks": "Jon Reed, Lou Nash",
            "Badgers": "Kit Vale",
            None: "Max Orr",
        },
        True,
    ),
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
        ("stacked-levels.geojson", ["Ash", "Birch", "Cedar", "Damson", "Elm", "Fir"]),
        ("two-part-names.geojson", [f"0{n} {letter}" for n in "725" for letter in "ABCD"]),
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


@pytest.mark.parametrize("title", ["", "Saturday party\n"])
@pytest.mark.parametrize("teams", [("Alpha", "Bravo"), ("Party Crew", "Chess Club")])
def test_columns_of_one_teams_players_are_named_by_their_top_cells(title, teams):
    text = title + "\t".join(teams) + "\nAna\tBen\nDev\tEmma\n"
    for rows in None, read_pasted(text).layout.rows:
        roster = read_pasted(text, Layout(columns=("players", "players"), rows=rows))
        assert teams_of(roster) == dict(zip(teams, ["Ana, Dev", "Ben, Emma"], strict=True))
        assert roster.layout.rows[bool(title)] == "heading"


@pytest.mark.parametrize(
    ("text", "teams"),
    [
        ("Sky\nAna\nBen", {None: "Sky, Ana, Ben"}),
        ("Ana\nSky\nBen\nBlue\nCy", {None: "Ana, Sky, Ben, Blue, Cy"}),
        ("Saturday\nAna\nBen", {None: "Ana, Ben"}),
        ("Sunday\nRed\nAna\nBen\nSky\nCy\nDi", {"Red": "Ana, Ben", "Sky": "Cy, Di"}),
        ("James\tJones\nAna\tLee\nBen\tIto", {None: "James Jones, Ana Lee, Ben Ito"}),
        ("\u200e1. Ana\n\u200e2. Ben", {None: "Ana, Ben"}),
    ],
)
def test_a_name_is_told_from_a_title_or_a_team(text, teams):
    assert teams_of(read_pasted(text)) == teams


def test_a_team_gets_the_colour_in_its_name():
    roster = read_roster((FOLDER / "colours-in-team-names.csv").read_bytes())
    others = read_pasted("Redwoods: Ed\nBlue Jays: Flo").players
    teams = into_teams(
        [*others[:1], *roster.players, *others[1:]], [TeamPlan("red"), TeamPlan("blue")], Random(0)
    )
    colors = {team.name: team.color for team in teams}
    assert (colors["Blue Sharks"], colors["Red Dragons"], len(teams)) == ("blue", "red", 4)


def test_of_stacked_levels_another_can_be_picked():
    found = town("stacked-levels.geojson", layers=("Junior",))
    assert names(found) == ["West Junior", "East Junior"]
    assert [layer.name for layer in found.layers] == ["Infant", "Senior", "Junior"]


def test_two_part_names_can_be_asked_for_as_they_were_offered():
    found = town("two-part-names.geojson")
    assert found.name_property == "Number + SubSector"
    assert town("two-part-names.geojson", name_property=found.name_property).chart == found.chart


@pytest.mark.parametrize(
    ("district", "other", "continents"),
    [
        (["Ana Lee", "Ben Ito"], ["Hill", "Vale"], ["Hill", "Vale"]),
        (["Ana Lee", "Ben Ito"], [1, 2], ["Region 1", "Region 2"]),
        (["Ana Lee", "Ben Ito"], [1, 1], ["Ana Lee", "Ben Ito"]),
        (["Upper Town", "Mill Lane"], [1, 2], ["Upper Town", "Mill Lane"]),
    ],
)
def test_people_name_no_continent_if_another_property_groups_alike(district, other, continents):
    file = geojson(
        feature(block(x, 0), name=f"Ward {x}", district=district[x // 2], area=other[x // 2])
        for x in range(4)
    )
    assert [continent.name for continent in read_map(file, "town").chart.continents] == continents


def test_the_wrong_vest_and_then_the_right_team_is_one_player():
    scores = read_scores((FOLDER / "wrong-vest-then-right-team.tdf").read_bytes())
    assert [(team.entered, team.score) for team in scores.teams] == [(2, 2000), (2, 2000)]
    assert [(p.name, p.score, p.vest) for p in scores.teams[1].players] == [
        ("Pc", 1000, "Vest"),
        ("Pd", 1000, "Vest"),
    ]


def test_a_roster_matches_names_as_everything_else_does():
    roster = read_pasted("Name,Team\nSøren,Löwen\nsoren,lowen!\nCy,🦊\nDi,🦉")
    assert teams_of(roster) == {"Löwen": "Søren, soren", "🦊": "Cy", "🦉": "Di"}
    assert "kept as different people: “Søren”" in roster.notes[-1]
