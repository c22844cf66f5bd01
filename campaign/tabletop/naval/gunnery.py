"""Broadsides: where the dots fall, and what they do."""

import math
from collections import Counter
from collections.abc import Sequence
from random import Random

import shapely
from msgspec.structs import replace

from campaign.rules.refusal import Refusal
from campaign.tabletop.geometry import Point, ahead, bearing, within
from campaign.tabletop.naval import numbers as n
from campaign.tabletop.naval.actions import FireBlind, FireByRange
from campaign.tabletop.naval.hulls import drawing, funnel, hull, near, on_paper
from campaign.tabletop.naval.position import Dot, Fall, Position, Salvo, Ship, counted, tidy


def loads(shells: int, double: bool) -> list[int]:
    """How many shells each dot of a broadside stands for."""
    return [2] * (shells // 2) + [1] * (shells % 2) if double else [1] * shells


def fire(
    position: Position, ship: Ship, order: FireBlind | FireByRange, chance: Random
) -> Position:
    shells = loads(ship.shells, order.double)
    points = aimed(position, ship, order, len(shells))
    if level := position.rules.handicaps.get(ship.captain):
        way, off = chance.uniform(0, 360), n.HANDICAP * level * math.sqrt(chance.random())
        points = [ahead(point, way, off) for point in points]
    before, dots = position, []
    for point, count in zip(points, shells, strict=True):
        position, fall = land(position, ship, point, count)
        dots.append(Dot(tidy(point), fall, count))
    this_turn = (salvo for salvo in position.salvos if salvo.turn == position.turn)
    salvo = Salvo(ship.id, position.turn, tidy(ship.bow), tuple(dots))
    position = replace(position, salvos=(*this_turn, salvo)).put([replace(ship, done=True)])
    return position.tell(report(before, position, ship, dots))


def aimed(position: Position, ship: Ship, order: FireBlind | FireByRange, dots: int) -> list[Point]:
    if isinstance(order, FireBlind) != (position.rules.fire == "blind"):
        raise Refusal(f"This game is played with {position.rules.fire} fire.")
    if isinstance(order, FireByRange):
        return plotted(ship, position.ship(order.target), order, dots)
    if len(order.dots) != dots:
        raise Refusal(f"{ship.name} must fire its whole broadside: {counted(dots, 'dot')}.")
    return list(order.dots)


def plotted(ship: Ship, target: Ship, order: FireByRange, dots: int) -> list[Point]:
    """From the bow across the target's funnel, in a ladder about the estimate."""
    if target.side == ship.side or target.fate != "afloat":
        raise Refusal("Name an enemy ship that is on the sheet.")
    line, estimate = bearing(ship.bow, funnel(target)), order.quarters / 4
    rungs = ((dots - 1) / 2 - rung for rung in range(dots))
    return [ahead(ship.bow, line, max(0, estimate + rung * order.ladder)) for rung in rungs]


def land(position: Position, gunner: Ship, at: Point, shells: int) -> tuple[Position, Fall]:
    others = (ship for ship in near(at, n.PENCIL, position.afloat) if ship.id != gunner.id)
    falls = {ship.id: fall_on(ship, gunner.bow, at) for ship in others}
    for id, fall in falls.items():
        if fall == "hit":
            ship, fall = on_turrets(position, position.ships[id].hurt("X", shells), at)
            return position.put([ship]), fall
    return position, "near" if "near" in falls.values() else "splash"


def fall_on(ship: Ship, gun: Point, at: Point) -> Fall:
    shape, dot = hull(ship), shapely.Point(at)
    to_edge = shapely.shortest_line(shape.exterior, dot)
    if not within(to_edge.length, n.PENCIL):
        return "hit" if shape.contains(dot) else "splash"
    # From the far edge, the way back to the gun leads through the hull.
    x, y = to_edge.coords[0]
    return (
        "hit" if shapely.contains_xy(shape, *ahead((x, y), bearing((x, y), gun), 1e-4)) else "near"
    )


def on_turrets(position: Position, ship: Ship, at: Point) -> tuple[Ship, Fall]:
    plan, silent = drawing(ship), list(ship.silent)
    gaps = [math.dist(at, turret) - plan.radius for turret in on_paper(ship, plan.turrets)]
    gap, turret = min(((gap, turret) for turret, gap in enumerate(gaps)), default=(math.inf, 0))
    if not within(gap, n.PENCIL) or silent[turret] is None:
        return ship, "hit"
    on_rim = within(abs(gap), n.PENCIL)
    if on_rim and not position.rules.jamming:
        return ship, "hit"
    silent[turret] = position.turn + n.JAM_TURNS if on_rim else None
    return replace(ship, silent=tuple(silent)), "jam" if on_rim else "turret"


def report(before: Position, after: Position, gunner: Ship, dots: Sequence[Dot]) -> str:
    falls = Counter(dot.fall for dot in dots)
    hit = [(old, after.ships[old.id]) for old in before.afloat]
    hit = [(old, new) for old, new in hit if old.points > new.points]
    deeds = [
        f"hits {'its ally ' * (new.side == gunner.side)}{new} for {old.points - new.points}"
        + (
            ", sinking it"
            if not new.points
            else ", halving its speed" * (new.crippled > old.crippled)
        )
        for old, new in hit
    ]
    if not deeds and set(falls) - {"splash", "near"}:
        deeds.append("hits a ship that is already sinking")
    if falls["turret"]:
        deeds.append(f"knocks out {counted(falls['turret'], 'turret')}")
    if falls["jam"]:
        deeds.append("jams a turret")
    miss = "scores a near miss" if falls["near"] else "misses"
    return f"{gunner} {', and '.join(deeds) or miss}."
