"""Any bytes give a sound result or a refusal. Damaged samples reach deeper than random ones."""

from contextlib import suppress

from hypothesis import given, settings
from hypothesis import strategies as st

from campaign.formats import BadFile
from campaign.formats.maps import read_map, write_map
from campaign.formats.picture import MEMORY
from campaign.formats.reencode import reencode
from campaign.formats.roster import read_pasted, read_roster
from campaign.formats.scores import read_scores
from campaign.maps.check import fault
from tests.formats import samples

quickly = settings(max_examples=150, derandomize=True, deadline=None, database=None)
SCRAPS = [
    b"",
    b"\n",
    b",",
    b"\t",
    b'"',
    b"0",
    b"-",
    b"9" * 12,
    b"1e400",
    b"null",
    b"[]",
    b"\\ud800",
]


@st.composite
def damaged(draw, *files):
    data = draw(st.sampled_from([f.encode() if isinstance(f, str) else f for f in files]))
    for _ in range(draw(st.integers(1, 3))):
        start = draw(st.integers(0, len(data)))
        lost = draw(st.sampled_from([0, 1, 1, 2, 5, 40, len(data)]))
        data = (
            data[:start]
            + draw(st.sampled_from(SCRAPS) | st.binary(max_size=3))
            + data[start + lost :]
        )
    return data


EXPORT = write_map(read_map(samples.GEOJSON, "town").chart, samples.picture())
MAPS = (samples.DOMINATION, samples.CONQUEST, samples.GEOJSON, samples.KML, EXPORT)
ROSTERS = (
    'Club\n\nFirst name;Last name;Team\nAna;"Lee";Red\nBen;Ng;Blue\n',
    "Red:\n1. Ana, Ben\nBlue: Cy\n",
    "Ana\t12\tRed\nBen\t13\tBlue\n",
)


@quickly
@given(st.binary() | damaged(*MAPS) | damaged(*MAPS, samples.zipped("doc.kml", samples.KML)))
def test_maps(data):
    with suppress(BadFile):
        chart = read_map(data, "town").chart
        assert fault(chart) is None
        assert read_map(write_map(chart), "again").chart == chart


@quickly
@given(st.binary() | damaged(*ROSTERS, samples.workbook(A=[["Name"], ["Ana"]])))
def test_rosters(data):
    with suppress(BadFile):
        assert all(0 < len(name) <= 80 for name, _ in read_roster(data, "list.csv").players)


@quickly
@given(st.text() | damaged(*ROSTERS).map(lambda data: data.decode(errors="replace")))
def test_pasted_text(text):
    with suppress(BadFile):
        assert all(0 < len(name) <= 80 for name, _ in read_pasted(text).players)


@quickly
@given(st.binary() | damaged(samples.LASERFORCE, samples.LASERMAXX))
def test_scores(data):
    with suppress(BadFile):
        scores = read_scores(data)
        for team in scores.teams:
            assert scores.questions if team.left is None else 0 <= team.left <= team.entered


@quickly
@given(damaged(*(samples.picture(kind=kind) for kind in ("PNG", "JPEG", "GIF", "BMP", "WEBP"))))
def test_pictures(data):
    """It is run in this process, where an unexpected error is not turned into a refusal."""
    with suppress(BadFile):
        assert reencode(data, MEMORY).data[8:12] == b"WEBP"
