"""The ready scenarios, and ground and forces made up at random."""

from math import dist
from random import Random
from typing import Literal

from msgspec import Struct

from campaign.tabletop.geometry import Point, ahead
from campaign.tabletop.tigers import numbers as n
from campaign.tabletop.tigers.ground import rounded
from campaign.tabletop.tigers.position import Cover

ScenarioId = Literal["meeting", "village", "crossroads", "random"]
APART = 12  # Between the centres of random cover, so that no two overlap.


class Scenario(Struct, frozen=True):
    id: ScenarioId
    title: str
    briefing: str
    player: tuple[int, int]  # Platoons and vehicles.
    enemy: tuple[int, int]
    cover: tuple[Cover, ...]
    objective: Point | None = None
    pool: tuple[int, int] = (n.POOL_SQUADS, n.POOL_VEHICLES)


def wood(x: float, y: float, radius: float = 4.5) -> Cover:
    """Eight corners on an ellipse, turned a little so that no two woods are alike."""
    ring = (ahead((0, 0), 45 * corner + 7 * x + 3 * y, radius) for corner in range(8))
    return Cover("wood", tuple(rounded((x + 1.2 * dx, y + 0.85 * dy)) for dx, dy in ring))


def building(x: float, y: float, width: float = 8, depth: float = 4) -> Cover:
    signs = (-1, -1), (1, -1), (1, 1), (-1, 1)
    return Cover("building", tuple((x + a * width / 2, y + b * depth / 2) for a, b in signs))


SCENARIOS = (
    Scenario(
        "meeting",
        "Meeting at the farm",
        "Two even patrols run into each other. Destroy more units than you lose.",
        player=(2, 1),
        enemy=(2, 1),
        cover=(building(24, 18), wood(9, 12), wood(39, 24), wood(12, 26, 4), wood(36, 10, 4)),
    ),
    Scenario(
        "village",
        "Take the village",
        "The enemy is close to the square. End the last turn with more units at it than they have.",
        player=(3, 2),
        enemy=(3, 1),
        cover=(
            *(building(17, 11), building(31, 12), building(24, 20, 9)),
            *(wood(7, 21), wood(41, 22), wood(18, 28, 3.5)),
        ),
        objective=(24, 16),
    ),
    Scenario(
        "crossroads",
        "Hold the crossroads",
        "You are outnumbered. End the last turn with more units at the flag than the enemy.",
        player=(2, 1),
        enemy=(3, 3),
        cover=(
            *(building(18, 19), building(30, 19), wood(24, 10, 4)),
            *(wood(7, 15), wood(41, 13), wood(41, 29, 3.5)),
        ),
        objective=(24, 16),
    ),
)


def random_cover(chance: Random) -> tuple[Cover, ...]:
    """The same from both sides of the table, so that the ground favours neither."""
    spots: list[Point] = []
    cover: list[Cover] = []
    for _ in range(40):
        x, y = chance.randint(6, n.WIDTH - 6), chance.randint(8, n.DEPTH // 2)
        twins = [(x, y), (n.WIDTH - x, n.DEPTH - y)]
        if len(spots) < 6 and all(dist((x, y), other) >= APART for other in (*spots, twins[1])):
            kind = chance.choice((wood, wood, building))
            spots += twins
            cover += [kind(*spot) for spot in twins]
    return tuple(cover)


def random_scenario(chance: Random) -> Scenario:
    forces = chance.randint(2, 3), chance.randint(1, 2)
    briefing = "Even forces on new ground. Destroy more units than you lose."
    return Scenario(
        "random", "Somewhere in Normandy", briefing, forces, forces, random_cover(chance)
    )
