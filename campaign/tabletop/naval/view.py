"""The paper as one onlooker may see it. The only secret is where the fleets are being placed."""

from msgspec import Struct

from campaign.rules.terms import Color
from campaign.tabletop.contract import Onlooker
from campaign.tabletop.geometry import Point
from campaign.tabletop.naval import numbers as n
from campaign.tabletop.naval.actions import Berth, HouseRules
from campaign.tabletop.naval.ending import victors
from campaign.tabletop.naval.gunnery import loads
from campaign.tabletop.naval.hulls import Drawing, drawing
from campaign.tabletop.naval.placing import Box, formations, waters
from campaign.tabletop.naval.position import Position, Salvo, Ship, Stage, Torpedo
from campaign.tabletop.naval.sailing import Speed, speeds
from campaign.tabletop.naval.turns import due, seats


class Measures(Struct, frozen=True):
    sheet: tuple[float, float] = n.SHEET
    knot: float = n.KNOT
    max_turn: float = n.MAX_TURN
    torpedo_run: float = n.TORPEDO_RUN
    blind_shift: tuple[float, float] = n.BLIND_SHIFT
    ladders: tuple[float, ...] = n.LADDERS
    max_quarters: int = n.MAX_QUARTERS


class Ready(Struct, frozen=True):
    """A ship that can be given an order now, with its choices."""

    ship: int
    dots: int
    double_dots: int
    speeds: list[Speed]


class Orders(Struct, frozen=True):
    ready: list[Ready]
    count: int  # How many of them are to be ordered.
    waters: Box | None
    formations: dict[str, tuple[Berth, ...]]


class NavalView(Struct, frozen=True):
    rules: HouseRules
    measures: Measures
    sides: tuple[tuple[Color, ...], tuple[Color, ...]]
    turn: int
    stage: Stage | None
    corner: Point
    drawings: dict[str, Drawing]
    ships: list[Ship]
    flagships: list[int]  # The first ship of each captain's fleet.
    salvos: tuple[Salvo, ...]
    torpedoes: tuple[Torpedo, ...]
    latest: tuple[str, ...]
    orders: Orders | None
    victors: list[int]  # The winning side, or both, once it is over.
    sheet: int  # Another in each game.


def see(position: Position, onlooker: Onlooker) -> NavalView:
    open_sea = position.turn > 0 or onlooker == "replay"
    ships = [s for s in position.ships if open_sea or onlooker in position.sides[s.side]]
    seat = next((seat for seat in seats(position) if seat == onlooker), None)
    return NavalView(
        position.rules,
        Measures(),
        position.sides,
        position.turn,
        position.stages[0] if position.stages else None,
        position.corner,
        {ship.kind.code: drawing(ship) for ship in ships},
        ships,
        sorted({(s.side, s.captain): s.id for s in reversed(ships)}.values()),
        position.salvos,
        position.torpedoes,
        position.latest,
        orders(position, seat) if seat else None,
        [] if position.stages else victors(position),
        position.sheet,
    )


def orders(position: Position, seat: Color) -> Orders | None:
    ships, count = due(position, seat)
    if not count:
        return None
    ready = [Ready(s.id, s.shells, len(loads(s.shells, double=True)), speeds(s)) for s in ships]
    if position.turn:
        return Orders(ready, count, None, {})
    return Orders(ready, count, waters(position, ships[0]), formations(position, ships))
