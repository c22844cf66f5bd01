"""The one way in for a command: to the table game in hand, or to the campaign's rules."""

from collections.abc import Collection
from random import Random

from msgspec.structs import replace

from campaign.rules import engine
from campaign.rules.commands import Command, PickGame
from campaign.rules.state import Event, State
from campaign.rules.terms import Color
from campaign.tabletop import frame

COMMANDS: tuple[type[Command], ...] = (*engine.RULES, frame.Play, frame.Umpire)


def apply(
    state: State, command: Command, chance: Random, time_up: bool, computers: Collection[Color]
) -> tuple[State, tuple[Event, ...]]:
    """The state after the command and the story of it, or a Refusal."""
    match command:
        case frame.Play():
            state = frame.play(state, command, chance)
        case frame.Umpire():
            state = frame.umpire(state, command)
        case _:
            state, events = engine.apply(state, command, chance, time_up)
            state = state.tell(*events)
    state = frame.follow_bout(state, chance, computers, picked=isinstance(command, PickGame))
    return replace(state, events=()), state.events
