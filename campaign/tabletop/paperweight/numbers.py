"""Every number in the game. A length of 1 is the Small measure."""

from msgspec import Struct


class Level(Struct, frozen=True):
    name: str
    length: float  # As a Move or a Range.
    wins: int  # As a Defense: what an attacker needs before its first loss.
    cost: int


LEVELS = (
    Level("None", 0, 0, 0),
    Level("Small", 1, 1, 1),
    Level("Medium", 2, 2, 2),
    Level("Large", 3, 3, 3),
)

WIDTH, HEIGHT = 18, 12  # The sides start from the two short edges.
ZONE = 4  # How far in from its edge a side sets up.
STEPS = 2
FEWEST_TURNS, TURNS, MOST_TURNS = 5, 8, 10

BASE, LARGE_BASE = 0.35, 0.6  # Radii.
MOST_FIGURES = 30  # A side.
SMALLEST_BUDGET, LARGEST_BUDGET = 6, 180
BOUT_POINTS = 6  # For each piece, in a campaign.

RIDERS = 4
HOP = 1  # The gap that a figure may cross to get on or off a transport.
HOLDING = 1  # How near an objective a figure's base must be.

LENGTHS = {"wall": 3.0, "slit": 3.0, "boulder": 0.0, "road": 6.0}
RADII = {"wall": 0.1, "slit": 0.1, "boulder": 0.7, "road": 0.5}
SLIT = 1.0  # The opening in the middle of a wall with a firing slit.
MOST_TERRAIN = 6  # Pieces that each side may place.

MOST_TRAILS = 120
CLASHES_KEPT = 3
THROWS_KEPT = 12  # Of one attack, which ties could draw out for ever.
