"""The table as one onlooker may know it, with the choices that are open to them."""

from msgspec import Struct

from campaign.rules.terms import Color
from campaign.tabletop.contract import Onlooker
from campaign.tabletop.geometry import Point
from campaign.tabletop.paperweight import armies, attacks, measure, moves, setup, turns
from campaign.tabletop.paperweight import numbers as n
from campaign.tabletop.paperweight.pieces import Figure, Flag, Obstacle, Terrain
from campaign.tabletop.paperweight.position import Clash, Hand, Phase, Position, Terms


class Measures(Struct, frozen=True):
    """The numbers that a screen draws by."""

    width: float
    height: float
    zone: float
    holding: float
    slit: float
    levels: tuple[n.Level, ...]
    lengths: dict[str, float]
    radii: dict[str, float]


MEASURES = Measures(n.WIDTH, n.HEIGHT, n.ZONE, n.HOLDING, n.SLIT, n.LEVELS, n.LENGTHS, n.RADII)


class Freedom(Struct, frozen=True):
    """What one figure may still do in the way of moving."""

    reach: float
    transports: list[int]  # That it can get on.
    may_leave: bool


class Choices(Struct, frozen=True):
    pieces: int  # Of terrain, still to place.
    allowance: armies.Allowance | None
    bounds: tuple[float, float]  # Bases stay between these two values of x.
    moves: dict[int, Freedom]
    take_back: bool


class Trail(Struct, frozen=True):
    figure: int
    start: Point


class View(Struct, frozen=True):
    sides: tuple[Color, Color]
    terms: Terms
    measures: Measures
    phase: Phase
    turn: int
    active: Color
    terrain: tuple[Terrain, ...]
    flags: tuple[Flag, ...]
    holders: list[Color | None]  # Of each flag.
    figures: tuple[Figure, ...]  # Until both sides have set up, only one's own.
    stops_steps: tuple[Obstacle, ...]
    stops_shots: tuple[Obstacle, ...]
    trails: list[Trail]  # This turn's moves, in order.
    targets: dict[int, list[int]]  # For each figure of the side in play that has a shot.
    clashes: tuple[Clash, ...]
    fists: dict[Color, Hand]  # One's own throw, until both are shown.
    quick: tuple[Color, ...]
    scores: dict[Color, int]
    ending: str | None
    choices: Choices | None


def asked(position: Position) -> tuple[Color, ...]:
    match position.phase:
        case "deploy":
            return tuple(side for side in position.sides if side not in position.ready)
        case "throw":
            return attacks.throwing(position)
    return () if position.verdict else (position.active,)


def see(position: Position, onlooker: Onlooker) -> View:
    known = [side for side in position.sides if onlooker in (side, "replay")]
    seat = next((side for side in asked(position) if side == onlooker), None)
    return View(
        position.sides,
        position.terms,
        MEASURES,
        position.phase,
        position.turn,
        position.active,
        position.terrain,
        position.flags,
        holders=[turns.holder(position, flag) for flag in position.flags],
        figures=tuple(
            figure for figure in position.figures if position.turn or figure.team in known
        ),
        stops_steps=measure.stops_steps(position.terrain, position.figures),
        stops_shots=measure.stops_shots(position.terrain, position.figures),
        trails=[Trail(before[0].id, before[0].at) for before in position.trails],
        targets=attacks.targets(position) if position.phase in ("move", "attack") else {},
        clashes=position.clashes,
        fists={side: position.fists[side] for side in known if side in position.fists},
        quick=position.quick,
        scores={side: turns.score(position, side) for side in position.sides},
        ending=turns.explain(position) if position.verdict else None,
        choices=seat and choices(position, seat),
    )


def choices(position: Position, team: Color) -> Choices:
    army = position.army(team) if position.phase in ("deploy", "move") else []
    transports = [f for f in army if f.standing and f.design.size == "transport"]

    def freedom(figure: Figure) -> Freedom:
        return Freedom(
            moves.reach(position, figure),
            [other.id for other in transports if not moves.why_not_get_on(position, figure, other)],
            may_leave=position.phase == "move" and not moves.why_not_leave(position, figure),
        )

    return Choices(
        pieces=setup.pieces_left(position, team) if position.phase == "terrain" else 0,
        allowance=armies.allowance(position, team) if position.phase == "deploy" else None,
        bounds=moves.bounds(position, team),
        moves={figure.id: freedom(figure) for figure in army if not figure.fate},
        take_back=bool(position.trails),
    )
