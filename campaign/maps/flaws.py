"""What would spoil a game on a chart."""

from collections.abc import Iterable, Iterator

import networkx as nx
from msgspec import Struct

from campaign.maps.chart import Chart

NAMED = 4  # A sentence names this many territories, and counts the rest.


class Flaw(Struct, frozen=True):
    kind: str  # too_small, cut_off, no_way_out, no_way_in or empty_continent
    message: str
    territories: tuple[str, ...] = ()
    continent: str = ""


def flaws(chart: Chart) -> list[Flaw]:
    found = []
    if len(chart.territories) < 2:
        found.append(Flaw("too_small", "A map needs at least two territories, one for each home."))
    else:
        found.extend(_connection_flaws(chart))
    used = {territory.continent for territory in chart.territories}
    found.extend(
        Flaw("empty_continent", f"{continent.name} has no territories.", continent=continent.id)
        for continent in chart.continents
        if continent.id not in used
    )
    return found


def steps(chart: Chart) -> "nx.DiGraph[int]":
    """The steps that a unit may take, between positions in the list of territories."""
    position = {territory.id: i for i, territory in enumerate(chart.territories)}
    graph: nx.DiGraph[int] = nx.DiGraph()
    graph.add_nodes_from(range(len(chart.territories)))
    graph.add_edges_from(
        (i, position[neighbor])
        for i, territory in enumerate(chart.territories)
        for neighbor in territory.neighbors
    )
    return graph


def _connection_flaws(chart: Chart) -> Iterator[Flaw]:
    graph = steps(chart)
    mainland, *apart = sorted(nx.weakly_connected_components(graph), key=len, reverse=True)
    for part in apart:
        yield _flaw(chart, "cut_off", "No border joins {} to the rest of the map.", part)
    # Within a region every territory can be reached from every other.
    regions = nx.condensation(graph.subgraph(mainland))
    members = {region: regions.nodes[region]["members"] for region in regions}
    largest = max(members, key=lambda region: len(members[region]))
    for region, part in members.items():
        if region != largest and not regions.out_degree(region):
            yield _flaw(chart, "no_way_out", "There is no way out of {}.", part)
        elif region != largest and not regions.in_degree(region):
            yield _flaw(chart, "no_way_in", "There is no way into {}.", part)


def _flaw(chart: Chart, kind: str, sentence: str, part: Iterable[int]) -> Flaw:
    territories = [chart.territories[i] for i in sorted(part)]
    names = [territory.name for territory in territories]
    if len(names) > NAMED + 1:
        names[NAMED:] = [f"{len(names) - NAMED} more"]
    listed = " and ".join(filter(None, [", ".join(names[:-1]), names[-1]]))
    return Flaw(kind, sentence.format(listed), tuple(territory.id for territory in territories))
