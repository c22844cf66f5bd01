"""A campaign's bout at the table: laying the game for it, and clearing it away."""

from collections.abc import Collection
from random import Random

from msgspec.structs import replace

from campaign.rules import events as e
from campaign.rules.classic.bouts import game_name
from campaign.rules.commands import PickGame, Throw
from campaign.rules.refusal import Refusal
from campaign.rules.state import Bout, Outcome, Side, State
from campaign.rules.terms import Color
from campaign.tabletop.contract import Force, Forces
from campaign.tabletop.frame import NAMES, game, laid


def check_result_is_kept(state: State, command: PickGame | Throw) -> None:
    """Another game clears the table, which must not lose a result by accident."""
    table = state.table
    if not (table and table.outcome and table.bout == command.bout):
        return
    if not (isinstance(command, PickGame) and (command.discard or command.game == table.game)):
        raise Refusal(
            f"This game of {game(table.game).title} is over, and its result has not been "
            "confirmed. Confirm it, or choose to discard it."
        )


def follow_bout(state: State, chance: Random, computers: Collection[Color], picked: bool) -> State:
    """Lay or clear the table as the bout requires. A game that was just picked may be refused."""
    state = carry_over(state)
    if state.rules.simple and (outcome := state.bout and state.table and state.table.outcome):
        state = replay_if_drawn(state, outcome)
    try:
        return lay_or_clear_table(state, chance, computers)
    except Refusal as unfit:
        if picked:
            raise
        return take_the_field(state, str(unfit))


def carry_over(state: State) -> State:
    """Keep what a finished game leaves for each team's next one."""
    if not ((table := state.table) and table.outcome):
        return state
    kept = {f"{table.game} {team}": what for team, what in table.outcome.carried_over.items()}
    return replace(state, carried_over={**state.carried_over, **kept})


def replay_if_drawn(state: State, outcome: Outcome) -> State:
    if not (outcome.attacker_left and outcome.defender_left):
        return state
    again = e.TableNote(note="Both sides have pieces left, so the game is played again.")
    return replace(state, table=None).tell(again)


def lay_or_clear_table(state: State, chance: Random, computers: Collection[Color]) -> State:
    bout, table = state.bout, state.table
    name = next((name for name in NAMES if bout and name == bout.game), None)
    if table and bout and (table.bout, table.game) == (bout.id, name):
        return state
    if not (bout and name):
        return replace(state, table=None) if table else state

    def force(side: Side) -> Force:
        kept = state.carried_over.get(f"{name} {side.team}")
        return Force(side.team, side.strength, side.team in computers, kept)

    forces = Forces(force(bout.attacker), force(bout.defender), bout.hold)
    return replace(state, table=laid(name, game(name).as_a_bout(forces, chance), bout.id))


def take_the_field(state: State, why: str) -> State:
    """The campaign's table game cannot hold this bout, so the referee gets an ordinary one."""
    assert state.bout
    bout: Bout = replace(state.bout, game="field", game_name=game_name(state, "field"))
    return replace(state, bout=bout, table=None).tell(e.TableNote(note=why))
