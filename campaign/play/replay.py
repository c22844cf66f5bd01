"""Giving the commands of a log again, from another state.

Leaders' decisions are fitted to it. What happened in a bout is a fact, and is only copied.
"""

from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import partial
from itertools import pairwise
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from campaign.day.defaults import default_command
from campaign.play import refit
from campaign.play.amendments import Amend, Outcome, Replan, amend, replan
from campaign.play.dispatch import apply
from campaign.rules import commands as c
from campaign.rules import engine
from campaign.rules import events as e
from campaign.rules.decisions import asked
from campaign.rules.refusal import Refusal
from campaign.rules.state import Bout, Duties, Event, RoundPlan, State, Table
from campaign.rules.terms import Color
from campaign.tabletop.frame import Play, Umpire

# The phase in which each of these is asked for. After a correction it may no longer be.
ANSWERS: dict[type, str] = {c.Reinforce: "reinforce", c.Send: "send", c.Regroup: "regroup"}
PLAYING = c.Result | c.Duel | c.Throw | Play | Umpire


class Step(Struct, frozen=True):
    """An entry of the log, with as much of the state that it left as a replay needs."""

    command: c.Command | None  # None for one that only tells something, as a rewind does.
    seed: int = 0
    events: tuple[Event, ...] = ()
    time_up: bool = False
    bout: Bout | None = None
    table: Table | None = None
    plans: Mapping[Color, RoundPlan] = {}
    units: Collection[str] = ()
    duties: Duties | None = None

    @classmethod
    def of(
        cls, command: c.Command | None, seed: int, state: State, events: tuple[Event, ...]
    ) -> "Step":
        left = state.time_up, state.bout, state.table, state.plans, tuple(state.units)
        return cls(command, seed, events, *left, state.duties)

    @property
    def ended(self) -> Bout | None:
        return next((one.bout for one in self.events if isinstance(one, e.BoutEnded)), None)


def replay(
    state: State,
    steps: Sequence[Step],
    computers: Collection[Color] = (),
    begun: Collection[int] = (),
    same_units: bool = False,
) -> Iterator[Outcome]:
    """Give each step again from this state and yield its outcome. A refused one raises.

    A bout keeps its id only if the same two units meet in the same place, so that no old result
    lands on another bout. It keeps its strengths too if it was played, or is among those `begun`.
    With `same_units`, replacements raise the units that they did.
    """
    give = partial(give_again, computers=computers, same_units=same_units)
    calls = {step.bout.id: (step.bout, step) for step in reversed(steps) if step.bout}
    playing = (one.bout for one, then in pairwise(steps) if isinstance(then.command, PLAYING))
    played, planning = {*begun, *(bout.id for bout in playing if bout)}, replanned(steps)
    for place, step in enumerate(steps):
        before = state
        if before.bout:
            calls.pop(before.bout.id, None)
        state, events = planned(before, step) if place in planning else give(before, step)
        if (new := state.bout) and new.id > before.last_bout:
            same = [id for id, (old, _) in calls.items() if old.pairing == new.pairing]
            if same:
                old, call = calls[min(same)]
                if old.id in played or same_sides(old, new):
                    state = replace(state, bout=old, table=call.table)
                    events = split(events, e.BoutCalled)[0] + split(call.events, e.BoutCalled)[1]
                else:
                    state, events = give(replace(before, last_bout=old.id - 1), step)
                state = replace(state, last_bout=before.last_bout)
        state = replace(state, duties=step.duties or state.duties)
        yield state, events


def same_sides(one: Bout, other: Bout) -> bool:
    return (one.attacker, one.defender) == (other.attacker, other.defender)


def split(events: tuple[Event, ...], kind: type[Event]) -> tuple[tuple[Event, ...], ...]:
    """The events before the first of this kind, and the rest."""
    at = next((at for at, event in enumerate(events) if isinstance(event, kind)), len(events))
    return events[:at], events[at:]


def replanned(steps: Sequence[Step]) -> set[int]:
    """The places of the steps that only changed plans, which a correction then fitted."""
    found, fitted = set(), False
    for place, step in reversed(list(enumerate(steps))):
        fitted &= not any(isinstance(event, e.RoundBegan) for event in step.events)
        if fitted and isinstance(step.command, c.TeamCommand | Replan):
            found.add(place)
        fitted |= isinstance(step.command, Replan)
    return found


def planned(state: State, step: Step) -> Outcome:
    """Restore a step's plans. Lost orders are left out, as the correction reports them."""
    state, events = replan(state, Replan(step.plans))
    return state, (*(one for one in events if not isinstance(one, e.PlanEvent)), *step.events)


def give_again(state: State, step: Step, computers: Collection[Color], same_units: bool) -> Outcome:
    def give(state: State, command: c.Command) -> Outcome:
        return apply(state, command, Random(step.seed), step.time_up, computers)

    match command := step.command:
        case None:
            return state, step.events
        case Amend():
            return amend(state, command)
        case Replan():
            state, events = replan(state, command)
            if state.plans:  # The last team that was still planning may now be out.
                state = engine.play_on(state)
            corrected = (one for one in step.events if isinstance(one, e.Rescored))
            return replace(state, events=()), (*corrected, *events, *state.events)
    if isinstance(command, PLAYING | c.PickGame) and (was := step.ended or step.bout):
        if not (bout := state.bout) or bout.id != was.id:
            raise Refusal(f"Bout {was.id} would not have been called at that point.")
        if step.ended:
            result = c.Result(was.id, was.attacker_left, was.defender_left, was.ending)
            state, events = give(replace(state, bout=was), result)
            return state, split(step.events, e.BoutEnded)[0] + events
        if same_sides(bout, was):
            return replace(state, bout=was, table=step.table), step.events
    told: tuple[Event, ...] = ()
    while is_new_question(state, command):
        state, events = give(state, default_command(state, answering(state, command)))
        told += events
    if is_needless(state, command):
        return state, told
    sharing_out = asked(state) if same_units and state.phase == "reinforce" else ()
    if isinstance(command, c.Reinforce) and command.team in sharing_out:
        numbers = [event.unit for event in step.events if isinstance(event, e.Raised)]
        if shared := refit.raising(state, command, numbers):
            return replace(shared, events=()), told + shared.events
    state, events = give(*refit.fitted(state, command))
    return state, told + events


def is_new_question(state: State, command: c.Command) -> bool:
    """Whether a team has players to share out that it did not have at the time."""
    if isinstance(command, c.EndPlans):
        return state.phase == "regroup"
    if not isinstance(command, c.TeamCommand) or isinstance(command, c.Regroup | c.Send):
        return False
    asks = question(state, command)
    return asks in ("reinforce", "regroup") and ANSWERS.get(type(command)) != asks


def answering(state: State, command: c.Command) -> Color:
    return command.team if isinstance(command, c.TeamCommand) and state.plans else asked(state)[0]


def question(state: State, command: c.Command) -> str:
    """What is being asked at the moment that the command is given."""
    if isinstance(command, c.TeamCommand) and command.team in state.plans:
        return state.plans[command.team].question
    return state.phase


def is_needless(state: State, command: c.Command) -> bool:
    """Whether it answers a question that is no longer asked."""
    if isinstance(command, c.Reveal):
        return not (state.winners and state.awaits_reveal)
    asks = question(state, command)
    return ANSWERS.get(type(command), asks) != asks
