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


def asked(now: Position) -> tuple[Color, ...]:
    match now.phase:
        case "deploy":
            return tuple(side for side in now.sides if side not in now.ready)
        case "throw":
            return attacks.throwing(now)
    return () if now.verdict else (now.active,)


def see(now: Position, onlooker: Onlooker) -> View:
    known = [side for side in now.sides if onlooker in (side, "replay")]
    seat = next((side for side in asked(now) if side == onlooker), None)
    return View(
        now.sides,
        now.terms,
        MEASURES,
        now.phase,
        now.turn,
        now.active,
        now.terrain,
        now.flags,
        holders=[turns.holder(now, flag) for flag in now.flags],
        figures=tuple(figure for figure in now.figures if now.turn or figure.team in known),
        stops_steps=measure.stops_steps(now.terrain, now.figures),
        stops_shots=measure.stops_shots(now.terrain, now.figures),
        trails=[Trail(before[0].id, before[0].at) for before in now.undo],
        targets=attacks.targets(now) if now.phase in ("move", "attack") else {},
        clashes=now.clashes,
        fists={side: now.fists[side] for side in known if side in now.fists},
        quick=now.quick,
        scores={side: turns.score(now, side) for side in now.sides},
        ending=turns.REASONS[now.verdict.reason] if now.verdict else None,
        choices=seat and choices(now, seat),
    )


def choices(now: Position, team: Color) -> Choices:
    army = now.army(team) if now.phase in ("deploy", "move") else []
    transports = [f for f in army if f.standing and f.design.size == "transport"]

    def freedom(figure: Figure) -> Freedom:
        return Freedom(
            moves.reach(now, figure),
            [other.id for other in transports if not moves.why_not_get_on(now, figure, other)],
            may_leave=now.phase == "move" and not moves.why_not_leave(now, figure),
        )

    return Choices(
        pieces=setup.pieces_left(now, team) if now.phase == "terrain" else 0,
        allowance=armies.allowance(now, team) if now.phase == "deploy" else None,
        bounds=moves.bounds(now, team),
        moves={figure.id: freedom(figure) for figure in army if not figure.fate},
        take_back=bool(now.undo),
    )
