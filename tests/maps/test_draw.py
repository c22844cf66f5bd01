import itertools
import math

import pytest
import shapely
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from campaign.maps.chart import Chart, Continent, Territory
from campaign.maps.check import fault
from campaign.maps.draw import draw, laid_out, redraw
from campaign.maps.paths import shape_of


def sketch(points, borders, one_way=()):
    steps = {(a, b) for a, b in [*borders, *one_way]} | {(b, a) for a, b in borders}
    territories = tuple(
        Territory(a, a.upper(), "land", tuple(b for b in points if (a, b) in steps), *point)
        for a, point in points.items()
    )
    return Chart("Sketch", 1000, 800, territories, (Continent("land", "Land", 2),))


def edited(chart, id_, **changes):
    places = tuple(replace(t, **changes) if t.id == id_ else t for t in chart.territories)
    return replace(chart, territories=places)


def with_new(chart, point, beside):
    for t in chart.territories:
        if t.id in beside:
            chart = edited(chart, t.id, neighbors=(*t.neighbors, "new"))
    new = Territory("new", "New", "land", tuple(beside), *point)
    return replace(chart, territories=(*chart.territories, new))


def routes(chart):
    return {"".join(sorted(route.ends)) for route in chart.routes}


def assert_honest(chart):
    """Units stand on their own land, strangers lie apart, and every border can be seen."""
    assert fault(chart) is None
    shapes = {t.id: shape_of(t.outline) for t in chart.territories}
    for t in chart.territories:
        assert shapes[t.id].contains(shapely.Point(t.x, t.y)), t.id
    for a, b in itertools.combinations(chart.territories, 2):
        gap = shapes[a.id].distance(shapes[b.id])
        assert shapes[a.id].intersection(shapes[b.id]).area < 40, (a.id, b.id)
        if b.id in a.neighbors or a.id in b.neighbors:
            assert gap < 4 or "".join(sorted((a.id, b.id))) in routes(chart), (a.id, b.id)
        else:
            assert gap > 2, (a.id, b.id)


SQUARE = {"a": (300, 300), "b": (450, 300), "c": (450, 450), "d": (300, 450)}
RING = ["ab", "bc", "cd", "da"]


def test_a_ring_of_four_touches_along_its_sides_and_not_across():
    chart = draw(sketch(SQUARE, RING))
    assert_honest(chart)
    assert routes(chart) == set()
    assert [(t.x, t.y) for t in chart.territories] == list(SQUARE.values())


def test_of_two_borders_that_cross_one_is_a_curved_route():
    chart = draw(sketch(SQUARE, [*RING, "ac", "bd"]))
    assert_honest(chart)
    assert routes(chart) in ({"ac"}, {"bd"})
    assert "Q" in chart.routes[0].path


def test_a_one_way_route_runs_the_way_that_units_do():
    chart = draw(sketch({**SQUARE, "e": (900, 700)}, RING, one_way=["ea"]))
    assert [route.ends for route in chart.routes] == [("e", "a")]


def test_a_border_across_the_whole_map_goes_round_the_back():
    row = {name: (60 + 110 * i, 400) for i, name in enumerate("abcdefghi")}
    (route,) = draw(sketch(row, [*itertools.pairwise(row), "ai"])).routes
    assert route.path.count("M") == 2


def test_drawing_gives_the_same_board_every_time():
    chart = draw(sketch(SQUARE, [*RING, "ac", "bd"]))
    assert draw(chart) == chart == redraw(chart)


def test_a_continent_gets_a_colour_and_a_spot_in_open_water():
    chart = draw(sketch(SQUARE, RING))
    (land,) = chart.continents
    assert land.color.startswith("#")
    gap = min(
        shape_of(t.outline).distance(shapely.Point(land.x, land.y)) for t in chart.territories
    )
    assert 10 < gap < 100


@pytest.mark.parametrize(
    "points",
    [
        [(5, 5)] * 5,
        [(100 * i, 100) for i in range(5)],
        [(i, i) for i in range(5)],
        [(math.nan, math.nan)] * 5,
        [(100, 100), (200, 120), (math.nan, math.nan), (400, 100), (400, 100)],
        [(-500, -9), (0, 0), (9e4, 3), (80, 80), (7, 7)],
    ],
    ids=["coincident", "in a row", "tiny", "missing", "one missing", "scattered"],
)
def test_awkward_points_still_make_a_board(points):
    chart = laid_out(sketch(dict(zip("abcde", points, strict=True)), ["ab", "bc", "cd", "de"]))
    assert_honest(chart)
    assert all(0 < t.x < chart.width and 0 < t.y < chart.height for t in chart.territories)


def test_a_chart_with_no_territories_is_left_blank():
    assert draw(sketch({}, [])) == sketch({}, [])


def test_a_new_territory_takes_free_space_and_the_others_keep_their_outlines():
    before = draw(sketch(SQUARE, RING))
    after = draw(with_new(before, (600, 300), "b"))
    assert_honest(after)
    assert [t.outline for t in after.territories[:4]] == [t.outline for t in before.territories]
    assert routes(after) == set()


def test_a_new_territory_on_anothers_land_is_ceded_a_foothold():
    assert_honest(draw(with_new(draw(sketch(SQUARE, RING)), (260, 290), "a")))


def test_routes_follow_the_borders_among_kept_outlines():
    ring = draw(sketch(SQUARE, RING))
    across = draw(edited(ring, "a", neighbors=("b", "c", "d")))
    assert routes(across) == {"ac"}
    assert draw(edited(across, "a", neighbors=("b", "d"))) == ring


def test_water_opens_between_kept_outlines_when_their_border_goes():
    ring = draw(sketch(SQUARE, RING))
    chart = draw(edited(edited(ring, "a", neighbors=("d",)), "b", neighbors=("c",)))
    assert_honest(chart)


@st.composite
def sketches(draw_from):
    spots = st.tuples(st.integers(0, 1000), st.integers(0, 800))
    points = dict(zip("abcdefghijkl", draw_from(st.lists(spots, min_size=1)), strict=False))
    ids = st.sampled_from(sorted(points))
    return sketch(points, [(a, b) for a, b in draw_from(st.lists(st.tuples(ids, ids))) if a != b])


@settings(max_examples=60, derandomize=True, deadline=None, database=None)
@given(sketches())
def test_what_looks_adjacent_is_adjacent(chart):
    assert_honest(draw(chart))


@settings(max_examples=40, derandomize=True, deadline=None, database=None)
@given(sketches(), st.integers(0, 1000), st.integers(0, 800))
def test_a_territory_can_be_added_anywhere(chart, x, y):
    assert_honest(draw(with_new(draw(chart), (x, y), "a")))


@pytest.mark.parametrize(
    ("path", "area"),
    [
        ("M0 0L10 0 10 10 0 10Z", 100),
        ("m5,5h10v10H5z", 100),
        ("M0 0h10v10h-10zm2 2h2v2h-2z", 96),
        ("M0 0Q5 0 10 0c0 2 0 8 0 10L0 1e1", 100),
        ("M0 0L10 10 10 0 0 10z", 50),
        ("", 0),
    ],
)
def test_outlines_are_read_in_any_spelling(path, area):
    assert shape_of(path).area == pytest.approx(area)
