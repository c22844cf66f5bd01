"""What is on the table. The player's edge is the one at the bottom, where y is greatest."""

from statistics import fmean
from typing import Literal

from msgspec import Struct

from campaign.rules.terms import Color
from campaign.tabletop.geometry import Point
from campaign.tabletop.tigers import numbers as n

Phase = Literal["deploy", "cards", "orders", "recover", "between", "over"]
Verdict = Literal["won", "lost", "drawn"]
RANKS = {1: "ace", 11: "jack", 12: "queen", 13: "king"}


class Card(Struct, frozen=True, array_like=True):
    rank: int  # From the ace, 1, to the king, 13.
    suit: Literal["clubs", "diamonds", "hearts", "spades"]

    @property
    def value(self) -> int:
        return n.COURT_CARD if self.rank > 10 else self.rank

    def __str__(self) -> str:
        return f"{RANKS.get(self.rank, self.rank)} of {self.suit}"


class Officer(Struct, frozen=True):
    name: str
    traits: tuple[str, ...]
    modifier: int
    battles: int = 0  # Those lived through.


class Corps(Struct, frozen=True):
    """A side's living officers, which it keeps from battle to battle."""

    commander: Officer | None = None
    leaders: tuple[Officer, ...] = ()


class Piece(Struct, frozen=True, omit_defaults=True):
    id: int
    kind: Literal["squad", "leader", "commander", "vehicle"]
    name: str
    at: Point
    damaged: bool = False


class Formation(Struct, frozen=True, omit_defaults=True):
    """A platoon or a vehicle, which the solo rules call a unit; or the company commander."""

    id: int
    kind: Literal["platoon", "vehicle", "commander"]
    name: str
    pieces: tuple[Piece, ...]
    enemy: bool = False
    officer: Officer | None = None
    reinforcement: bool = False

    @property
    def fighters(self) -> list[Piece]:
        return [piece for piece in self.pieces if piece.kind in n.RANGE]

    @property
    def at(self) -> Point:
        body = self.fighters or self.pieces
        return fmean(piece.at[0] for piece in body), fmean(piece.at[1] for piece in body)


class Cover(Struct, frozen=True):
    kind: Literal["wood", "building"]
    corners: tuple[Point, ...]  # Convex.


class Order(Struct, frozen=True):
    card: Card
    formation: int


class Roll(Struct, frozen=True):
    """One test, with all that is needed to check it."""

    what: str
    dice: tuple[int, int]
    modifiers: dict[str, int]
    need: int
    passed: bool


class Tracer(Struct, frozen=True):
    start: Point | None  # None when it comes from off the table.
    end: Point
    hit: bool


class Step(Struct, frozen=True, omit_defaults=True):
    """One thing that happened, and what it changed on the table."""

    kind: Literal["turn", "player", "enemy", "event"]
    text: str
    turn: int
    orders: tuple[Order, ...]  # The cards that then lay face up.
    reason: str = ""
    card: Card | None = None
    formation: int | None = None
    rolls: tuple[Roll, ...] = ()
    tracers: tuple[Tracer, ...] = ()
    losses: tuple[str, ...] = ()
    changed: tuple[Formation, ...] = ()
    gone: tuple[int, ...] = ()


class Field(Struct, kw_only=True):
    """What geometry and targets depend on, all of which is in plain sight."""

    cover: tuple[Cover, ...]
    formations: tuple[Formation, ...]
    objective: Point | None = None

    def units(self, *, enemy: bool) -> list[Formation]:
        return [f for f in self.formations if f.enemy == enemy and f.kind != "commander"]

    def pieces(self, *, enemy: bool) -> list[Piece]:
        return [piece for f in self.formations if f.enemy == enemy for piece in f.pieces]

    def formation(self, id: int) -> Formation | None:
        return next((f for f in self.formations if f.id == id), None)

    def holder(self, piece: Piece) -> Formation | None:
        return next((f for f in self.formations for p in f.pieces if p.id == piece.id), None)

    @property
    def commander(self) -> Formation | None:
        return next((f for f in self.formations if f.kind == "commander"), None)


class Bout(Struct, frozen=True):
    attacking: bool  # The player is the attacker.
    hold: bool


class Position(Field, kw_only=True):
    """An action changes a copy of it. Every field's own value is immutable."""

    player: Color
    enemy: Color
    title: str
    corps: Corps
    strengths: tuple[int, int]  # The player's units and the enemy's, at the start.
    pool: tuple[int, int]  # The squads and vehicles that may yet reinforce the enemy.
    turns: int = n.TURNS
    bout: Bout | None = None
    battles: int = 1
    verdicts: tuple[Verdict, ...] = ()

    phase: Phase = "deploy"
    turn: int = 0
    deck: tuple[Card, ...] = ()  # The top card first.
    hand: tuple[Card, ...] = ()  # The player's action cards, face down and not yet placed.
    reserve: tuple[Card, ...] = ()
    enemy_reserve: tuple[Card, ...] = ()
    orders: tuple[Order, ...] = ()  # Those still to be played, the next first.
    withdrawn: int = 0
    reinforcements_destroyed: int = 0
    stopped: bool = False  # The game was ended early.
    gave_up: Color | None = None
    raised: int = 0  # The highest id that a formation has had.

    serial: int = 0  # Rises with each action.
    before: tuple[Formation, ...] = ()  # The table before the last action's steps.
    steps: tuple[Step, ...] = ()
    journal: tuple[Step, ...] = ()  # The latest steps of all actions, as words and dice.
