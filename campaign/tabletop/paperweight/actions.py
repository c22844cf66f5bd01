"""What a player can send."""

import re
from typing import Annotated

from msgspec import Meta

from campaign.rules.terms import Id, Strict
from campaign.tabletop.contract import TakeBack
from campaign.tabletop.geometry import Heading, Point
from campaign.tabletop.paperweight.numbers import MOST_FIGURES
from campaign.tabletop.paperweight.pieces import Design, Terrain
from campaign.tabletop.paperweight.position import Hand


def snake_case(name: str) -> str:
    return re.sub("(?<=.)(?=[A-Z])", "_", name).lower()


class Order(Strict, frozen=True, tag=snake_case):
    pass


class Place(Order, frozen=True):
    terrain: Terrain


class Muster(Order, frozen=True):
    army: Annotated[tuple[Design, ...], Meta(min_length=1, max_length=MOST_FIGURES)]


class Move(Order, frozen=True):
    """A straight line, which costs as many steps as it is long. A rider gets off by it."""

    figure: Id
    to: Point
    facing: Heading | None = None


class Turn(Order, frozen=True):
    figure: Id
    facing: Heading


class GetOn(Order, frozen=True):
    figure: Id
    transport: Id


class Leave(Order, frozen=True):
    """Off the table, by the side's own edge."""

    figure: Id


class Done(Order, frozen=True):
    """With the terrain, with setting up, with moving or with attacking."""


class Attack(Order, frozen=True):
    figure: Id
    target: Id


class Throw(Order, frozen=True):
    hand: Hand


class Quick(Order, frozen=True):
    """Whether the server throws for this side."""

    on: bool = True


class Concede(Order, frozen=True):
    pass


MOVES = Move, Turn, GetOn, Leave
Action = (
    Place
    | Muster
    | Move
    | Turn
    | GetOn
    | Leave
    | TakeBack
    | Attack
    | Throw
    | Quick
    | Done
    | Concede
)
