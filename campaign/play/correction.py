"""Correcting an old result: the commands since are given again, for as long as they stay legal."""

from collections.abc import Collection, Iterator, Sequence
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from campaign.play.dispatch import apply
from campaign.rules.commands import BoutCommand, Command
from campaign.rules.state import Event, State
from campaign.rules.terms import Color


class Step(Struct, frozen=True):
    """A command with the chance and the time that it met, and what came of it."""

    command: Command
    seed: int
    state: State
    events: tuple[Event, ...]


def replay(
    state: State, steps: Sequence[Step], last_bout: int, computers: Collection[Color]
) -> Iterator[Step]:
    """The steps as they turn out from this state, until one is refused, which raises.

    A bout keeps its id only if the same two units meet in the same place. Any other gets a new
    one, so that no old result lands on a bout that it was not entered for.
    """

    def again(state: State, step: Step) -> tuple[State, tuple[Event, ...]]:
        return apply(state, step.command, Random(step.seed), step.state.time_up, computers)

    unfought = {step.state.bout.id: step.state.bout.pairing for step in steps if step.state.bout}
    for step in steps:
        if isinstance(step.command, BoutCommand):
            unfought.pop(step.command.bout, None)
        before = replace(state, last_bout=last_bout)
        state, events = again(before, step)
        if (bout := state.bout) and bout.id > last_bout:
            same = [id for id, pairing in unfought.items() if pairing == bout.pairing]
            if same:
                before = replace(before, last_bout=same[0] - 1)
                state, events = again(before, step)
        last_bout = max(last_bout, state.last_bout)
        state = replace(state, last_bout=last_bout)
        yield replace(step, state=state, events=events)
