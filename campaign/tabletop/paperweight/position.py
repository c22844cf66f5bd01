"""All that a game remembers."""

from typing import Literal

from msgspec import Struct, field
from msgspec.structs import replace

from campaign.rules.refusal import Refusal
from campaign.rules.terms import Color
from campaign.tabletop.contract import Note
from campaign.tabletop.geometry import Point
from campaign.tabletop.paperweight.numbers import MOST_TRAILS, TURNS
from campaign.tabletop.paperweight.pieces import Figure, Flag, Terrain

Goal = Literal["destroy", "reach", "hold"]
Phase = Literal["terrain", "deploy", "move", "attack", "throw", "over"]
Hand = Literal["rock", "paper", "scissors"]
Reason = Literal["destroyed", "withdrew", "conceded", "reached", "held", "time", "stopped"]


class Terms(Struct, frozen=True):
    """What the players agreed before the game."""

    title: str
    goal: Goal = "destroy"
    turns: int = TURNS
    wrecks: bool = False
    terrain_each: int = 0
    budget: int | None = None  # Set when the players build their own armies.
    strengths: tuple[int, int] | None = None  # Set in a campaign's bout.
    defending: bool = False  # The second side wins by lasting.


class Clash(Struct, frozen=True):
    """One attack, with the throws that have been shown."""

    number: int
    attacker: int
    target: int
    needs: int
    throws: tuple[tuple[Hand, Hand], ...] = ()  # The attacker's, then the defender's.
    wins: int = 0
    result: Literal["destroyed", "failed"] | None = None


class Verdict(Struct, frozen=True):
    winners: tuple[Color, ...]
    reason: Reason


class Spot(Struct, frozen=True):
    id: int
    at: Point


class Position(Struct, frozen=True, omit_defaults=True):
    sides: tuple[Color, Color]  # The first moves first, from the left edge.
    terms: Terms
    phase: Phase
    active: Color
    terrain: tuple[Terrain, ...] = ()
    flags: tuple[Flag, ...] = ()
    figures: tuple[Figure, ...] = ()
    turn: int = 0
    placed: tuple[Color, ...] = ()  # Who placed each piece of terrain.
    ready: tuple[Color, ...] = ()  # Done with the terrain, or with setting up.
    quick: tuple[Color, ...] = ()  # The server throws for these.
    clashes: tuple[Clash, ...] = ()  # The latest few.
    fists: dict[Color, Hand] = {}  # Thrown, and secret until both are.
    # For each move this turn, where its figure stood. 0.1.0 stored the riders too, after it.
    trails: tuple[tuple[Spot, ...], ...] = field(default=(), name="undo")
    verdict: Verdict | None = None
    notes: tuple[Note, ...] = ()  # Gathered during one action.

    def enemy(self, team: Color) -> Color:
        return self.sides[team == self.sides[0]]

    def army(self, team: Color) -> list[Figure]:
        return [figure for figure in self.figures if figure.team == team]

    def standing(self, team: Color) -> list[Figure]:
        return [figure for figure in self.army(team) if figure.standing]

    def riders(self, transport: Figure) -> list[Figure]:
        return [f for f in self.figures if f.aboard == transport.id and not f.fate]

    def figure(self, id: int, team: Color) -> Figure:
        for figure in self.army(team):
            if figure.id == id and not figure.fate:
                return figure
        raise Refusal(f"The {team} side has no figure {id} on the table.")

    def put(self, *figures: Figure) -> "Position":
        changed = {figure.id: figure for figure in figures}
        return replace(self, figures=tuple(changed.get(f.id, f) for f in self.figures))

    def moved(self, *figures: Figure) -> "Position":
        """Put a figure and its riders down, and leave a trail from where it stood."""
        start = Spot(figures[0].id, self.figure(figures[0].id, figures[0].team).at)
        return replace(self.put(*figures), trails=(*self.trails, (start,))[-MOST_TRAILS:])

    def tell(self, text: str, team: Color | None = None) -> "Position":
        return replace(self, notes=(*self.notes, Note(text, team)))
