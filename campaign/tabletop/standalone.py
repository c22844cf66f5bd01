"""A table game on its own. It shares a campaign's log, keys and stream, but none of its rules."""

from collections.abc import Mapping
from random import Random
from typing import Any

from msgspec.structs import replace

from campaign.rules import events as e
from campaign.rules.board import Board
from campaign.rules.commands import Command, TeamCommand
from campaign.rules.refusal import Refusal
from campaign.rules.state import Outcome, State, Table, Team
from campaign.rules.terms import Color, Rules, TableGame
from campaign.tabletop import frame
from campaign.tabletop.contract import CALLED_OFF, Note
from campaign.validation.shapes import validated


class GiveUp(TeamCommand, frozen=True):
    """Lose a table game on its own, with any allies. It need not be this seat's turn."""


class EndGame(Command, frozen=True):
    """End a table game on its own now. It is judged as at its turn limit."""


class CallOff(Command, frozen=True):
    """End a table with no result, as its league's game is to be played again on another."""


class PlayAgain(TeamCommand, frozen=True):
    """Lay a finished table afresh, with the same options, seats and keys."""


COMMANDS = GiveUp, EndGame, CallOff, PlayAgain


def fresh_table(name: TableGame, options: dict[str, Any], chance: Random) -> Table:
    rules = frame.game(name)
    position = rules.on_its_own(validated(options, rules.options), chance)
    return replace(frame.laid(name, position, None), options=options)


def opening(table: Table, names: Mapping[Color, str], board: Board) -> State:
    rules = frame.game(table.game)
    seats = rules.seats(frame.position_of(table))
    names = {seats[-1]: rules.opponent, **names} if rules.opponent else names
    teams = {seat: Team(seat, names.get(seat, seat.title())) for seat in seats}
    state = State(board, Rules(rounds=None, minutes=None), teams, {}, {}, seats[0], order=seats)
    return replace(state, phase="table", round=1, table=table)


def apply(state: State, table: Table, command: Command, chance: Random) -> State:
    if isinstance(command, TeamCommand) and command.team not in state.teams:
        raise Refusal(f"This game has no {command.team} seat.")
    match command:
        case frame.Play():
            state = frame.play(state, command, chance)
        case frame.Umpire():
            state = frame.umpire(state, command)
        case GiveUp():
            state = stop(state, table, command.team)
        case EndGame():
            state = stop(state, table, None)
        case CallOff():
            state = call_off(state, table)
        case PlayAgain():
            state = play_again(state, table, chance)
        case _:
            raise Refusal("That is a command for a campaign, and this is a table game.")
    return announce_winners(state)


def stop(state: State, table: Table, loser: Color | None) -> State:
    if table.outcome:
        raise Refusal("The game is over.")
    rules, position = frame.game(table.game), frame.position_of(table)
    if not loser and table.options is None and not rules.begun(position):
        raise Refusal(
            "This game has not begun, so there is nothing to judge. "
            "Leave it for later, or give up for a player who will not play."
        )
    after = rules.stop(position, loser)
    note = Note(f"{{{loser}}} gave up.", loser) if loser else Note("The game was ended early.")
    return frame.played(state, table, after, notes=[note])


def call_off(state: State, table: Table) -> State:
    """A game that is over already stays as it ended."""
    if table.outcome:
        raise Refusal("The game is over.")
    after = frame.game(table.game).stop(frame.position_of(table), None)
    table = replace(frame.laid(table.game, after, None), outcome=Outcome(()))
    # The rules know that play is over by its winners, so here nobody is put above anybody.
    return replace(state, phase="finished", table=table, winners=state.order).tell(
        e.TableNote(CALLED_OFF)
    )


def play_again(state: State, table: Table, chance: Random) -> State:
    if not table.outcome:
        raise Refusal("This game is not over yet.")
    if table.options is None:
        raise Refusal("This table cannot be played again. Ask the host for a new one.")
    table = fresh_table(table.game, table.options, chance)
    state = replace(state, phase="table", table=table, winners=())
    return state.tell(e.TableNote("A new game begins."))


def announce_winners(state: State) -> State:
    if not (outcome := state.table and state.table.outcome) or not outcome.winners:
        return state
    first, *others = outcome.winners
    names = " and ".join(str(state.teams[color]) for color in outcome.winners)
    state = replace(state, phase="finished", winners=outcome.winners)
    return state.tell(e.Shared(names) if others else e.Won(first, "at the table"))
