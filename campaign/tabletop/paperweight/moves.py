"""Steps, facing and transports. While setting up, a figure goes anywhere in its zone for free."""

from math import ceil, dist

from msgspec.structs import replace

from campaign.rules.refusal import refuse_if
from campaign.rules.terms import Color
from campaign.tabletop.geometry import HAIR, Point, within
from campaign.tabletop.paperweight import measure
from campaign.tabletop.paperweight.actions import GetOn, Leave, Move, Turn
from campaign.tabletop.paperweight.numbers import HOP, LEVELS, RIDERS, WIDTH, ZONE
from campaign.tabletop.paperweight.pieces import Figure
from campaign.tabletop.paperweight.position import Position


def bounds(position: Position, team: Color) -> tuple[float, float]:
    """The stretch of the table, from left to right, that this side's figures may stand on."""
    if position.phase != "deploy":
        return 0, WIDTH
    return (0, ZONE) if team == position.sides[0] else (WIDTH - ZONE, WIDTH)


def reach(position: Position, figure: Figure) -> float:
    """How far its centre may still go in a straight line."""
    if position.phase == "deploy":
        return WIDTH
    if figure.aboard is None or not figure.steps:
        return figure.steps * figure.stride
    return position.figure(figure.aboard, figure.team).radius + HOP + figure.radius


def move(position: Position, team: Color, order: Move) -> Position:
    figure, to = position.figure(order.figure, team), order.to
    refuse_if(why_too_far(position, figure, to) or why_no_room(position, figure, to))
    refuse_if(why_blocked(position, figure, to))
    walked = figure.standing and figure.stride
    steps = ceil((dist(figure.at, to) - HAIR) / figure.stride) if walked else not figure.standing
    facing = figure.facing if order.facing is None else order.facing % 360
    figure = replace(spend(position, figure, steps), at=to, facing=facing, aboard=None)
    return changed(position, figure, *(replace(rider, at=to) for rider in position.riders(figure)))


def why_too_far(position: Position, figure: Figure, to: Point) -> str | None:
    length = dist(figure.at, to)
    if within(length, reach(position, figure)):
        return None
    if not figure.steps:
        return f"{figure} has taken both its steps."
    if not figure.standing:
        return f"{figure} must get off within {HOP} of its transport."
    if not figure.stride:
        return f"{figure} has Move None. It can only turn, or ride a transport."
    left = "one step" if figure.steps == 1 else f"{figure.steps} steps"
    rating = LEVELS[figure.design.move].name
    return f"That is {length:.2f} away. {figure} has {left} of {figure.stride} (Move {rating})."


def why_no_room(position: Position, figure: Figure, to: Point) -> str | None:
    if not measure.on_table(to, figure.radius, *bounds(position, figure.team)):
        place = "in your own zone" if position.phase == "deploy" else "on the table"
        return f"The whole base must be {place}."
    other = measure.underfoot(position.figures, figure, to)
    return f"There is no room there: {other} is in the way." if other else None


def why_blocked(position: Position, figure: Figure, to: Point) -> str | None:
    start = to if position.phase == "deploy" else figure.at
    obstacles = measure.stops_steps(position.terrain, position.figures)
    [hit] = measure.in_the_way(obstacles, [(start, to)], figure.radius)
    return (
        f"A {hit.name} is in the way. Steps are straight, so go round it in two." if hit else None
    )


def spend(position: Position, figure: Figure, steps: int) -> Figure:
    return figure if position.phase == "deploy" else replace(figure, steps=figure.steps - steps)


def changed(position: Position, *figures: Figure) -> Position:
    return position.put(*figures) if position.phase == "deploy" else position.moved(*figures)


def turn(position: Position, team: Color, order: Turn) -> Position:
    return changed(
        position, replace(position.figure(order.figure, team), facing=order.facing % 360)
    )


def get_on(position: Position, team: Color, order: GetOn) -> Position:
    figure, transport = position.figure(order.figure, team), position.figure(order.transport, team)
    refuse_if(why_not_get_on(position, figure, transport))
    return changed(
        position, replace(spend(position, figure, 1), at=transport.at, aboard=transport.id)
    )


def why_not_get_on(position: Position, figure: Figure, transport: Figure) -> str | None:
    if transport.design.size != "transport":
        return f"{transport} is not a transport."
    if figure.design.size != "small":
        return f"{figure} is too large to ride."
    if not figure.standing:
        return f"{figure} is riding already."
    if len(position.riders(transport)) == RIDERS:
        return f"{transport} is full: it carries {RIDERS}."
    if position.phase == "deploy":
        return None
    if not figure.steps:
        return f"Getting on costs a step, and {figure} has none left."
    if not within(measure.gap(figure, transport), HOP):
        return f"{figure} must be within {HOP} of the transport to get on."
    return why_blocked(position, figure, transport.at)


def leave(position: Position, team: Color, order: Leave) -> Position:
    figure = position.figure(order.figure, team)
    refuse_if(why_not_leave(position, figure))
    gone = (replace(one, fate="left") for one in (figure, *position.riders(figure)))
    return position.moved(*gone).tell(f"{{{team}}}: {figure} leaves the table.", team)


def why_not_leave(position: Position, figure: Figure) -> str | None:
    edge = (0 if figure.team == position.sides[0] else WIDTH), figure.at[1]
    if not (figure.standing and within(dist(figure.at, edge), reach(position, figure))):
        return f"{figure} cannot reach your own edge this turn."
    return why_blocked(position, figure, edge)
