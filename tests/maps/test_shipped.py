"""The shipped maps, judged from their files alone: as drawings, and as games."""

import gzip
import re
from collections import Counter
from itertools import combinations, pairwise
from pathlib import Path

import msgspec
import networkx as nx
import numpy as np
import pytest
import shapely

import campaign.maps
from campaign.maps.chart import Chart
from campaign.maps.check import fault
from campaign.maps.flaws import flaws

SHIPPED = Path(campaign.maps.__file__).parent / "shipped"
SMALL = {"caribbean": 9, "mediterranean": 15, "europe": 24}
VISIBLE_EDGE, CLEAR_GAP = 14, 9


def read(name):
    return msgspec.json.decode((SHIPPED / f"{name}.json").read_bytes(), type=Chart)


def points(path):
    return np.array(re.findall(r"-?[\d.]+", path), dtype=float).reshape(-1, 2)


def outline(path):
    rings = path.split("z")[:-1]
    return shapely.MultiPolygon([shapely.Polygon(points(r).cumsum(0).round(1)) for r in rings])


def bezier(controls):
    along = np.linspace(0, 1, 20)[:, None]
    while len(controls) > 1:
        controls = [a * (1 - along) + b * along for a, b in pairwise(controls)]
    return controls[0]


def strokes(path):
    """A route's lines: one, or two where it leaves by the edges."""
    for stroke in path.split("M")[1:]:
        spots, step = points(stroke), 2 if "Q" in stroke else 3
        curves = [bezier(spots[n : n + step + 1]) for n in range(0, len(spots) - 1, step)]
        yield shapely.LineString(np.vstack(curves))


def box(x, y, width, height):
    return shapely.box(x - width / 2, y - height / 2, x + width / 2, y + height / 2)


def board(chart):
    return nx.Graph({t.id: t.neighbors for t in chart.territories})


def pairs_that_meet(shapes):
    return [(a, b) for a, b in combinations(shapes, 2) if shapes[a].intersects(shapes[b])]


@pytest.fixture(scope="module", params=sorted(path.stem for path in SHIPPED.glob("*.json")))
def chart(request):
    return read(request.param)


@pytest.fixture(scope="module")
def lands(chart):
    return {t.id: outline(t.outline) for t in chart.territories}


def test_a_map_passes_the_checks_for_an_uploaded_one(chart):
    assert (fault(chart), flaws(chart)) == (None, [])


def test_a_map_is_small_enough_to_load_at_once(chart):
    assert len(gzip.compress(msgspec.json.encode(chart))) < 30_000


def test_borders_run_both_ways_and_join_the_map_and_each_continent(chart):
    steps = {(t.id, neighbor) for t in chart.territories for neighbor in t.neighbors}
    assert steps == {(b, a) for a, b in steps}
    assert nx.is_connected(board(chart))
    assert {t.continent for t in chart.territories} == {c.id for c in chart.continents}
    for continent in chart.continents:
        members = [t.id for t in chart.territories if t.continent == continent.id]
        assert nx.is_connected(board(chart).subgraph(members)), continent.id


def test_outlines_are_valid_and_within_the_frame(chart, lands):
    frame = shapely.box(0, 0, chart.width, chart.height)
    assert [id for id, land in lands.items() if not (land.is_valid and frame.covers(land))] == []


def test_outlines_meet_exactly(lands):
    assert shapely.coverage_is_valid(list(lands.values()))


def test_a_border_without_a_route_is_a_visible_edge(chart, lands):
    by_land = board(chart)
    by_land.remove_edges_from(route.ends for route in chart.routes)
    edges = {(a, b): (lands[a].boundary & lands[b].boundary) for a, b in by_land.edges}
    # End to end, since a short edge can wiggle its way to any length.
    spans = {pair: 2 * shapely.minimum_bounding_radius(edge) for pair, edge in edges.items()}
    assert {pair: span for pair, span in spans.items() if span < VISIBLE_EDGE} == {}


def test_all_other_territories_keep_clear_of_each_other(chart, lands):
    apart = [*nx.non_edges(board(chart)), *(route.ends for route in chart.routes)]
    gaps = {(a, b): lands[a].distance(lands[b]) for a, b in apart}
    assert {pair: gap for pair, gap in gaps.items() if gap < CLEAR_GAP} == {}


def test_a_route_runs_from_one_neighbor_to_the_other_and_touches_no_third(chart, lands):
    for route in chart.routes:
        lines, (start, end) = list(strokes(route.path)), route.ends
        assert board(chart).has_edge(start, end)
        assert lands[start].contains(shapely.Point(lines[0].coords[0])), route.ends
        assert lands[end].contains(shapely.Point(lines[-1].coords[-1])), route.ends
        touched = {id for id, land in lands.items() if shapely.dwithin(land, lines, 3).any()}
        assert touched == {start, end}


def test_units_stand_well_inside_their_territory(chart, lands):
    spots = {t.id: shapely.Point(t.x, t.y).buffer(6) for t in chart.territories}
    assert [id for id, spot in spots.items() if not lands[id].contains(spot)] == []


def test_names_rows_of_three_units_and_routes_keep_clear_of_each_other(chart):
    things = {r.ends: shapely.MultiLineString(list(strokes(r.path))) for r in chart.routes}
    for t in chart.territories:
        lines = t.label.lines
        assert " ".join(lines) == t.name
        things[t.name] = box(t.label.x, t.label.y, 8.4 * max(map(len, lines)), 15 * len(lines))
        things[t.id, "units"] = shapely.LineString([(t.x - 30, t.y), (t.x + 30, t.y)]).buffer(15)
    assert pairs_that_meet(things) == []


def test_a_continent_is_named_at_sea(chart, lands):
    for continent in chart.continents:
        name = box(continent.x, continent.y, 11 * len(continent.name), 36)
        assert shapely.box(0, 0, chart.width, chart.height).covers(name), continent.id
        assert not name.intersects(list(lands.values())).any(), continent.id


def test_the_world_is_the_classic_one():
    world = read("world")
    sizes = Counter(t.continent for t in world.territories)
    assert (len(board(world)), board(world).size()) == (42, 83)
    assert {c.id: (sizes[c.id], c.bonus) for c in world.continents} == {
        "north-america": (9, 5),
        "south-america": (4, 2),
        "europe": (7, 5),
        "africa": (6, 3),
        "asia": (12, 7),
        "australia": (4, 2),
    }


def test_alaska_and_kamchatka_meet_by_the_edges():
    world = read("world")
    (route,) = (r for r in world.routes if r.ends == ("alaska", "kamchatka"))
    leaving, returning = strokes(route.path)
    x, y = leaving.coords[-1]
    assert (x, returning.coords[0]) == (0, (world.width, y))


@pytest.mark.parametrize(("name", "size"), SMALL.items())
def test_a_small_map_has_no_dead_end_and_no_single_gate(name, size):
    chart = read(name)
    assert len(chart.territories) == size
    assert 3 <= len(chart.continents) <= 6
    assert nx.is_biconnected(board(chart))
    assert nx.diameter(board(chart)) >= 4


@pytest.mark.parametrize("name", SMALL)
@pytest.mark.parametrize("teams", [2, 3])
def test_a_small_map_has_several_fair_sets_of_homes(name, teams):
    steps = dict(nx.all_pairs_shortest_path_length(board(read(name))))

    def fair(homes):
        """All three steps apart, and first to as many territories as each other, give or take 1."""
        firsts = [
            sum(all(steps[home][t] < steps[h][t] for h in homes if h != home) for t in steps)
            for home in homes
        ]
        apart = all(steps[a][b] == 3 for a, b in combinations(homes, 2))
        return apart and max(firsts) - min(firsts) <= 1

    assert sum(map(fair, combinations(steps, teams))) >= 2
