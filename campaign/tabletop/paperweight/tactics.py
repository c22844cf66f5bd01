"""Where the computer stands its figures, and whom they attack."""

from collections.abc import Iterable
from math import dist

from campaign.rules.terms import Color
from campaign.tabletop.geometry import Point, ahead, bearing
from campaign.tabletop.paperweight import actions as a
from campaign.tabletop.paperweight import measure
from campaign.tabletop.paperweight.numbers import HOLDING, STEPS
from campaign.tabletop.paperweight.pieces import Figure, Obstacle
from campaign.tabletop.paperweight.view import View

# What things are worth, in kills.
DANGER = 0.04  # Standing where one enemy could attack next turn, if that were sure to kill.
DISTANCE = 0.02  # Each length still to go.
HASTE = 0.06  # The same, on the way to a flag.
STANDOFF = 0.3  # As a share of DISTANCE: each length from the nearest enemy, while it has a shot.
OBJECTIVE = 0.6
VICTORY = 10
RESTLESS = 0.012  # The least that is worth a move.
DIRECTIONS = 12
NEAREST = 5  # The enemies that a figure thinks about.


def odds(target: Figure) -> float:
    return 0.5**target.toughness


def worth(view: View, target: Figure) -> float:
    """The value of attacking a figure, which is higher if it carries riders or holds a flag."""
    riders = sum(figure.aboard == target.id for figure in view.figures)
    guards = any(dist(target.at, flag.at) <= HOLDING + target.radius for flag in view.flags)
    return odds(target) * (1 + riders + 2 * guards + target.range / 10)


def best_attack(view: View) -> a.Attack:
    """The figure with the least choice shoots first, so that no shot goes unused."""
    figure = min(view.targets, key=lambda id: len(view.targets[id]))
    open = [target for target in view.figures if target.id in view.targets[figure]]
    return a.Attack(figure, max(open, key=lambda target: worth(view, target)).id)


def load(view: View) -> a.GetOn | None:
    """A figure that cannot walk starts on a transport."""
    assert view.choices
    for figure in view.figures:
        if not figure.stride and (transports := view.choices.moves[figure.id].transports):
            return a.GetOn(figure.id, transports[0])
    return None


def next_move(view: View, seat: Color) -> a.Move | a.Turn | None:
    """Each figure in order, going on from the one that moved last."""
    last = view.trails[-1].figure if view.trails else 0
    army = [f for f in view.figures if f.team == seat and not f.fate and f.id >= last]
    return next(filter(None, (improve(view, figure) for figure in army)), None)


def improve(view: View, figure: Figure) -> a.Move | a.Turn | None:
    assert view.choices
    enemies = [other for other in view.figures if other.standing and other.team != figure.team]
    enemies = sorted(enemies, key=lambda enemy: dist(enemy.at, figure.at))[:NEAREST]
    goal, prize = errand(view, figure, enemies[0].at)
    reach = view.choices.moves[figure.id].reach
    spots = [figure.at, *open_spots(view, figure, candidates(figure, reach, goal, enemies))]
    shots = best_shots(view, figure, spots, enemies)
    blocks = measure.in_the_way(view.stops_steps, [(spot, goal) for spot in spots], figure.radius)

    def merit(index: int) -> float:
        spot, shot = spots[index], shots[index]
        threats = sum(threatens(enemy, figure, spot) for enemy in enemies)
        arrived = dist(spot, goal) <= figure.radius + (HOLDING if view.terms.goal == "hold" else 0)
        # With a shot and no flag to go for, it keeps its distance. Otherwise it presses on.
        standoff = shot and not prize
        way = -STANDOFF * dist(spot, goal) if standoff else route(spot, goal, blocks[index])
        return (
            (worth(view, shot) if shot else 0)
            + prize * arrived
            - DANGER * threats * odds(figure)
            - (HASTE if prize else DISTANCE) * way
            + RESTLESS * (index == 0)
        )

    if not figure.standing:  # A rider gets off to shoot.
        best = max((i for i in range(1, len(spots)) if shots[i]), key=merit, default=0)
    else:
        best = max(range(len(spots)), key=merit)
    shot = shots[best]
    facing = round(bearing(spots[best], (shot or enemies[0]).at))
    if best:
        return a.Move(figure.id, spots[best], facing)
    turned_away = figure.standing and shot and not measure.in_front(figure, shot.at)
    return a.Turn(figure.id, facing) if turned_away else None


def errand(view: View, figure: Figure, enemy: Point) -> tuple[Point, float]:
    """Where a figure is headed, and what arriving is worth. Each flag calls its nearest figure."""
    free = [f for f in view.figures if f.team == figure.team and f.standing and f.stride]
    theirs = [f.at for f in view.flags if view.terms.goal == "reach" and f.keeper != figure.team]
    for flag in theirs:
        unguarded = not measure.underfoot(view.figures, figure, flag)
        if unguarded and dist(figure.at, flag) <= figure.steps * figure.stride + figure.radius:
            return flag, VICTORY
    for flag in (flag.at for flag in view.flags if flag.at not in theirs):
        if free:
            free.sort(
                key=lambda f: (dist(f.at, flag) > f.radius, dist(f.at, flag) - 2 * f.toughness)
            )
            if free.pop(0).id == figure.id:
                return flag, OBJECTIVE * (3 if view.terms.goal == "reach" else 1)
    if theirs:
        return min(theirs, key=lambda flag: dist(flag, figure.at)), VICTORY
    return enemy, 0


def candidates(figure: Figure, reach: float, goal: Point, enemies: list[Figure]) -> list[Point]:
    """Rings of one step and two, the goal itself, and just within range of each enemy."""
    if not reach:
        return []
    way = bearing(figure.at, goal)
    lengths = {min(reach, figure.stride or reach) - 0.01, reach - 0.01}
    rings = (
        ahead(figure.at, way + 360 * i / DIRECTIONS, r) for r in lengths for i in range(DIRECTIONS)
    )
    standoffs = (
        ahead(e.at, bearing(e.at, figure.at), figure.range + figure.radius + e.radius - 0.02)
        for e in enemies
    )
    return [
        spot for spot in (goal, *rings, *standoffs) if 0.05 < dist(figure.at, spot) < reach - 0.008
    ]


def open_spots(view: View, figure: Figure, spots: Iterable[Point]) -> list[Point]:
    """Those that it can step straight to, if they are within its reach."""
    rounded = ((round(x, 4), round(y, 4)) for x, y in spots)
    free = [
        spot
        for spot in rounded
        if measure.on_table(spot, figure.radius)
        and not measure.underfoot(view.figures, figure, spot)
    ]
    hits = measure.in_the_way(view.stops_steps, [(figure.at, spot) for spot in free], figure.radius)
    return [spot for spot, hit in zip(free, hits, strict=True) if not hit]


def best_shots(
    view: View, figure: Figure, spots: list[Point], enemies: list[Figure]
) -> list[Figure | None]:
    pairs = [
        (index, enemy)
        for enemy in sorted(enemies, key=lambda enemy: worth(view, enemy))
        for index, spot in enumerate(spots)
        if figure.range and dist(spot, enemy.at) <= figure.range + figure.radius + enemy.radius
    ]
    hits = measure.in_the_way(view.stops_shots, [(spots[i], enemy.at) for i, enemy in pairs])
    best = {index: enemy for (index, enemy), hit in zip(pairs, hits, strict=True) if not hit}
    return [best.get(index) for index in range(len(spots))]


def threatens(enemy: Figure, figure: Figure, spot: Point) -> bool:
    gap = dist(enemy.at, spot) - enemy.radius - figure.radius
    return bool(enemy.range) and gap <= STEPS * enemy.stride + enemy.range


def route(start: Point, goal: Point, obstacle: Obstacle | None) -> float:
    """Roughly how far it is, round the nearer end of what is in the way."""
    if not obstacle:
        return dist(start, goal)
    ends = obstacle.start, obstacle.end
    return min(dist(start, end) + dist(end, goal) for end in ends) + 2 * obstacle.radius + 1
