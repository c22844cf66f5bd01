"""Every number of the game. Lengths are in inches."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from campaign.rules.terms import Name, Strict

SHEET = 8.5, 11.0
WATERS = 4.0  # How far from its own edge a side may place its ships.
KNOT = 1 / 4 / 2.54  # Four knots move one centimetre.
PENCIL = 0.012  # Half the width of a drawn line: a dot this near to it is on it.
TURNS, MAX_TURNS = 9, 30
MAX_SHIPS = 24  # On one side.

MAX_TURRETS, MAX_GUNS = 4, 4
JAM_TURNS = 2
BLIND_SHIFT = 0.35, 0.7  # The least and the most that the blank sheet slides.
LADDERS = 0.0, 0.125, 0.25  # In range fire, the gaps on offer between shells.
MAX_QUARTERS = 60  # Past the sheet's diagonal.
HANDICAP = 0.1  # Each level throws a broadside off by up to this much more.

MAX_TURN = 90
Notch = Literal["astern", "stopped", "half", "full"]
# In the telegraph's order: the least and the most that each runs, as shares of the top speed.
NOTCHES: dict[Notch, tuple[float, float]] = {
    "astern": (-0.5, -0.25),
    "stopped": (0, 0),
    "half": (0.25, 0.5),
    "full": (0.5, 1),
}

MAX_TORPEDOES = 8
TORPEDO_RUN, TORPEDO_TURNS = 50 * KNOT, 3
TORPEDO_AMIDSHIPS, TORPEDO_AT_AN_END = 4, 2
RAMMED, RAMMER = 4, 2

Code = Annotated[str, Meta(pattern=r"^[A-Z]{1,3}$(?!\n)", description="One to three capitals.")]
Fleet = Annotated[dict[Code, Annotated[int, Meta(ge=0, le=MAX_SHIPS)]], Meta(max_length=8)]


class ShipClass(Strict, frozen=True):
    code: Code
    name: Name
    length: Annotated[float, Meta(ge=0.25, le=1.5)]
    points: Annotated[int, Meta(ge=1, le=40)]
    turrets: Annotated[int, Meta(ge=0, le=MAX_TURRETS)]
    guns: Annotated[int, Meta(ge=1, le=MAX_GUNS, description="In each turret.")]
    knots: Annotated[int, Meta(ge=8, le=60)]
    torpedoes: Annotated[int, Meta(ge=0, le=MAX_TORPEDOES)]


CLASSES = (
    ShipClass("BB", "Battleship", 1.0, points=16, turrets=3, guns=2, knots=24, torpedoes=0),
    ShipClass("CA", "Cruiser", 0.75, points=8, turrets=2, guns=2, knots=28, torpedoes=4),
    ShipClass("DD", "Destroyer", 0.5, points=4, turrets=2, guns=1, knots=32, torpedoes=4),
    # The author names the Admiral Graf Spee, but gives her no numbers.
    ShipClass("PB", "Raider", 1.0, points=38, turrets=4, guns=3, knots=28, torpedoes=8),
)
MUSTER = "CA", "DD", "BB", "DD"  # In a campaign, a ship for each player, round and round.

ScenarioName = Literal["small", "raider", "standard"]


class Scenario(Struct, frozen=True):
    title: str
    blurb: str
    fleets: tuple[Fleet, Fleet]


SMALL, STANDARD = {"BB": 1, "CA": 2}, {"BB": 2, "CA": 2, "DD": 4}
SCENARIOS: dict[ScenarioName, Scenario] = {
    "small": Scenario(
        "The small battle", "A battleship and two cruisers each. Start here.", (SMALL, SMALL)
    ),
    "raider": Scenario(
        "The raider", "One pocket battleship against three cruisers.", ({"PB": 1}, {"CA": 3})
    ),
    "standard": Scenario(
        "The league standard",
        "Two battleships, two cruisers and four destroyers each.",
        (STANDARD, STANDARD),
    ),
}
