"""What the runs so far say of an opening, by Gaussian process regression.

Openings that differ little play alike, so every run also tells of its neighbours.
"""

from collections import Counter
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from campaign.rules.board import Board
from campaign.rules.start.openings import Opening

Numbers = NDArray[np.float64]
# How far a seat's share of the wins is from even before any run, and how many differences make
# two openings unalike. One small change is two to four differences.
SPREAD, UNALIKE = 0.11, 24
QUIRK = 0.015  # The part of a seat's share that only the opening's own runs can show.


class Estimates:
    def __init__(self, board: Board, teams: int, lasting: Sequence[float]) -> None:
        """For each length, `lasting` says how much land and posts still matter beside the homes."""
        self.place = {territory: n for n, territory in enumerate(board.names)}
        self.teams, self.lasting = teams, lasting
        self.runs = Counter[Opening]()
        self.sums: dict[Opening, Numbers] = {}

    def add(self, opening: Opening, misses: Numbers, runs: int) -> None:
        self.runs[opening] += runs
        self.sums[opening] = self.sums.get(opening, 0) + misses * runs

    def of(self, pool: Sequence[Opening]) -> tuple[Numbers, Numbers]:
        """For each opening and length: the misses, and their standard error."""
        known, even = len(self.runs), 1 / self.teams
        homes, rest = self.differences([*self.runs, *pool], known)
        seen = np.array([self.sums[opening] / runs for opening, runs in self.runs.items()])
        noise = np.diag([even * (1 - even) / runs for runs in self.runs.values()])
        misses, errors = [], []
        for length, lasting in enumerate(self.lasting):
            apart = homes + lasting * rest
            covariance = SPREAD**2 * np.exp(-apart / UNALIKE) + QUIRK**2 * (apart == 0)
            across = covariance[:, known:]
            weights = np.linalg.solve(covariance[:, :known] + noise, across)
            misses.append(weights.T @ seen[:, length])
            errors.append(np.sqrt(SPREAD**2 + QUIRK**2 - (weights * across).sum(axis=0)))
        return np.stack(misses, axis=1), np.stack(errors, axis=1)[:, :, None]

    def differences(self, pool: Sequence[Opening], known: int) -> tuple[Numbers, Numbers]:
        """Between each known opening and each of the pool: in homes, and in land and posts."""
        marks = np.zeros((3, len(pool), self.teams, len(self.place)))
        for row, opening in enumerate(pool):
            for n, seat in enumerate(opening):
                for kind, territories in enumerate(((seat.home,), seat.land, seat.posts)):
                    for territory in territories:
                        marks[kind, row, n, self.place[territory]] += 1
        homes, land, posts = (distances(m[:known], m) for m in marks.reshape(3, len(pool), -1))
        return homes, land + posts


def distances(some: Numbers, others: Numbers) -> Numbers:
    """Squared, between each row of one and each row of the other."""
    lengths = (some**2).sum(axis=1)[:, None] + (others**2).sum(axis=1)
    return np.asarray(lengths - 2 * some @ others.T)
