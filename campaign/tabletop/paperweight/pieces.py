"""What stands on the table."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from campaign.rules.state import bidi_isolated
from campaign.rules.terms import ONE_LINE, Color, Strict
from campaign.tabletop.geometry import Heading, Point
from campaign.tabletop.paperweight.numbers import BASE, LARGE_BASE, LEVELS

Rating = Annotated[int, Meta(ge=0, le=3, description="None, Small, Medium or Large.")]
Picture = Literal[
    "infantry", "scout", "sniper", "howitzer", "tank", "truck", "mech", "eye", "carrot"
]
Size = Literal["small", "large", "transport"]  # A transport has a large base too.
Ground = Literal["wall", "slit", "boulder", "road"]


class Design(Strict, frozen=True):
    name: Annotated[str, Meta(min_length=1, max_length=24, pattern=ONE_LINE)]
    move: Rating
    range: Rating
    defense: Rating
    size: Size = "small"
    picture: Picture = "infantry"

    @property
    def cost(self) -> int:
        return sum(LEVELS[rating].cost for rating in (self.move, self.range, self.defense))

    @property
    def radius(self) -> float:
        return BASE if self.size == "small" else LARGE_BASE


class Figure(Struct, frozen=True, omit_defaults=True):
    id: int
    team: Color
    design: Design
    radius: float
    at: Point
    facing: float
    steps: int = 0  # Left this turn.
    attacked: bool = False
    aboard: int | None = None  # The transport that carries it.
    fate: Literal["destroyed", "wreck", "left"] | None = None

    @property
    def standing(self) -> bool:
        """On the table, on its own feet."""
        return not self.fate and self.aboard is None

    @property
    def lost(self) -> bool:
        return self.fate in ("destroyed", "wreck")

    @property
    def stride(self) -> float:
        return LEVELS[self.design.move].length

    @property
    def range(self) -> float:
        return LEVELS[self.design.range].length

    @property
    def toughness(self) -> int:
        return LEVELS[self.design.defense].wins

    def __str__(self) -> str:
        return bidi_isolated(self.design.name)


class Terrain(Strict, frozen=True):
    kind: Ground
    at: Point
    heading: Heading = 0  # The way that its length runs.


class Flag(Struct, frozen=True):
    """A point to reach, which may have a keeper, or an objective to hold."""

    at: Point
    keeper: Color | None = None


class Obstacle(Struct, frozen=True):
    """Everything within `radius` of a line."""

    name: str
    start: Point
    end: Point
    radius: float


PRESETS = {
    design.picture: design
    for design in (
        Design("Infantry", 2, 2, 2),
        Design("Scout", 3, 2, 1, picture="scout"),
        Design("Sniper", 2, 3, 1, picture="sniper"),
        Design("Howitzer", 0, 3, 1, picture="howitzer"),
        Design("Tank", 2, 3, 3, "large", "tank"),
        Design("Truck", 3, 0, 1, "transport", "truck"),
    )
}
