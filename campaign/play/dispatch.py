"""The one way in for a command: to a table on its own, to a bout's table, or to the rules."""

from collections.abc import Collection
from random import Random

from msgspec.structs import replace

from campaign.rules import engine
from campaign.rules.commands import Command, PickGame
from campaign.rules.refusal import Refusal
from campaign.rules.state import Event, State
from campaign.rules.terms import Color
from campaign.tabletop import bouts, frame, standalone

COMMANDS: tuple[type[Command], ...] = (
    *engine.RULES,
    frame.Play,
    frame.Umpire,
    *standalone.COMMANDS,
)


def apply(
    state: State, command: Command, chance: Random, time_up: bool, computers: Collection[Color]
) -> tuple[State, tuple[Event, ...]]:
    """The state after the command and the story of it, or a Refusal."""
    if state.table and state.table.bout is None:
        state = standalone.apply(state, state.table, command, chance)
    else:
        state = apply_in_campaign(state, command, chance, time_up)
        state = bouts.follow_bout(state, chance, computers, picked=isinstance(command, PickGame))
    return replace(state, events=()), state.events


def apply_in_campaign(state: State, command: Command, chance: Random, time_up: bool) -> State:
    match command:
        case frame.Play():
            return frame.play(state, command, chance)
        case frame.Umpire():
            return frame.umpire(state, command)
    if isinstance(command, standalone.COMMANDS):
        raise Refusal("That is only for a table game on its own.")
    state, events = engine.apply(state, command, chance, time_up)
    return state.tell(*events)
