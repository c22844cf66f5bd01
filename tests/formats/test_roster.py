import csv
import io

import pytest

from campaign.formats import BadFile
from campaign.formats.roster import read_pasted, read_roster, write_csv
from tests.formats.samples import picture, workbook, zipped

TEAMS = (("José Muñoz", "Red"), ("Zoë Lee", "Blue"))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16"])
@pytest.mark.parametrize("separator", ",;\t|")
def test_a_booking_form_as_spreadsheets_save_it(separator, encoding):
    text = (
        "Players for Saturday,,,\r\n,,,\r\nParent name,First Name,Last Name,Which team?\r\n"
        "Pat,José,Muñoz,Red\r\n,,,\r\nSam, Zoë ,Lee,Blue\r\nTotal,2,,\r\n"
    )
    roster = read_roster(text.replace(",", separator).encode(encoding), "list.csv")
    assert roster.players == TEAMS
    assert roster.notes == (
        "Names are from “First Name” and “Last Name”, and teams from “Which team?”.",
        "Columns left out: “Parent name”.",
        "Rows left out: 1, 7.",
    )


@pytest.mark.parametrize(
    "text",
    [
        "Team name,Player name\nRed,José Muñoz\nBlue,Zoë Lee",
        "sep=;\nVorname;Name;Mannschaft\nJosé;Muñoz;Red\nZoë;Lee;Blue",
        "Nom;Prénom;Équipe\nMuñoz;José;Red\nLee;Zoë;Blue",
        "first_name,name,team\nJosé,José Muñoz,Red\nZoë,Zoë Lee,Blue",
        'Name,Notes,Team\nJosé Muñoz,"late,\nby car",Red\nName,Notes,Team\nZoë Lee,,Blue',
        "1,José,Muñoz,jm@example.org,Red\n2,Zoë,Lee,zl@example.org,Blue",
        "Ki,Kor,Csapat\nJosé Muñoz,12,Red\nZoë Lee,13,Blue",
        "Red,Blue\nJosé Muñoz,Zoë Lee",
    ],
)
def test_names_and_teams_are_found_in_any_layout(text):
    assert read_roster(text.encode(), "list.csv").players == TEAMS


def test_a_workbook_is_read_from_the_sheet_that_has_the_names():
    rows = [["Saturday"], [], [None, "Name", "Team"], [None, "Ana", 1], [None, 47, None]]
    roster = read_roster(workbook(Notes=[["Bring water"]], Who=rows), "wrongly.csv")
    assert roster.players == (("Ana", "1"), ("47", None))
    assert roster.doubts[0] == "Of 2 sheets, only “Who” was read."


def test_a_team_keeps_its_first_spelling():
    roster = read_roster(b"Name,Team\nAna,Night Owls\nBen,night  owls", "list.csv")
    assert {player.team for player in roster.players} == {"Night Owls"}


@pytest.mark.parametrize(
    "text",
    [
        "Nick\r\n\r\n  Ben\u00a0Lee \nGuest\n",
        "Nick, Ben Lee, Guest",
        "Nick; Ben Lee\nGuest",
        "Nick\tBen Lee\tGuest",
        "1. Nick\n2) Ben Lee\n3.\tGuest",
        "Players:\n• Nick\n- Ben Lee\n* [x] Guest",
        "Names\nNick, Ben Lee, Guest",
        "Name\tAge\nNick\t12\nBen Lee\t13\nGuest\t9",
    ],
)
def test_pasted_names(text):
    assert read_pasted(text).players == (("Nick", None), ("Ben Lee", None), ("Guest", None))


@pytest.mark.parametrize(
    "text",
    [
        "José Muñoz\tRed\nZoë Lee\tBlue",
        "José Muñoz, Red\nZoë Lee, Blue",
        "Red:\n- José Muñoz\nBlue: Zoë Lee",
        "Name,Team\nJosé Muñoz,Red\nZoë Lee,Blue",
    ],
)
def test_pasted_teams(text):
    assert read_pasted(text).players == TEAMS


def test_odd_names_are_kept_as_they_are():
    names = ["=SUM(A1)", '"Ace" Lee', "007", "-Dash-", "👩‍🚀", "مريم", "<b>Al</b>", "50 Cent"]
    assert [player.name for player in read_pasted("\n".join(names)).players] == names


def test_a_comma_under_a_lone_heading_is_part_of_the_name():
    assert read_roster(b"Name\nLee, Ana\nBen", "a.csv").players[0].name == "Lee, Ana"


def test_namesakes_stay_two_people():
    roster = read_pasted("Sam\nsam ")
    assert roster.players == (("Sam", None), ("sam", None))
    assert "kept as different people: “Sam”" in roster.notes[0]


def test_an_export_opens_safely_and_reads_back():
    names = ["=SUM(A1)", "+1", "-2", "@x", "Zoë 李"]
    data = write_csv([["Name", "Tags"], *([name, -3] for name in names)])
    assert data.startswith(b"\xef\xbb\xbf")
    rows = list(csv.reader(io.StringIO(data.decode("utf-8-sig"))))
    assert rows[1:] == [[name, "-3"] for name in ["'=SUM(A1)", "'+1", "'-2", "'@x", "Zoë 李"]]
    assert [player.name for player in read_roster(data, "out.csv").players] == names
    assert b";=" not in write_csv([["a", "b;=1+1"]])


REFUSALS = {
    "is empty": b"",
    "no names": b"Name,Team\n,Red\n",
    "no names in": b"Name,Team\n",
    "Put the heading “Name”": b"1,2\n3,4\n",
    "Line 3: The name “x+…” is over 80": b"Name\nAna\n" + b"x" * 81,
    "Line 2: A quotation mark": b'Name,Team\n"Ana,Red\nBen,Blue\n',
    "over 2,000 names": b"Ana\n" * 2001,
    "too many for a roster": b"Ana\n" * 60_000,
    "old .xls": b"\xd0\xcf\x11\xe0\xa1\xb1",
    "not a text file": picture(),
    "not a list of names": b"<html>\n<table>",
    "not an Excel workbook": zipped("content.xml", "<a/>"),
    "workbook is damaged": zipped("xl/workbook.xml", "<a/>"),
    "unpacks to more": zipped("xl/workbook.xml", b" " * 11 * 2**20),
}


@pytest.mark.parametrize("cause", REFUSALS)
def test_a_bad_roster_is_refused_with_its_cause(cause):
    with pytest.raises(BadFile, match=cause):
        read_roster(REFUSALS[cause], "list.csv")
