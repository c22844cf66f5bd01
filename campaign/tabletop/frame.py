"""Putting a table game into a campaign's state, so that it shares the log, stream and rewind.

A game on its own is a campaign with no map, whose only phase is "table".
"""

from collections.abc import Collection, Mapping
from functools import cache
from importlib import import_module
from random import Random
from typing import Any, get_args

import msgspec
from msgspec import Raw, Struct
from msgspec.structs import replace

from campaign.day.plan import Level
from campaign.rules import events as e
from campaign.rules import victory
from campaign.rules.board import Board
from campaign.rules.bouts import game_name, in_hand
from campaign.rules.commands import Command, TeamCommand
from campaign.rules.fog import Viewer
from campaign.rules.refusal import Refusal
from campaign.rules.state import Bout, Event, Outcome, Side, State, Table, Team
from campaign.rules.terms import Color, Id, Rules, TableGame
from campaign.rules.waiting import waiting_in_words
from campaign.tabletop.contract import Force, Forces, Game, Note, Onlooker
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


@cache
def game(name: TableGame) -> Game[Any, Any]:
    """Loaded on first use, as the geometry library is large."""
    found: Game[Any, Any] = import_module(f"campaign.tabletop.{name}.game").GAME
    return found


def position(table: Table) -> Any:
    return msgspec.json.decode(table.position, type=game(table.game).position)


def laid(name: TableGame, now: Any, bout: int | None) -> Table:
    rules = game(name)
    outcome = rules.outcome(now)
    asked = () if outcome else rules.asked(now)
    return Table(name, bout, Raw(msgspec.json.encode(now)), asked, outcome)


def on_its_own(
    name: TableGame, options: object, names: Mapping[Color, str], board: Board, chance: Random
) -> State:
    rules = game(name)
    opening = rules.on_its_own(validated(options, rules.options), chance)
    seats = rules.seats(opening)
    names = {seats[-1]: rules.opponent, **names} if rules.opponent else names
    teams = {seat: Team(seat, names.get(seat, seat.title()), home="", full=0) for seat in seats}
    state = State(board, Rules(rounds=None, minutes=None), teams, {}, {}, seats[0], order=seats)
    return replace(state, phase="table", round=1, table=laid(name, opening, None))


def follow_bout(state: State, chance: Random, computers: Collection[Color], picked: bool) -> State:
    """Lay or clear the table as the bout requires. A game that was just picked may be refused."""
    if state.rules.simple and (outcome := state.bout and state.table and state.table.outcome):
        state = replay_if_drawn(state, outcome)
    try:
        return lay_or_clear_table(state, chance, computers)
    except Refusal as unfit:
        if picked:
            raise
        return take_the_field(state, str(unfit))


def play(state: State, command: Play, chance: Random) -> State:
    if command.bout is not None:
        in_hand(state, command.bout)
    if not (table := state.table) or command.team not in table.asked:
        raise Refusal(f"That cannot be done now. {waiting_in_words(state, command.team)}")
    rules = game(table.game)
    action = validated(command.action, rules.action)
    return played(state, table, *rules.act(position(table), command.team, action, chance))


def umpire(state: State, command: Umpire) -> State:
    if command.bout is not None:
        in_hand(state, command.bout)
    if not (table := state.table) or table.outcome or not (rule := game(table.game).rule):
        raise Refusal("No table game is in play that takes a ruling.")
    ruling = validated(command.ruling, game(table.game).ruling)
    return played(state, table, *rule(position(table), ruling))


def played(state: State, table: Table, after: Any, notes: list[Note]) -> State:
    table = laid(table.game, after, table.bout)
    state = replace(state, table=table).tell(*(told(state, note) for note in notes))
    return conclude(state, table, table.outcome) if table.outcome else state


def told(state: State, note: Note) -> Event:
    text = note.text
    for color, team in state.teams.items():
        text = text.replace(f"{{{color}}}", str(team))
    return e.TableNote(text, note.team, secret=note.secret)


def conclude(state: State, table: Table, outcome: Outcome) -> State:
    """A game on its own is over. A bout waits for the referee to confirm its result."""
    if not state.bout:
        over = victory.finish(state, outcome.winners, "at the table")
        return replace(over, phase="finished", awaits_reveal=False)
    kept = {f"{table.game} {team}": keepsake for team, keepsake in outcome.keepsakes.items()}
    return replace(state, keepsakes={**state.keepsakes, **kept})


def replay_if_drawn(state: State, outcome: Outcome) -> State:
    if not (outcome.attacker_left and outcome.defender_left):
        return state
    again = e.TableNote(note="Both sides have pieces left, so the game is played again.")
    return replace(state, table=None).tell(again)


def lay_or_clear_table(state: State, chance: Random, computers: Collection[Color]) -> State:
    bout, table = state.bout, state.table
    name = next((name for name in NAMES if bout and name == bout.game), None)
    if table and (table.bout is None or (bout and (table.bout, table.game) == (bout.id, name))):
        return state
    if not (bout and name):
        return replace(state, table=None) if table else state

    def force(side: Side) -> Force:
        keepsake = state.keepsakes.get(f"{name} {side.team}")
        return Force(side.team, side.strength, side.team in computers, keepsake)

    forces = Forces(force(bout.attacker), force(bout.defender), bout.hold)
    return replace(state, table=laid(name, game(name).as_a_bout(forces, chance), bout.id))


def take_the_field(state: State, why: str) -> State:
    """The campaign's table game cannot hold this bout, so the referee gets an ordinary one."""
    assert state.bout
    bout: Bout = replace(state.bout, game="field", game_name=game_name(state, "field"))
    return replace(state, bout=bout, table=None).tell(e.TableNote(note=why))


def see(table: Table, viewer: Viewer | Onlooker, computers: Collection[Color] = ()) -> TableView:
    rules, now = game(table.game), position(table)
    seats = rules.seats(now)
    onlooker = next((who for who in (*seats, "replay") if who == viewer), "public")
    people = [seat for seat in seats if seat not in computers and viewer == "officials"]
    return TableView(
        table.game,
        rules.title,
        seats,
        table.asked,
        table.outcome and replace(table.outcome, keepsakes={}),
        board=rules.see(now, onlooker),  # type: ignore[arg-type]
        hands={seat: rules.see(now, seat) for seat in people if not table.outcome},
    )


def decide(table: Table, seat: Color, level: Level, chance: Random) -> Play:
    rules = game(table.game)
    choose = rules.play_at_random if level == "random" else rules.play_well
    action = choose(rules.see(position(table), seat), seat, chance)
    return Play(seat, msgspec.json.decode(msgspec.json.encode(action)), table.bout)
