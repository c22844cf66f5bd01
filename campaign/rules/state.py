"""Everything that the rules remember. Nothing here changes in place."""

from collections.abc import Mapping
from typing import Any, ClassVar, Literal

from msgspec import Raw, Struct, field
from msgspec.structs import replace

from campaign.rules.board import Board
from campaign.rules.commands import Adjustment, Order
from campaign.rules.refusal import Refusal
from campaign.rules.terms import Color, Counts, Ending, Game, Rules, TableGame, snake_case

Question = Literal[
    "reinforce", "orders", "stance", "send", "result", "fall_back", "regroup", "scores"
]
# The campaign passes through these by itself, and never rests there.
Passage = Literal["turn", "battle", "round", "arrivals", "scored_round", "engagement", "final"]
Phase = Literal["setup", "planning", "table", "finished"] | Question | Passage
Decider = Literal["game", "power", "owner", "arrival"]  # What won a scored battle (12.7).
Status = Literal["setup", "playing", "finished"]


def bidi_isolated(name: str) -> str:
    """A name fit for a sentence: a right-to-left one must not reorder the words around it."""
    return name if name.isascii() else f"\u2068{name}\u2069"


class Sighting(Struct, frozen=True):
    strength: int
    round: int


class Unit(Struct, frozen=True, omit_defaults=True):
    team: Color
    number: int
    territory: str
    strength: int
    steps: int = 0
    defending: bool = False
    origin: str | None = None  # Where it last stepped in from, if it has moved this turn.
    winded: bool = False  # It retreated or fell back, and has one step next turn (4.1).
    stalemated: bool = False  # It may not turn Defending next turn (4.3).
    moved: bool = False
    returned: bool = False  # It came back as this round opened (12.10).
    seen: Mapping[str, Sighting] = {}  # By team, or "all". It leaves the board with the unit (7.4).

    @property
    def id(self) -> str:
        return f"{self.team} {self.number}"

    @property
    def ghost(self) -> bool:
        return self.strength == 0


class Team(Struct, frozen=True, omit_defaults=True):
    color: Color
    name: str
    home: str = ""  # A seat at a table on its own has neither of these two.
    full: int = 0
    rolls: tuple[int, ...] = ()
    replacements: int = 0  # Due now, or saved up in the simple version.
    out: bool = False
    wins: int = 0  # Of bouts and of scored games (13).
    banked: int = 0  # Those of the wins that a meeting's Final has stopped counting (14.6).
    meetings: int = 0  # Won or shared.

    def __str__(self) -> str:
        return bidi_isolated(self.name)


class Side(Struct, frozen=True):
    team: Color
    unit: int
    strength: int


class Bout(Struct, frozen=True):
    id: int
    territory: str
    attacker: Side
    defender: Side
    hold: bool  # The defender's unit is Defending, and wins by lasting.
    seconds: int | None
    game: Game
    game_name: str
    attacker_left: int  # These two fall during a duel, and with the result.
    defender_left: int
    ending: Ending | None = None

    @property
    def pairing(self) -> tuple[object, ...]:
        """What makes it the same bout, even if a correction changed the strengths."""
        attacker, defender = self.attacker, self.defender
        return self.territory, attacker.team, attacker.unit, defender.team, defender.unit


class Battle(Struct, frozen=True, omit_defaults=True):
    territory: str
    attacker: Color
    defender: Color
    sent: Mapping[Color, int] = {}  # Secret until both sides have sent.
    beaten: tuple[str, ...] = ()
    drawn: tuple[str, ...] = ()
    fought: bool = False
    winner: Color | None = None

    @property
    def sides(self) -> tuple[Color, Color]:
        return self.attacker, self.defender

    @property
    def loser(self) -> Color:
        return self.defender if self.winner == self.attacker else self.attacker


class Outcome(Struct, frozen=True):
    """How a table game ended. For a bout it is a result (5.5), which the referee confirms."""

    winners: tuple[Color, ...]  # Every seat, in a tie.
    attacker_left: int = 0
    defender_left: int = 0
    ending: Ending | None = None
    # What a team brings to its next bout of this game, such as its officers.
    carried_over: Mapping[Color, Raw] = field(default={}, name="keepsakes")


class TableMoves(Struct, frozen=True):
    """The actions that can still be taken back, and the position before the first of them."""

    start: Raw
    actions: tuple[Raw, ...] = ()


class Table(Struct, frozen=True):
    """A table game in play. Only campaign/tabletop reads its position."""

    game: TableGame
    bout: int | None
    position: Raw
    asked: tuple[Color, ...]
    outcome: Outcome | None
    moves: TableMoves | None = None
    options: dict[str, Any] | None = None  # Kept by a table on its own that can be played again.


class Undo(Struct, frozen=True):
    """What an order changed, as it was before. None stands for no such unit, or no owner."""

    phase: Phase
    team: Team
    units: Mapping[str, Unit | None]
    owners: Mapping[str, Color | None]


class RoundPlan(Struct, frozen=True, omit_defaults=True):
    """A team's secret orders for this round (11.3)."""

    earned: bool = False  # Its first order must place replacements.
    orders: tuple[Order, ...] = ()
    ended: bool = False

    @property
    def question(self) -> Question:
        return "reinforce" if self.earned and not self.orders else "orders"


class ScoredGame(Struct, frozen=True):
    """One game of a round (12.4). Those of one `heat` are played at once, each on its field."""

    id: int
    round: int
    heat: int
    field: int
    teams: tuple[Color, ...]
    dice: bool = False
    scores: Mapping[Color, int] | None = None  # Null until it is over, and empty if it is void.
    players: Mapping[Color, int] = {}  # How many each team fielded, once it is over.
    main: str | None = None  # The territory of its main battle (12.6).
    mission: str | None = None
    counts: Counts = "per_player"
    defender: Color | None = None  # These two are of its main battle (15.3).
    advantage: Color | None = None
    final: bool = False
    earns: bool = True  # No game of the Final's round earns a point (14.2).


class Force(Struct, frozen=True):
    """One side of a scored battle, with the terms of its power (12.7)."""

    team: Color
    strength: int
    defending: int
    left: int | None = None
    land: int = 0
    rally: int = 0
    bonus: int | None = None  # Null until the team's games are over.
    commanders: tuple[int, ...] = ()

    @property
    def before_bonus(self) -> int:
        return self.strength + self.land + self.defending + self.rally

    @property
    def power(self) -> int:
        return self.before_bonus + (self.bonus or 0)


class ScoredBattle(Struct, frozen=True):
    territory: str
    forces: tuple[Force, ...]  # The owner first, then in the order of their arrival.
    winner: Color | None = None
    owner: Color | None = None
    game: int | None = None  # The game whose main battle this is.
    by: Decider | None = None  # Null if 0.2.0 settled it, by other rules.


class Turnout(Struct, frozen=True, omit_defaults=True):
    """What the rules are told of the people at the field. The rosters stay outside the state."""

    players: Mapping[Color, int] = {}  # A team that has given no names fields its full strength.
    absent: tuple[Color, ...] = ()  # Teams of people, none of whom has come.
    started: Mapping[int, Mapping[Color, int]] = {}  # Head counts in each game under way.


class Turns(Struct, frozen=True, array_like=True):
    """How often a player has had one kind of duty, and in which round or game they last did."""

    last: int = 0
    times: int = 0


class Duties(Struct, frozen=True, omit_defaults=True):
    """Who does what this round, and who did before, by players' numbers.

    No rule depends on it. It is here to follow every rewind, and for events to name commanders.
    """

    round: int = 0
    commanders: Mapping[str, int] = {}  # By unit.
    planners: Mapping[Color, int] = {}
    commanded: Mapping[int, Turns] = {}
    planned: Mapping[int, Turns] = {}
    roles: Mapping[int, Turns] = {}


class Rota(Struct, frozen=True, omit_defaults=True):
    """The scored games of earlier rounds, as far as the dealing of the next needs them."""

    games: Mapping[Color, int] = {}
    rested: Mapping[Color, int] = {}  # Heats since each team last played.
    met: Mapping[str, int] = {}  # By pair of teams.


Arrival = tuple[str, Color]  # A team has come into a territory (11.5).


class HeldUp(Struct, frozen=True):
    """A unit that a rival kept from going where its plan sent it (11.4)."""

    team: Color
    unit: int
    territory: str
    pinned: bool  # Or else it was stopped on its way.


class Settled(Struct, frozen=True):
    """The last scored round, and the board before its battles, to settle them again (12.11)."""

    round: int
    units: Mapping[str, Unit]
    owners: Mapping[str, Color]
    arrivals: tuple[Arrival, ...]
    absent: tuple[Color, ...]
    games: tuple[ScoredGame, ...]
    battles: tuple[ScoredBattle, ...]
    adjustments: tuple[Adjustment, ...] = ()  # Made since the battles; a correction repeats them.
    rally: Mapping[Color, int] = {}
    bonus: Mapping[Color, int] = {}
    stands: bool = False  # A Final has been played on this board, or 0.2.0 settled it.
    commanders: Mapping[str, int] = {}


class Contender(Struct, frozen=True, array_like=True):
    """A team as a Final finds it, and what it scores there."""

    team: Color
    land: int
    wins: int  # Since the last Final.
    points: int
    strength: int
    score: int = 0
    players: int = 0


class Final(Struct, frozen=True, array_like=True):
    """All that decides a Final, so that a correction can decide it again (14.5)."""

    meeting: int  # 0 outside a season.
    round: int
    decides: bool  # Its winner wins the campaign.
    contenders: tuple[Contender, ...] = ()  # Every team, and first the finalists by their rank.
    finalists: int = 0
    winners: tuple[Color, ...] = ()  # Empty while it is in hand.


class MeetingInHand(Struct, frozen=True):
    """What the rules are told of a season's meeting that is open, or else of the next."""

    number: int
    last: bool


class Card(Struct, frozen=True, array_like=True):
    """As much of a mission as the rules need (15.1)."""

    name: str
    counts: Counts = "per_player"
    played: bool = False  # Since the deck was last gone through.


class Event(Struct, frozen=True, omit_defaults=True, tag_field="kind", tag=snake_case):
    """One line of the story: see events.py. Only its team and the officials hear a secret one."""

    says: ClassVar[str]

    @property
    def secret(self) -> bool:
        return False

    @property
    def kind(self) -> str:
        return str(self.__struct_config__.tag)


class State(Struct, frozen=True, omit_defaults=True):
    board: Board
    rules: Rules
    teams: Mapping[Color, Team]
    owners: Mapping[str, Color]
    units: Mapping[str, Unit]
    turn: Color  # Means nothing until the start.
    order: tuple[Color, ...] = ()
    positioned: bool = False  # The strengths were given, so the start leaves them alone.
    phase: Phase = "setup"
    round: int = 0
    undo: tuple[Undo, ...] = ()
    battle: Battle | None = None
    queue: tuple[Battle, ...] = ()
    bout: Bout | None = None
    last_bout: int = 0  # Never falls, even in a rewind, so a late result cannot find a new bout.
    table: Table | None = None
    carried_over: Mapping[str, Raw] = field(default={}, name="keepsakes")  # By game and team.
    plans: Mapping[Color, RoundPlan] = {}
    arrivals: tuple[Arrival, ...] = ()
    games: tuple[ScoredGame, ...] = ()  # This round's. They draw their ids from `last_bout`.
    rally: Mapping[Color, int] = {}  # From the board as this round opened (12.7).
    attacks: tuple[Arrival, ...] = ()  # This round's, in the order of picking (12.6).
    held_up: tuple[HeldUp, ...] = ()  # When the plans were last carried out.
    settled: Settled | None = None
    finals: tuple[Final, ...] = ()
    meeting: MeetingInHand | None = None
    deck: tuple[Card, ...] = ()
    missions: Mapping[str, str] = {}  # The one that each continent holds.
    rota: Rota = Rota()
    turnout: Turnout = Turnout()
    duties: Duties = Duties()
    time_up: bool = False  # With a Final, the next round to open is the Final's.
    winners: tuple[Color, ...] = ()
    awaits_reveal: bool = False  # It has ended, but keeps its fog until an official lifts it (7.5).
    events: tuple[Event, ...] = ()  # Gathered during one command, and handed out at its end.

    @property
    def status(self) -> Status:
        return "finished" if self.winners else "setup" if self.phase == "setup" else "playing"

    @property
    def revealed(self) -> bool:
        return bool(self.winners) and not self.awaits_reveal

    @property
    def round_order(self) -> tuple[Color, ...]:
        return self.rules.format.round_order(self.order, self.round)

    @property
    def fight(self) -> Battle:
        """The battle in hand, in the phases that have one."""
        assert self.battle is not None
        return self.battle

    @property
    def final(self) -> Final | None:
        """The Final whose round this is, until it is decided."""
        return self.finals[-1] if self.finals and not self.finals[-1].winners else None

    def unit(self, team: Color, number: int) -> Unit:
        if (unit := self.units.get(f"{team} {number}")) is None:
            raise Refusal(f"There is no unit {number} of {self.teams[team]}.")
        return unit

    def units_of(self, team: Color) -> list[Unit]:
        return [unit for unit in self.units.values() if unit.team == team]

    def units_at(self, territory: str, team: Color) -> list[Unit]:
        return [u for u in self.units.values() if u.territory == territory and u.team == team]

    def commanders_at(self, territory: str, team: Color) -> tuple[int, ...]:
        if not (commanders := self.duties.commanders):
            return ()
        units = self.units_at(territory, team)
        return tuple(sorted({commanders[unit.id] for unit in units if unit.id in commanders}))

    def teams_at(self, territory: str) -> set[Color]:
        return {unit.team for unit in self.units.values() if unit.territory == territory}

    def held_against(self, team: Color) -> set[str]:
        """The territories where another team has a unit."""
        return {unit.territory for unit in self.units.values() if unit.team != team}

    def stops(self, team: Color) -> set[str]:
        """The territories that end this team's move (4.2, 12.1)."""
        return self.held_against(team) | self.rules.format.defended_land(self.owners, team)

    def put(self, *units: Unit) -> "State":
        return replace(self, units={**self.units, **{unit.id: unit for unit in units}})

    def lift(self, *units: Unit) -> "State":
        gone = {unit.id for unit in units}
        return replace(self, units={id: u for id, u in self.units.items() if id not in gone})

    def with_team(self, color: Color, **changes: Any) -> "State":
        return replace(self, teams={**self.teams, color: replace(self.teams[color], **changes)})

    def with_battle(self, **changes: Any) -> "State":
        return replace(self, battle=replace(self.fight, **changes))

    def with_games(self, *games: ScoredGame) -> "State":
        new = {game.id: game for game in games}
        return replace(self, games=tuple(new.get(game.id, game) for game in self.games))

    def with_final(self, final: Final) -> "State":
        return replace(self, finals=(*self.finals[:-1], final))

    def tell(self, *events: Event) -> "State":
        return replace(self, events=self.events + events)

    def at(self, phase: Phase) -> "State":
        return replace(self, phase=phase)
