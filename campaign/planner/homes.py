"""Homes that look fair on paper, for the forecast to try."""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations
from random import Random
from typing import get_args

from campaign.rules.board import Board
from campaign.rules.setup import NEAREST_HOME, draw_homes
from campaign.rules.terms import Color

DRAWS = 300


def likely_homes(board: Board, teams: int) -> list[tuple[str, ...]]:
    """Sets of homes as the rules would draw them, the most promising first."""
    chance, colors = Random(0), get_args(Color)[:teams]
    drawn = {tuple(sorted(draw_homes(board, {}, colors, chance).values())) for _ in range(DRAWS)}
    return sorted(drawn, key=lambda homes: (flaw(board, homes), homes))


def flaw(board: Board, homes: Sequence[str]) -> float:
    """How unevenly they divide the land and its bonuses, and how long the first march is."""
    shares = Counter(dict.fromkeys(homes, 0.0))
    for territory, continent in board.continent_of.items():
        steps = {home: board.gap(home, territory) for home in homes}
        nearest = [home for home in homes if steps[home] == min(steps.values())]
        worth = 1 + continent.bonus / len(board.members[continent.id])
        shares.update(dict.fromkeys(nearest, worth / len(nearest)))
    march = min(board.gap(one, other) for one, other in combinations(homes, 2))
    return max(shares.values()) - min(shares.values()) + abs(march - NEAREST_HOME)
