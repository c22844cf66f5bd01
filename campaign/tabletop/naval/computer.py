"""The computer's captains. The good one fires as a person does, by eye and with a shaky hand."""

import math
from collections.abc import Iterator, Sequence
from random import Random

from campaign.rules.terms import Color
from campaign.tabletop.geometry import Point, ahead, bearing, turn
from campaign.tabletop.naval import actions as a
from campaign.tabletop.naval import numbers as n
from campaign.tabletop.naval.hulls import funnel
from campaign.tabletop.naval.position import Ship, on_sheet, tidy
from campaign.tabletop.naval.sailing import speeds, steered
from campaign.tabletop.naval.view import NavalView

# Standard deviations in inches: a fixed part, and a part for each inch of range.
ERROR_ALONG, ERROR_ACROSS = (0.1, 0.04), (0.09, 0.025)
ERROR_IN_INCHES = 0.12, 0.07  # Putting a number to a range is harder than pointing.
TREMOR = 0.04  # Of each dot within the broadside.
WALK = 0.07  # The dots are walked back towards the gun, this far apart.
TORPEDO_RANGE, FAN = 3.6, 9


def ready(view: NavalView) -> list[Ship]:
    assert view.orders
    ids = {each.ship for each in view.orders.ready}
    return [ship for ship in view.ships if ship.id in ids]


def foes(view: NavalView, ship: Ship) -> list[Ship]:
    return [other for other in view.ships if other.side != ship.side and other.fate == "afloat"]


def play_at_random(view: NavalView, seat: Color, chance: Random) -> a.NavalAction:
    assert view.stage
    ship = chance.choice(ships := ready(view))
    if view.stage.task == "place":
        return any_formation(view, chance)
    if view.stage.task == "lay":
        laying = (ship for ship in ships if chance.random() < 0.3)
        return a.LayTorpedoes(tuple(a.Launch(ship.id, chance.uniform(0, 360)) for ship in laying))
    if view.stage.task == "sail":
        speed = chance.choice(speeds(ship))
        helm = chance.uniform(-n.MAX_TURN, n.MAX_TURN) if speed.most else 0
        return a.Sail((a.Course(ship.id, helm, chance.uniform(speed.least, speed.most)),))
    target = chance.choice(foes(view, ship))
    if view.rules.fire == "range":
        return a.FireByRange(target.id, chance.randint(1, n.MAX_QUARTERS), ship=ship.id)
    dots = (
        ahead(target.at, chance.uniform(0, 360), chance.uniform(0, 3)) for _ in range(ship.shells)
    )
    return a.FireBlind(tuple(dots), ship=ship.id)


def play_well(view: NavalView, seat: Color, chance: Random) -> a.NavalAction:
    assert view.stage
    assert view.orders
    ships = ready(view)
    if view.stage.task == "place":
        return any_formation(view, chance)
    if view.stage.task == "fire":
        return broadside(view, ships[0], chance)
    if view.stage.task == "lay":
        return a.LayTorpedoes(tuple(t for ship in ships for t in spread(view, ship, chance)))
    return a.Sail(tuple(courses(view, ships[: view.orders.count], chance)))


def any_formation(view: NavalView, chance: Random) -> a.PlaceFleet:
    assert view.orders
    return a.PlaceFleet(chance.choice(list(view.orders.formations.values())))


def error(size: tuple[float, float], distance: float) -> float:
    return size[0] + size[1] * distance


def broadside(view: NavalView, ship: Ship, chance: Random) -> a.FireBlind | a.FireByRange:
    def worth(foe: Ship) -> float:
        """The guns that a hit helps to silence, by how likely a hit is."""
        likely = foe.kind.length / error(ERROR_ALONG, math.dist(ship.bow, foe.at))
        return likely**2 * (1 + foe.guns(view.turn + 1)) / (foe.points + 2) if foe.points else 0

    target = max(foes(view, ship), key=worth)
    mark = funnel(target)
    distance, line = math.dist(ship.bow, mark), bearing(ship.bow, mark)
    if view.rules.fire == "range":
        quarters = round(4 * chance.gauss(distance, error(ERROR_IN_INCHES, distance)))
        return a.FireByRange(target.id, min(max(quarters, 1), n.MAX_QUARTERS), ship=ship.id)
    guess = chance.gauss(distance, error(ERROR_ALONG, distance))
    wide = chance.gauss(0, error(ERROR_ACROSS, distance))

    def dot(number: int) -> Point:
        along = chance.gauss(guess + ((ship.shells - 1) / 2 - number) * WALK, TREMOR)
        return tidy(ahead(ahead(ship.bow, line, along), line + 90, chance.gauss(wide, TREMOR)))

    return a.FireBlind(tuple(map(dot, range(ship.shells))), ship=ship.id)


def spread(view: NavalView, ship: Ship, chance: Random) -> Iterator[a.Launch]:
    """A fan at where the nearest enemy may be, if it is close or this is the last chance."""
    target = min(foes(view, ship), key=lambda foe: math.dist(ship.bow, foe.at))
    mark = ahead(target.at, target.heading, speeds(target)[-1].most * chance.uniform(0.2, 0.6))
    last_chance = ship.crippled or view.turn == view.rules.turns
    if math.dist(ship.bow, mark) > (n.TORPEDO_RUN if last_chance else TORPEDO_RANGE):
        return
    count = ship.torpedoes if last_chance else min(2, ship.torpedoes)
    for number in range(count):
        yield a.Launch(ship.id, bearing(ship.bow, mark) + (number - (count - 1) / 2) * FAN)


def courses(view: NavalView, ships: Sequence[Ship], chance: Random) -> Iterator[a.Course]:
    afloat = {ship.id: ship for ship in view.ships if ship.fate == "afloat"}
    for ship in ships:
        others = [other for other in afloat.values() if other.id != ship.id]
        course = best_course(view, ship, others, chance)
        afloat[ship.id] = steered(ship, course.turn, course.run)
        yield course


def best_course(view: NavalView, ship: Ship, others: list[Ship], chance: Random) -> a.Course:
    """Close with the enemy, but stay on the sheet, off other hulls and out of torpedoes' way."""
    # With no enemy left, and only torpedoes to dodge, it keeps near where it is.
    target = min(foes(view, ship), key=lambda foe: math.dist(ship.at, foe.at), default=ship)
    if view.rules.ramming and target in others and (blow := ramming(ship, target)):
        return blow
    reach = max(abs(run) for speed in speeds(ship) for run in (speed.least, speed.most))
    close = [other.at for other in others if math.dist(ship.at, other.at) < reach + 1]
    running = (t for t in view.torpedoes if not t.end and (t.runs or t.ship != ship.id))
    tracks = [(t.at, math.radians(t.heading)) for t in running]
    tracks = [track for track in tracks if off_track(track, ship.at) < reach + 1][-12:]
    wanted = 1.8 if ship.guns(view.turn + 1) or ship.torpedoes else 7

    def cost(course: a.Course) -> float:
        at = ahead(ship.at, ship.heading + course.turn, course.run)
        beyond = ahead(at, ship.heading + course.turn, 1)
        return (
            abs(math.dist(at, target.at) - wanted)
            + 100 * (not on_sheet(view.corner, at))
            + 2 * (not on_sheet(view.corner, beyond))
            + 2 * sum(math.dist(at, other) < 0.9 for other in close)
            + 3 * sum(off_track(track, at) < ship.kind.length / 2 for track in tracks)
            + chance.random() * 0.6
        )

    helms = range(-n.MAX_TURN, n.MAX_TURN + 1, 30)
    choices = (
        a.Course(ship.id, helm, max(speed.least, speed.most, key=abs))
        for speed in speeds(ship)
        for helm in (helms if speed.most else [0])
    )
    return min(choices, key=cost)


def off_track(track: tuple[Point, float], at: Point) -> float:
    """How far a point lies from a torpedo's next run."""
    (x, y), angle = track
    east, south, sin, cos = at[0] - x, at[1] - y, math.sin(angle), math.cos(angle)
    along = east * sin - south * cos
    return math.hypot(east * cos + south * sin, along - min(max(along, 0), n.TORPEDO_RUN))


def ramming(ship: Ship, target: Ship) -> a.Course | None:
    helm = turn(ship.heading, bearing(ship.at, target.at))
    run = math.dist(ship.at, target.at) - ship.kind.length / 2
    gain = n.RAMMED if target.kind.length > ship.kind.length else target.points
    in_reach = any(0 < speed.least <= run <= speed.most for speed in speeds(ship))
    worth_it = gain > n.RAMMER and in_reach and abs(helm) <= n.MAX_TURN
    return a.Course(ship.id, helm, run) if worth_it else None
