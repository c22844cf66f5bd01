"""Maps made from a seed, to try the computer leaders on ground that they have never seen."""

from importlib.resources import files
from math import dist
from random import Random

import msgspec
import networkx as nx

from campaign.maps.chart import Chart, Continent, Territory

SHIPPED = ("caribbean", "mediterranean", "europe", "world")


def shipped(id: str) -> Chart:
    file = files("campaign.maps") / "shipped" / f"{id}.json"
    return msgspec.json.decode(file.read_bytes(), type=Chart)


def generated(size: int, seed: int) -> Chart:
    """Scattered points that border their nearest few, in continents of about six."""
    chance = Random(f"{size}/{seed}")
    points = [(chance.uniform(0, 1600), chance.uniform(0, 900)) for _ in range(size)]
    distances = nx.complete_graph(size)
    for one, other, border in distances.edges(data=True):
        border["weight"] = dist(points[one], points[other])
    graph = nx.minimum_spanning_tree(distances)
    for one in range(size):
        nearest = sorted(distances[one], key=lambda other: distances[one][other]["weight"])
        graph.add_edges_from((one, other) for other in nearest[: chance.randint(2, 4)])
    cells = nx.voronoi_cells(
        graph, set(chance.sample(range(size), max(2, size // 6))), weight="steps"
    )
    continents = [
        Continent(f"c{c}", f"Continent {c}", len(cell) * 2 // 3) for c, cell in cells.items()
    ]
    territories = [
        Territory(
            f"t{t}", f"Territory {t}", f"c{c}", tuple(f"t{n}" for n in sorted(graph[t])), *points[t]
        )
        for c, cell in cells.items()
        for t in sorted(cell)
    ]
    return Chart(f"Generated {size}", 1600, 900, tuple(territories), tuple(continents))
