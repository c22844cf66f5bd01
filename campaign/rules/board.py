"""The map as the rules see it: territories, borders and continents."""

from collections.abc import Mapping
from functools import cached_property

import networkx as nx

from campaign.maps.chart import Chart
from campaign.maps.names import with_distinct_names
from campaign.rules.refusal import Refusal


class Board:
    def __init__(self, chart: Chart) -> None:
        self.names = {t.id: t.name for t in with_distinct_names(chart).territories}
        self.graph: nx.DiGraph[str] = nx.DiGraph()
        self.graph.add_nodes_from(self.names)
        self.graph.add_edges_from((t.id, to) for t in chart.territories for to in t.neighbors)
        self.continents = {c.id: c for c in chart.continents}
        self.continent_of = {t.id: self.continents[t.continent] for t in chart.territories}
        self.members: dict[str, list[str]] = {}
        for territory in chart.territories:
            self.members.setdefault(territory.continent, []).append(territory.id)
        # Steps and refuges follow a one-way border's direction; sight crosses it both ways (4.2).
        self.exits = {t: tuple(self.graph.successors(t)) for t in self.graph}
        self.in_sight = {t: frozenset((t, *nx.all_neighbors(self.graph, t))) for t in self.graph}
        self.routes = {frozenset(route.ends) for route in chart.routes}
        self._distances: dict[str, Mapping[str, int]] = {}
        self._either_way: dict[str, Mapping[str, int]] = {}

    def name(self, territory: str) -> str:
        if territory not in self.names:
            raise Refusal(f"This map has no territory “{territory}”.")
        return self.names[territory]

    def distances(self, territory: str) -> Mapping[str, int]:
        """Steps from here to each territory that can be reached."""
        if territory not in self._distances:
            self._distances[territory] = nx.single_source_shortest_path_length(
                self.graph, territory
            )
        return self._distances[territory]

    def distances_either_way(self, territory: str) -> Mapping[str, int]:
        """The same, when a one-way border may be crossed in both directions."""
        if territory not in self._either_way:
            self._either_way[territory] = nx.single_source_shortest_path_length(
                self.graph.to_undirected(as_view=True), territory
            )
        return self._either_way[territory]

    def gap(self, one: str, other: str) -> int:
        """Steps between two territories, the shorter way; the map's size if there is no way."""
        far = len(self.names)
        return min(self.distances(one).get(other, far), self.distances(other).get(one, far))

    def has_way_out(self, territory: str) -> bool:
        """Whether a unit can leave it, and go on to the main part of the map."""
        return bool(self.exits[territory]) and self.mainland[0] in self.distances(territory)

    @cached_property
    def mainland(self) -> tuple[str, ...]:
        """The largest part of the map within which a unit can get everywhere and back."""
        part = max(nx.strongly_connected_components(self.graph), key=lambda p: (len(p), min(p)))
        return tuple(t for t in self.names if t in part)
