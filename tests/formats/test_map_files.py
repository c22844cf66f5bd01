import json
from importlib.resources import files as files_of

import msgspec
import pytest
import shapely

from campaign.formats import BadFile
from campaign.formats.maps import Picks, read_map, write_map
from campaign.formats.picture import clean_picture
from campaign.maps.chart import Chart
from campaign.maps.flaws import flaws
from campaign.maps.paths import shape_of
from tests.formats.samples import (
    BLOCKS,
    CONQUEST,
    DOMINATION,
    GEOJSON,
    KML,
    block,
    feature,
    geojson,
    picture,
    zipped,
)


def read(content, **options):
    return read_map(
        content.encode() if isinstance(content, str) else content, "my_town.x", **options
    )


def borders(imported):
    return {t.id: set(t.neighbors) for t in imported.chart.territories}


def names(imported):
    return [t.name for t in imported.chart.territories]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "latin-1", "utf-16"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_domination(encoding, line_end):
    imported = read(DOMINATION.replace("\n", line_end).encode(encoding))
    assert imported.chart.name == "Two Shores"
    assert names(imported) == ["Old Mill", "Ford", "Ford", "Café"]
    assert [t.neighbors for t in imported.chart.territories] == [
        *(("ford",), ("old-mill", "ford-2"), ("ford", "cafe"), ())
    ]
    assert [(c.name, c.bonus) for c in imported.chart.continents] == [("West Bank", 3), ("Côte", 0)]


def test_conquest_matches_names_whatever_their_spacing_and_case():
    imported = read(CONQUEST)
    assert (imported.chart.name, imported.chart.credit) == ("My Town", "Map by A. Mapper")
    assert borders(imported) == {
        "old-mill": {"ford"},
        "ford": {"old-mill", "quay"},
        "quay": {"ford", "cafe"},
        "cafe": set(),
    }
    assert [t.continent for t in imported.chart.territories] == ["west-bank"] * 2 + ["cote"] * 2


def test_points_stay_in_proportion_to_the_maps_picture():
    points = [(t.x, t.y) for t in read(CONQUEST).chart.territories]
    assert points == [(150, 150), (300, 175), (450, 150), (375, 325)]


def test_a_map_without_positions_is_laid_out_by_its_borders():
    imported = read(
        "[continents]\nA 1\n[countries]\n1 X 1\n2 Y 1\n3 Z 1\n[borders]\n1 2\n2 1 3\n3 2"
    )
    assert all(t.outline for t in imported.chart.territories)
    assert imported.chart.routes == ()
    assert "placed by their borders: 3" in imported.notes[0]


FOUR_BLOCKS = {
    "mill": {"ford", "quay"},
    "ford": {"mill", "cafe"},
    "quay": {"mill", "cafe"},
    "cafe": {"ford", "quay"},
}


@pytest.mark.parametrize("file", [GEOJSON, KML, zipped("doc.kml", KML)], ids=["json", "kml", "kmz"])
def test_districts_border_across_a_small_gap_but_not_at_a_corner(file):
    imported = read(file)
    assert borders(imported) == FOUR_BLOCKS
    assert not imported.name_unclear
    assert imported.chart.routes == ()
    mill, ford, quay, _ = imported.chart.territories
    assert ford.x > mill.x
    assert quay.y < mill.y  # North is up.
    assert (mill.y - quay.y) / (ford.x - mill.x) == pytest.approx(1.5, abs=0.02)  # At 48° north.


def test_an_island_is_joined_by_a_route():
    imported = read(geojson(feature(r, name=n) for n, r in {**BLOCKS, "Isle": block(4, 0)}.items()))
    assert [route.ends for route in imported.chart.routes] == [("ford", "isle")]
    assert flaws(imported.chart) == []


def test_the_banks_of_a_river_are_joined_where_they_face_each_other():
    rings = {"a": block(0, 0), "b": block(1, 0), "c": block(0, 1.08), "d": block(1, 1.08)}
    chart = read(geojson(feature(ring, name=name) for name, ring in rings.items())).chart
    assert {route.ends for route in chart.routes} == {("a", "c"), ("b", "d")}


def test_districts_astride_the_date_line_lie_side_by_side():
    west = [[179, 0], [180, 0], [180, 1], [179, 1]]
    east = [[-180, 0], [-179, 0], [-179, 1], [-180, 1]]
    imported = read(geojson([feature(west, name="W"), feature(east, name="E")]))
    assert (borders(imported), imported.chart.routes) == ({"w": {"e"}, "e": {"w"}}, ())


def test_crossed_and_hollow_districts_have_their_units_well_inside():
    bow = [[0, 0], [900, 900], [900, 0], [0, 900]]
    u = [
        [900, 0],
        [1800, 0],
        [1800, 900],
        [1600, 900],
        [1600, 200],
        [1100, 200],
        [1100, 900],
        [900, 900],
    ]
    for t in read(geojson([feature(bow, name="Bow"), feature(u, name="U")])).chart.territories:
        assert shape_of(t.outline).buffer(-60).contains(shapely.Point(t.x, t.y))


def test_a_district_with_a_very_long_jagged_edge_is_read():
    saw = [[i / 100, 1000 + i % 2] for i in range(100_000)]
    below = feature([[0, 0], [1000, 0], [1000, -500], [0, -500]], name="Below")
    imported = read(geojson([feature([*saw, [1000, 0], [0, 0]], name="Saw"), below]))
    assert borders(imported) == {"saw": {"below"}, "below": {"saw"}}


def test_pins_and_the_towns_own_outline_are_left_out():
    pin = {"type": "Feature", "geometry": {"type": "Point", "coordinates": [2, 48]}}
    town = feature(block(0, 0, gap=-0.00995), name="Town")
    imported = read(geojson([pin, town, *json.loads(GEOJSON)["features"]]))
    assert borders(imported) == FOUR_BLOCKS
    assert [note.split()[0] for note in imported.notes] == ["Pins,", "Town"]


def test_continents_are_proposed_or_taken_from_the_file():
    cells = [(x, y) for x in range(6) for y in range(4)]
    proposed = read(geojson(feature(block(x, y)) for x, y in cells)).chart.continents
    assert 3 <= len({c.name for c in proposed}) == len(proposed) <= 6
    assert all(c.bonus >= 2 for c in proposed)
    boroughs = (feature(block(x, y), borough="Uptown" if y else "Docks") for x, y in cells)
    given = read(geojson(boroughs)).chart.continents
    assert [(c.name, c.bonus) for c in given] == [("Docks", 4), ("Uptown", 8)]


def test_the_organiser_picks_the_name_when_it_is_unclear():
    file = geojson(feature(ring, name_en=n, name_fr=f"Le {n}") for n, ring in BLOCKS.items())
    imported = read(file)
    assert imported.name_unclear
    assert imported.name_choices[1].samples == ("Le Mill", "Le Ford", "Le Quay")
    picked = read(file, picks=Picks("NAME_FR"))
    assert (names(picked)[0], picked.name_unclear) == ("Le Mill", False)
    with pytest.raises(BadFile, match=r"no property “nom”.*“name_en”"):
        read(file, picks=Picks("nom"))


def test_an_export_comes_back_with_nothing_lost():
    background = clean_picture(picture()).data
    files = (files_of("campaign.maps") / "shipped").glob("*.json")
    shipped = [msgspec.json.decode(file.read_bytes(), type=Chart) for file in files]
    for chart in (read(CONQUEST).chart, read(KML).chart, *shipped):
        imported = read(write_map(chart, background))
        assert (imported.chart, imported.picture) == (chart, background)


def test_the_picture_in_an_export_is_cleaned():
    file = write_map(read(CONQUEST).chart, clean_picture(picture()).data + b"<script>")
    assert b"<script>" not in read(file).picture


@pytest.mark.parametrize(
    ("part", "field", "value", "cause"),
    [
        ("territories", "outline", 'M0 0"/><script>', "outline of Old Mill cannot be drawn"),
        ("territories", "outline", "M0 0L1", "“L” has 1 numbers"),
        ("territories", "outline", "M0 0L1e99 0", "far off the map"),
        ("territories", "neighbors", ["atlantis"], "unknown neighbour, 'atlantis'"),
        ("territories", "neighbors", ["ford", "ford"], "twice"),
        ("territories", "continent", "mu", "unknown continent"),
        ("territories", "id", "ford", "More than one territory has the id “ford”"),
        ("territories", "id", "<b>", "letters, digits or hyphens"),
        ("territories", "name", "x" * 81, "1 to 80 characters"),
        ("territories", "x", float("nan"), "far off the map"),
        ("territories", "x", "left", r"territories\[0\]\.x"),
        ("continents", "color", "url(//evil)", "colour of West Bank"),
        ("continents", "bonus", -1, "bonus of West Bank"),
    ],
)
def test_a_tampered_export_is_refused(part, field, value, cause):
    document = json.loads(write_map(read(CONQUEST).chart))
    document["chart"][part][0][field] = value
    with pytest.raises(BadFile, match=cause):
        read(json.dumps(document))


REFUSALS = {
    "is empty": b"",
    "is empty\\.": " \n",
    "too large": b" " * (20 * 2**20 + 1),
    "not a text file": picture(),
    "not a map": "Name,Team\nAna,Red",
    "Line 13: Quay has an unknown neighbour, “Cave”": CONQUEST.replace("Ford,Café", "Cave"),
    "Line 15: The territory “QUAY” is a duplicate of line 13": CONQUEST + "QUAY,1,1,Côte",
    "Line 14: Café is in an unknown continent": CONQUEST.replace("130,Côte", "130,Mu"),
    "Line 6: The bonus of West Bank should be a whole number": CONQUEST.replace("=3", "=x"),
    "Line 14: A territory should read": CONQUEST[:-9],
    "no \\[Territories\\]": CONQUEST[:70],
    "Line 19: The file ends before the borders of Ford": DOMINATION.removesuffix("3 2 7\n7\n"),
    "Line 15: A country should read": DOMINATION.replace("150 130", "150"),
    "\\[borders\\] section is missing": DOMINATION.partition("[borders]")[0],
    "1,001 territories": CONQUEST + "".join(f"T{i},1,1,Côte\n" for i in range(997)),
    "1,001 territories,": geojson(feature(block(i, 0)) for i in range(1001)),
    "on top of each other": geojson([feature(block(0, 0))] * 100),
    "Line 1: The JSON is damaged or cut off": GEOJSON[:-30],
    "JSON is nested too deeply": "[" * 100_000,
    "neither GeoJSON nor": '{"a": 1}',
    "no districts": geojson([]),
    "Feature 1 has coordinates that are missing": geojson([feature([[1], [2], [3]])]),
    "nowhere on Earth": geojson([feature([[0, 0], [1, 1], [float("inf"), 0]])]),
    "crosses itself too often": geojson([feature([[i * i % 97, i * 7 % 89] for i in range(900)])]),
    "over 20,000 shapes": geojson([{}] * 20_001),
    "has any area": geojson([feature([[0, 0], [1, 1], [2, 2]])]),
    "newer Laser/WAR": '{"format": "laserwar-map", "version": 2}',
    "Line 3: The XML is damaged or cut off": KML[:120],
    "XML is nested too deeply": "<kml>" + "<Folder>" * 1000,
    "XML entities": '<!DOCTYPE kml [<!ENTITY a "aaaa">]><kml>&a;</kml>',
    "not KML": "<svg/>",
    "only links": "<kml><NetworkLink/></kml>",
    "unpacks to more": zipped("doc.kml", b" " * 61 * 2**20),
    "holds no KML": zipped("notes.txt", "hello"),
    "damaged, cut off": zipped("doc.kml", KML)[:-40],
}


@pytest.mark.parametrize("cause", REFUSALS)
def test_a_bad_file_is_refused_with_its_cause(cause):
    with pytest.raises(BadFile, match=cause):
        read(REFUSALS[cause])
