"""Playing on a table and looking at it, alike in a campaign's bout and on its own."""

from collections.abc import Collection, Sequence
from functools import cache
from importlib import import_module
from random import Random
from typing import Any, get_args

import msgspec
from msgspec import Raw, Struct
from msgspec.structs import replace

from campaign.day.plan import Level
from campaign.rules import events as e
from campaign.rules.classic.bouts import in_hand
from campaign.rules.commands import Command, TeamCommand
from campaign.rules.fog import Viewer
from campaign.rules.refusal import Refusal
from campaign.rules.state import Event, Outcome, State, Table, TableMoves
from campaign.rules.terms import Color, Id, TableGame
from campaign.rules.waiting import waiting_in_words
from campaign.tabletop import undo
from campaign.tabletop.contract import CALLED_OFF, Game, Note, Onlooker, TakeBack
from campaign.validation.shapes import validated

NAMES: tuple[TableGame, ...] = get_args(TableGame)


class Play(TeamCommand, frozen=True):
    """One action in the table game in hand. In a campaign, `bout` keeps it from a later one."""

    action: dict[str, Any]
    bout: Id | None = None


class Umpire(Command, frozen=True):
    """The referee's ruling in the table game in hand, such as letting a ship come back."""

    ruling: dict[str, Any]
    bout: Id | None = None


class TableView(Struct, frozen=True):
    game: TableGame
    title: str
    seats: tuple[Color, ...]
    asked: tuple[Color, ...]
    outcome: Outcome | None
    board: Any  # The game's own view: a team's, or else the public's, for the officials too.
    hands: dict[Color, Any]  # For the officials, who may play for them: each person's view.
    reason: str  # Why it ended as it did, once it has.
    may_play_again: bool


@cache
def game(name: TableGame) -> Game[Any, Any]:
    """Loaded on first use, as the geometry library is large."""
    found: Game[Any, Any] = import_module(f"campaign.tabletop.{name}.game").GAME
    return found


def position_of(table: Table) -> Any:
    return msgspec.json.decode(table.position, type=game(table.game).position)


def laid(name: TableGame, position: Any, bout: int | None) -> Table:
    rules = game(name)
    outcome = rules.outcome(position)
    asked = () if outcome else rules.asked(position)
    return Table(name, bout, Raw(msgspec.json.encode(position)), asked, outcome)


def play(state: State, command: Play, chance: Random) -> State:
    if command.bout is not None:
        in_hand(state, command.bout)
    if not (table := state.table) or command.team not in table.asked:
        raise Refusal(f"That cannot be done now. {waiting_in_words(state, command.team)}")
    rules = game(table.game)
    action = validated(command.action, rules.action)
    if isinstance(action, TakeBack):
        return played(state, table, *undo.take_back(rules, table.moves, command.team))
    after, notes = rules.act(position_of(table), command.team, action, chance)
    moves = undo.record(rules, table, command.team, action) if rules.revocable(after) else None
    return played(state, table, after, moves, notes)


def umpire(state: State, command: Umpire) -> State:
    if command.bout is not None:
        in_hand(state, command.bout)
    if not (table := state.table) or table.outcome or not (rule := game(table.game).rule):
        raise Refusal("No table game is in play that takes a ruling.")
    ruling = validated(command.ruling, game(table.game).ruling)
    after, notes = rule(position_of(table), ruling)
    return played(state, table, after, notes=notes)


def played(
    state: State,
    table: Table,
    after: Any,
    moves: TableMoves | None = None,
    notes: Sequence[Note] = (),
) -> State:
    table = replace(laid(table.game, after, table.bout), moves=moves, options=table.options)
    return replace(state, table=table).tell(*(event_for(state, note) for note in notes))


def event_for(state: State, note: Note) -> Event:
    text = note.text
    for color, team in state.teams.items():
        text = text.replace(f"{{{color}}}", str(team))
    return e.TableNote(text, note.team, secret=note.secret)


def see(table: Table, viewer: Viewer | Onlooker, computers: Collection[Color] = ()) -> TableView:
    rules, position = game(table.game), position_of(table)
    seats = rules.seats(position)
    onlooker = next((who for who in (*seats, "replay") if who == viewer), "public")
    people = [seat for seat in seats if seat not in computers and viewer == "officials"]
    return TableView(
        table.game,
        rules.title,
        seats,
        table.asked,
        table.outcome and replace(table.outcome, carried_over={}),
        board=rules.see(position, onlooker),  # type: ignore[arg-type]
        hands={seat: rules.see(position, seat) for seat in people if not table.outcome},
        reason=reason(table, position),
        may_play_again=bool(table.outcome) and table.options is not None,
    )


def reason(table: Table, position: Any) -> str:
    if not table.outcome:
        return ""
    return game(table.game).explain(position) if table.outcome.winners else CALLED_OFF


def decide(table: Table, seat: Color, level: Level, chance: Random) -> Play:
    rules = game(table.game)
    choose = rules.play_at_random if level == "random" else rules.play_well
    action = choose(rules.see(position_of(table), seat), seat, chance)
    return Play(seat, msgspec.json.decode(msgspec.json.encode(action)), table.bout)
