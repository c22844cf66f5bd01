"""A place for every territory: those that have none get one, and crowded ones get room."""

import networkx as nx
import numpy as np
from numpy.typing import NDArray

from campaign.maps.paths import Points

USUAL_SPACING = 130.0  # Room for a name and a few units.
LEAST_SPACING = 40.0
GOLDEN_ANGLE = 2.39996  # Directions that follow at this angle never repeat.


def distances(a: Points, b: Points) -> Points:
    across, down = a[:, None, 0] - b[:, 0], a[:, None, 1] - b[:, 1]
    return np.asarray(np.sqrt(across * across + down * down))


def nearest_three(points: Points) -> Points:
    return np.sort(distances(points, points), axis=1)[:, 1:4]


def spacing_of(points: Points) -> float:
    """The usual distance between neighbours, rounded so that a small edit rarely changes it."""
    distinct = np.unique(points, axis=0)
    if len(distinct) < 2:
        return USUAL_SPACING
    nearest = nearest_three(distinct)
    usual = np.median(nearest[:, 0]) * 1.25 if len(distinct) < 8 else np.median(nearest)
    return float(1.1 ** np.round(np.log(max(usual, 1e-6)) / np.log(1.1)))


def framed(points: Points, graph: "nx.Graph[int]") -> tuple[Points, float, float]:
    """Every point, and the size of a map round them. A point that is missing is NaN.

    Sensible points stay as they are, so that the picture they were taken from still fits.
    """
    known = np.isfinite(points.sum(axis=1))
    if len(np.unique(points[known], axis=0)) <= len(points) / 2:
        points = _from_borders(graph)
    else:
        points = _among_neighbors(points.copy(), known, graph)
    spacing = spacing_of(points)
    low, extent = points.min(axis=0), np.ptp(points, axis=0).max()
    if not LEAST_SPACING <= spacing <= 8 * USUAL_SPACING or low.min() < 0 or low.max() > 2 * extent:
        scale = min(USUAL_SPACING / spacing, 50_000 / max(extent, 1e-6))
        points, spacing = (points - low) * scale + USUAL_SPACING, USUAL_SPACING
    margins = np.clip(points.min(axis=0), 0.9 * spacing, 2 * spacing)
    width, height = np.ceil(points.max(axis=0) + margins).tolist()
    return points, width, height


def _among_neighbors(points: Points, known: NDArray[np.bool_], graph: "nx.Graph[int]") -> Points:
    middle = points[known].mean(axis=0)
    for layer in nx.bfs_layers(graph, np.flatnonzero(known).tolist()):
        for i in layer:
            if not known[i]:
                points[i] = np.nanmean(points[list(graph[i])], axis=0)
    points[np.isnan(points).any(axis=1)] = middle
    return points


def _from_borders(graph: "nx.Graph[int]") -> Points:
    """Points whose distances are near the counts of steps between them (stress majorisation)."""
    count = len(graph)
    joined = graph.copy()
    nx.add_path(joined, [min(part) for part in nx.connected_components(graph)])
    pivots = np.unique(np.linspace(0, count - 1, 60).astype(int))
    lengths = (nx.single_source_shortest_path_length(joined, int(pivot)) for pivot in pivots)
    hops = np.array([[length[i] for i in range(count)] for length in lengths], dtype=float).T
    squares = hops**2 - (hops**2).mean(axis=0)
    axes = np.linalg.svd(squares - squares.mean(axis=1, keepdims=True), full_matrices=False)[0]
    start = np.hstack([axes, np.zeros((count, 1))])[:, :2]
    points: Points = start * hops.max() * count**0.5 / 4 + _directions(count) * 0.2
    weights = np.where(hops > 0, 1 / np.maximum(hops, 1) ** 2, 1.0)[..., None]
    for _ in range(60):
        away = points[:, None] - points[pivots]
        away *= (hops / np.maximum(distances(points, points[pivots]), 1e-9))[..., None]
        points = ((points[pivots] + away) * weights).sum(axis=1) / weights.sum(axis=1)
    points -= points.mean(axis=0)
    points = points @ np.linalg.eigh(points.T @ points)[1][:, ::-1]  # Longest axis first.
    points = (points - points.min(axis=0) + 1) * USUAL_SPACING
    return spread(points, np.ones(count, dtype=bool), 1.4 * USUAL_SPACING, np.full(2, np.inf))


def spread(points: Points, loose: NDArray[np.bool_], spacing: float, size: Points) -> Points:
    """Nudges the loose points off each other and off the edge of the map."""
    room, margin = 0.5 * spacing, np.minimum(0.4 * spacing, size / 4)
    points = points.copy()
    for _ in range(30):
        points[loose] = np.clip(points[loose], margin, size - margin)
        crowded = distances(points, points) < 0.9 * room
        np.fill_diagonal(crowded, False)
        movers, others = np.nonzero(crowded & loose[:, None])
        if not len(movers):
            break
        directions = _directions(len(points)) * room / 50  # Separates equal points.
        away = points[movers] - points[others] + directions[movers] - directions[others]
        gaps = np.maximum(np.hypot(*away.T), 1e-9)[:, None]
        crowd = np.sqrt(np.bincount(movers)[movers])[:, None]
        np.add.at(points, movers, away / gaps * (room - gaps) * 0.6 / crowd)
    points[loose] = np.clip(points[loose], margin / 2, size - margin / 2).round(1)
    return points


def _directions(count: int) -> Points:
    angles = np.arange(count) * GOLDEN_ANGLE
    return np.column_stack([np.cos(angles), np.sin(angles)])
