"""Ready games: a goal, terrain and two armies. Red starts on the left, and blue on the right."""

from msgspec import Struct

from campaign.tabletop.paperweight.numbers import HEIGHT, WIDTH
from campaign.tabletop.paperweight.pieces import PRESETS, Design, Flag, Ground, Terrain
from campaign.tabletop.paperweight.position import Goal


class Scenario(Struct, frozen=True):
    id: str
    title: str
    story: str
    goal: Goal
    terrain: tuple[Terrain, ...]
    armies: tuple[tuple[Design, ...], tuple[Design, ...]]
    flags: tuple[Flag, ...] = ()
    defending: bool = False  # Blue has no flag to go for, and wins by lasting.


DESIGNS = {
    **{design.name.lower(): design for design in PRESETS.values()},
    "stick": Design("Stick figure", 2, 1, 1),
    "eye": Design("Evil eye", 1, 3, 3, "large", "eye"),
    "carrot": Design("Carrot", 3, 1, 3, picture="carrot"),
    "mech": Design("Mech", 2, 2, 3, "large", "mech"),
}


def army(names: str) -> tuple[Design, ...]:
    return tuple(DESIGNS[name] for name in names.split())


def each(names: str) -> tuple[tuple[Design, ...], tuple[Design, ...]]:
    return army(names), army(names)


def piece(kind: Ground, x: float, y: float, heading: float = 0) -> Terrain:
    return Terrain(kind, (x, y), heading)


def fair(*half: Terrain) -> tuple[Terrain, ...]:
    """These pieces, and the same again as the other side sees the table."""
    return (*half, *(piece(p.kind, WIDTH - p.at[0], HEIGHT - p.at[1], p.heading) for p in half))


HIGH_ROAD = (piece("road", 3, 6, 90), piece("road", 9, 6, 90), piece("road", 15, 6, 90))
YARD = (*fair(piece("slit", 6.5, 3.4), piece("boulder", 6.8, 9)), piece("boulder", 9, 6))
LANE = (*HIGH_ROAD, *fair(piece("wall", 7, 4.3, 90), piece("slit", 6, 9), piece("boulder", 9, 1.6)))
QUARRY = fair(piece("boulder", 6, 2.5), piece("boulder", 7.4, 6.6), piece("wall", 7.5, 10, 60))
CROSSROADS = (
    *HIGH_ROAD,
    *fair(piece("road", 9, 3), piece("slit", 6.8, 3.2), piece("boulder", 6.8, 8.6)),
)
RAMPART = (
    *HIGH_ROAD,
    *(piece("slit", 13, y) for y in (3.4, 8.6)),
    *(piece("boulder", x, y) for x, y in ((7, 3), (8.5, 8.6), (10, 1.2))),
)
BATTLEFIELDS = (YARD, LANE, QUARRY, CROSSROADS)  # For a campaign's bouts.

SCENARIOS = (
    Scenario(
        "skirmish",
        "First skirmish",
        "Three figures each, and a few minutes. Start here.",
        "destroy",
        YARD,
        each("scout infantry sniper"),
    ),
    Scenario(
        "combined-arms",
        "Combined arms",
        "A tank, foot soldiers, and a howitzer that needs a lift to the front.",
        "destroy",
        LANE,
        each("scout infantry tank truck howitzer infantry sniper"),
    ),
    Scenario(
        "monsters",
        "The things in the pencil case",
        "A mob of stick figures meets a mech, a carrot and an evil eye.",
        "destroy",
        QUARRY,
        (army("stick stick stick stick stick stick stick stick"), army("carrot eye mech")),
    ),
    Scenario(
        "capture",
        "Capture the flag",
        "Stand on their flag, and leave somebody standing on yours.",
        "reach",
        YARD,
        each("scout infantry infantry sniper"),
        (Flag((1.5, 6), "red"), Flag((16.5, 6), "blue")),
    ),
    Scenario(
        "breakthrough",
        "Breakthrough",
        "Red must get through the gate to the flag. Blue must last.",
        "reach",
        RAMPART,
        (army("scout infantry tank infantry"), army("sniper infantry infantry sniper")),
        (Flag((16.5, 6), "blue"),),
        defending=True,
    ),
    Scenario(
        "raid",
        "The raid",
        "Red has a truck and two depots to choose from. Blue must guard both.",
        "reach",
        LANE,
        (army("infantry truck infantry sniper"), army("infantry sniper scout sniper infantry")),
        (Flag((16.5, 2.5), "blue"), Flag((16.5, 9.5), "blue")),
        defending=True,
    ),
    Scenario(
        "crossroads",
        "Crossroads",
        "Three objectives in a line, and too few figures to hold them all.",
        "hold",
        CROSSROADS,
        each("scout infantry infantry sniper"),
        (Flag((9, 1.5)), Flag((9, 6)), Flag((9, 10.5))),
    ),
    Scenario(
        "quarry",
        "The quarry",
        "One objective near each side, and one between the boulders.",
        "hold",
        QUARRY,
        each("scout infantry tank infantry howitzer"),
        (Flag((5, 8.5)), Flag((9, 6)), Flag((13, 3.5))),
    ),
    Scenario(
        "corners",
        "Four corners",
        "Spread out to score, or keep together to fight.",
        "hold",
        YARD,
        each("scout infantry truck infantry sniper scout"),
        (Flag((5, 1)), Flag((5, 11)), Flag((13, 1)), Flag((13, 11))),
    ),
)
