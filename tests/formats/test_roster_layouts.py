"""The guess at a roster's layout, its doubts, and the organiser's corrections."""

import pytest

from campaign.formats import BadFile
from campaign.formats.roster import Layout, read_pasted, read_roster
from tests.formats.samples import workbook
from tests.formats.test_everyday import FOUR, teams_of

LAYOUTS = {
    "blank below": "Team,Name\nFoxes,Ana Lee\n,Ben Ito\nOwls,Cy Roe\n,Di Fox",
    "blank below, no header": "Foxes,Ana Lee\n,Ben Ito\nOwls,Cy Roe\n,Di Fox",
    "team on its own row": "Team,Name\nFoxes,\n,Ana Lee\n,Ben Ito\nOwls,\n,Cy Roe\n,Di Fox",
    "columns": "Foxes,,Owls\nAna Lee,,Cy Roe\nBen Ito,,Di Fox",
    "numbered columns": ",Foxes,Owls\n1,Ana Lee,Cy Roe\n2,Ben Ito,Di Fox",
    "blocks": "Foxes\nAna Lee\nBen Ito\n\nOwls\nCy Roe\nDi Fox",
    "blocks with no gap": "Foxes\nAna Lee\nBen Ito\nOwls\nCy Roe\nDi Fox",
    "blocks with colons": "Foxes:\nAna Lee\nBen Ito\nOwls:\nCy Roe\nDi Fox",
    "blocks of a table": "Foxes,\nAna Lee,9\nBen Ito,8\nOwls,\nCy Roe,9\nDi Fox,7",
    "blocks under a header": "Name,Age\nFoxes,\nAna Lee,9\nBen Ito,8\nOwls,\nCy Roe,9\nDi Fox,7",
    "headed blocks": "Foxes\nName,Age\nAna Lee,9\nBen Ito,8\n\nOwls\nName,Age\nCy Roe,9\nDi Fox,7",
    "rows": "Foxes,Ana Lee,Ben Ito\nOwls,Cy Roe,Di Fox",
    "rows with a captain": "Team,Captain,Player 2\nFoxes,Ana Lee,Ben Ito\nOwls,Cy Roe,Di Fox",
    "rows with lists": 'Team,Players\nFoxes,"Ana Lee, Ben Ito"\nOwls,"Cy Roe\nDi Fox"',
}


@pytest.mark.parametrize("title", ["", "Saturday lasertag\n", "Saturday lasertag\n9 May 2026\n\n"])
@pytest.mark.parametrize("layout", LAYOUTS)
def test_common_layouts_are_read_unaided(layout, title):
    text = title + LAYOUTS[layout]
    assert teams_of(read_roster(text.encode(), "list.csv")) == FOUR
    if "," in text and '"' not in text:
        assert teams_of(read_pasted(text.replace(",", "\t"))) == FOUR


@pytest.mark.parametrize(
    ("text", "doubt"),
    [
        ("Name,Friend\nAna Lee,Ben Ito", "“Friend”, which may hold names"),
        ("Name,Team,Name,Team\nAna,Red,Ben,Blue", "“Name”, which may hold names"),
        ("Name,House\nAna,Oak\nBen,Oak\nCy,Elm\nDi,Elm", "may hold teams"),
        ("Pat Lee\n\nName,Team\nAna,Red", "left out: 1"),
        ("Sunday Oke\nAna Lee\nBen Ito", "left out: 1"),
        ("Ana Lee, Red", "“Red” may not be a player’s name"),
        ("Team\nFoxes\nOwls", "“Team” may not be a player’s name"),
        ("Name,Coming?\nAna,Yes\nBen,No", "left out: 3"),
        ("Ana,Ben\nCy,Di", "last names"),
        ("Jo’s tenth\nAna Lee\nBen Ito\nCy Roe", "may not be a player’s name"),
        ("Ana - Red\nBen - Blue", "may not be a player’s name"),
        ("Foxes\nAna\nBen\n\nOwls\nCy\nDi", "blocks"),
    ],
)
def test_a_weak_guess_says_so(text, doubt):
    assert doubt in " ".join(read_roster(text.encode(), "list.csv").doubts)


@pytest.mark.parametrize(
    "text",
    [
        "Tom, Dick, Harry",
        "Tom, Dick and Harry",
        "Tom\nDick\nHarry",
        "Tom,\nDick,\nHarry\nTotal: 3",
        "Name,Team\nTom,TBC\nDick,-\nHarry,n/a",
        "Name,Email,Parent name\nTom,t@example.org,Pat\nDick,d@example.org,Jo\nHarry,,Al",
    ],
)
def test_a_plain_list_raises_no_doubt(text):
    roster = read_pasted(text)
    assert (teams_of(roster), roster.doubts) == ({None: "Tom, Dick, Harry"}, ())


def test_the_organisers_roles_replace_the_guess_and_end_its_doubts():
    layout = Layout(columns=("players", "players"), rows=("heading", "player", "skip"))
    roster = read_pasted("Oak\tElm\nAna\tBen\nCy\tDi", layout)
    assert (teams_of(roster), roster.doubts) == ({"Oak": "Ana", "Elm": "Ben"}, ())
    assert (
        len(read_pasted("Ana, Ben\nCy, Di", Layout(split_lines=False, split_names=True)).players)
        == 4
    )
    with pytest.raises(BadFile, match="has 3 rows, and the list has 2"):
        read_pasted("Oak\tElm\nAna\tBen", layout)


def test_a_layout_that_fails_comes_back_with_its_grid():
    roster = read_roster(b"Name\nAna\n" + b"x" * 81, "a.csv", Layout())
    assert (len(roster.grid.rows), roster.players, roster.problem[:7]) == (3, (), "Line 3:")


def test_another_sheet_can_be_picked_or_each_be_a_team():
    file = workbook(Foxes=[["Ana Lee"], ["Ben Ito"]], Owls=[["Cy Roe"], ["Di Fox"]])
    assert teams_of(read_roster(file, "", Layout(sheet="Owls"))) == {None: FOUR["Owls"]}
    assert teams_of(read_roster(file, "", Layout(sheet="*"))) == FOUR


def test_no_cell_is_cut_off_however_far_out_it_lies():
    file = workbook(A=[["Name"], ["Ana", *[None] * 300, "Far"], *[[]] * 11_000, ["Ben"]])
    rows = [cells for _, cells in read_roster(file).grid.rows]
    assert rows == [["Name", ""], ["Ana", "Far"], ["Ben", ""]]


@pytest.mark.parametrize(
    ("encoding", "names"),
    [
        ("cp1250", "Łukasz Wójcik, Małgorzata Dąbrowska, Paweł Żak"),
        ("cp1254", "Ayşe Yılmaz, Çağla Öztürk, İbrahim Şahin, Barış Doğan"),
        ("cp1252", "José García, Zoë Müller, Björn Åkesson, Chloé Dupont"),
    ],
)
def test_a_code_page_is_guessed_with_a_doubt_and_another_can_be_picked(encoding, names):
    file = "\n".join(["Name", *names.split(", ")]).encode(encoding)
    roster = read_roster(file, "a.csv")
    assert (teams_of(roster), roster.layout.encoding) == ({None: names}, encoding)
    assert "Check the accents" in roster.doubts[0]
    other = read_roster(file, "a.csv", Layout(encoding="cp1257"))
    assert teams_of(other) != teams_of(roster)
    assert "Check the accents" not in " ".join(other.doubts)


def test_one_copied_row_is_doubted():
    assert "one row" in " ".join(read_pasted("Ana Lee\tFoxes").doubts)
    assert not read_pasted("\tAna Lee\n\tBen Roy").doubts
