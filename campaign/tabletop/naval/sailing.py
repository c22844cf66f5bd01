"""Moving: the speed notches, ramming, fleeing and coming back."""

import math
from collections.abc import Sequence

import numpy as np
import shapely
from msgspec import Struct
from msgspec.structs import replace

from campaign.rules.refusal import Refusal
from campaign.tabletop.geometry import Point, ahead, bearing, within
from campaign.tabletop.naval import numbers as n
from campaign.tabletop.naval.actions import AllowReturn, Course
from campaign.tabletop.naval.hulls import amidships, drawing, fouled, hull, near, on_paper
from campaign.tabletop.naval.position import Position, Ship, on_sheet, tidy

BACKING = 0.1  # A ship that gives way tries places this far apart.
GOING = {"astern": "going astern", "stopped": "stopped", "half": "at half", "full": "at full"}


class Speed(Struct, frozen=True):
    notch: n.Notch
    least: float
    most: float


def speeds(ship: Ship) -> list[Speed]:
    """Its own notch, and the one on either side."""
    top = ship.kind.knots * n.KNOT / (2 if ship.crippled else 1)
    every = [Speed(notch, least * top, most * top) for notch, (least, most) in n.NOTCHES.items()]
    own = list(n.NOTCHES).index(ship.notch)
    return every[max(0, own - 1) : own + 2]


def notch_for(ship: Ship, course: Course) -> n.Notch:
    if not within(abs(course.turn), n.MAX_TURN):
        raise Refusal(f"{ship.name} can turn at most {n.MAX_TURN}° in one move.")
    if course.turn and within(abs(course.run), 0):
        raise Refusal(f"{ship.name} cannot turn while it is stopped.")
    choices = speeds(ship)
    for speed in choices:
        if within(speed.least, course.run) and within(course.run, speed.most):
            return speed.notch
    ways = " or ".join(map(in_knots, choices))
    raise Refusal(f"{ship.name} is {GOING[ship.notch]}, and changes one notch a turn: {ways}.")


def in_knots(speed: Speed) -> str:
    least, most = sorted(round(abs(run) / n.KNOT, 1) for run in (speed.least, speed.most))
    return f"{speed.notch} ({least:g} to {most:g} knots)" if most else speed.notch


def steered(ship: Ship, turn: float, run: float) -> Ship:
    heading = (ship.heading + turn) % 360
    return replace(ship, at=tidy(ahead(ship.at, heading, run)), heading=round(heading, 4))


def sail_all(position: Position, courses: Sequence[Course]) -> Position:
    """A ship waits for any of the others that lies where it is bound, as in a column."""
    waiting = {course.ship: course for course in courses}

    def in_turn(position: Position, course: Course) -> Position:
        ship = position.ships[course.ship]
        bound = steered(ship, course.turn, course.run)
        while other := fouled(bound, (position.ships[id] for id in waiting)):
            position = in_turn(position, waiting.pop(other.id))
        return sail(position, ship, course)

    while waiting:
        position = in_turn(position, waiting.pop(next(iter(waiting))))
    return position


def sail(position: Position, ship: Ship, course: Course) -> Position:
    wake = (*ship.wake, ship.at)
    ship = replace(ship, notch=notch_for(ship, course), done=True, wake=wake)
    moved = steered(ship, course.turn, course.run)
    if not on_sheet(position.corner, moved.at):
        return position.put([replace(moved, fate="fled")]).tell(f"{ship} has fled.")
    if position.rules.ramming and course.run > 0 and (victim := rammed(position, moved)):
        position = ram(position, moved, victim)
        if position.ships[ship.id].fate == "sunk":
            return position
        ship = replace(ship, damage=position.ships[ship.id].damage, notch="stopped")
    elif other := fouled(moved, position.afloat):
        position = position.tell(f"{ship} pulls up short of {other.name}.")
    else:
        return position.put([moved])
    return position.put([give_way(position, ship, course)])


def give_way(position: Position, ship: Ship, course: Course) -> Ship:
    """The farthest clear place on its course, or else where it was: every ship has a move."""
    steps = max(1, math.ceil(abs(course.run) / BACKING))
    runs = [course.run * step / steps for step in range(steps, 0, -1)]
    turned = steered(ship, course.turn, 0)
    places = np.array([tidy(ahead((0, 0), turned.heading, run)) for run in runs])
    tried = shapely.polygons(places[:, None] + on_paper(turned, drawing(ship).outline))
    halfway = ahead(ship.at, turned.heading, course.run / 2)
    close = near(halfway, abs(course.run) / 2 + ship.kind.length * 0.51, position.afloat)
    others = shapely.STRtree([hull(other) for other in close if other.id != ship.id])
    blocked = set(others.query(tried, "intersects")[0].tolist())
    clear = (steered(ship, course.turn, run) for i, run in enumerate(runs) if i not in blocked)
    return next(clear, ship)


def rammed(position: Position, ship: Ship) -> Ship | None:
    for other in near(ship.bow, 0, position.afloat):
        struck = other.side != ship.side and amidships(other, ship.bow)
        if struck and within(hull(other).distance(shapely.Point(ship.bow)), 0):
            return other
    return None


def ram(position: Position, ship: Ship, victim: Ship) -> Position:
    points = n.RAMMED if victim.kind.length > ship.kind.length else victim.points
    position = position.put([ship.hurt("R", n.RAMMER), victim.hurt("R", points)])
    return position.tell(f"{ship} rams {victim.name}.").sink()


def recentre(position: Position) -> Position:
    """In place of the author's carbon paper."""
    xs, ys = zip(*(ship.at for ship in position.afloat), strict=True)
    width, height = n.SHEET
    corner = (min(xs) + max(xs) - width) / 2, (min(ys) + max(ys) - height) / 2
    return replace(position, corner=corner)


def allow_return(position: Position, ruling: AllowReturn) -> Position:
    if (ship := position.ship(ruling.ship)).fate != "fled":
        raise Refusal(f"Only a ship that has fled can be let back, and {ship.name} is {ship.fate}.")
    position = position.put([replace(ship, fate="returning")])
    return position.tell(f"The referee lets {ship} come back next turn.")


def come_back(position: Position) -> Position:
    """At half speed, heading in from the clear part of the edge nearest to where it left."""
    middle = position.corner[0] + n.SHEET[0] / 2, position.corner[1] + n.SHEET[1] / 2
    for ship in (ship for ship in position.ships if ship.fate == "returning"):
        for at in sorted(edge(position.corner), key=lambda at: math.dist(at, ship.at)):
            back = replace(ship, at=at, heading=bearing(at, middle), notch="half", fate="afloat")
            if not fouled(back, position.afloat):
                back = replace(back, wake=(*ship.wake, ship.at))
                position = position.put([back]).tell(f"{ship} is back.")
                break
    return position


def edge(corner: Point) -> list[Point]:
    """Places half an inch apart, all round the sheet and half an inch in."""
    (left, top), (across, down) = corner, (int(size * 2) - 1 for size in n.SHEET)
    places = ((x, y) for x in range(1, across + 1) for y in range(1, down + 1))
    return [
        tidy((left + x / 2, top + y / 2)) for x, y in places if x in (1, across) or y in (1, down)
    ]
