"""Correcting an old result: by giving the later commands again, or else by amending the record."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import partial
from itertools import pairwise
from random import Random

from msgspec import Struct
from msgspec.structs import asdict, replace

from campaign.day.defaults import default_command
from campaign.play import refit
from campaign.play.dispatch import apply
from campaign.rules import commands as c
from campaign.rules import engine, victory
from campaign.rules import events as e
from campaign.rules.classic.bouts import fates, in_hand, verdict
from campaign.rules.decisions import asked
from campaign.rules.refusal import Refusal
from campaign.rules.replacements import strength_told
from campaign.rules.state import Bout, Event, Plan, Side, State, Table
from campaign.rules.terms import Color
from campaign.rules.together import plans
from campaign.tabletop.frame import Play, Umpire

Outcome = tuple[State, tuple[Event, ...]]
# The phase in which each of these is asked for. After a correction it may no longer be.
ANSWERS: dict[type, str] = {c.Reinforce: "reinforce", c.Send: "send", c.Regroup: "regroup"}


class Amend(c.Command, frozen=True):
    """A corrected result that leaves later play as it was. It is logged, but never sent."""

    bout: Bout
    changes: Mapping[str, int]  # Players gained or lost, by the id of the unit.
    won_before: tuple[Color, ...] = ()  # Whose win it was, and whose it is now (13).
    won: tuple[Color, ...] = ()


class Replan(c.Command, frozen=True):
    """The open plans, as a correction kept them (11.8). It is logged, but never sent."""

    plans: Mapping[Color, Plan]

    @property
    def begun(self) -> bool:
        return any(plan.orders or plan.ended for plan in self.plans.values())


class Step(Struct, frozen=True):
    """An entry of the log, with as much of the state that it left as a replay needs."""

    command: c.Command | None  # None for one that only tells something, as a rewind does.
    seed: int
    events: tuple[Event, ...]
    time_up: bool
    bout: Bout | None
    table: Table | None

    @property
    def ended(self) -> Bout | None:
        return ended(self.events)


def replay(
    state: State,
    steps: Sequence[Step],
    computers: Collection[Color],
    begun: Collection[int] = (),
    same_units: bool = False,
) -> Iterator[Outcome]:
    """What each step comes to from this state, until one is refused, which raises.

    A bout keeps its id only if the same two units meet in the same place. Any other gets a new
    one, so that no old result lands on a bout that it was not entered for. `begun` names the bouts
    that are under way on the field. With `same_units`, replacements raise the units that they did.
    """
    again = partial(give_again, computers=computers, same_units=same_units)
    unfought = {step.bout.id: step.bout.pairing for step in steps if step.bout}
    played = {*begun, *(bout_played(step, before) for before, step in pairwise(steps))}
    last_bout = state.last_bout
    for step in steps:
        if state.bout:
            unfought.pop(state.bout.id, None)
        before = replace(state, last_bout=last_bout)
        state, events = again(before, step)
        if (bout := state.bout) and bout.id > last_bout:
            same = [id for id, pairing in unfought.items() if pairing == bout.pairing]
            if same:
                state, events = again(replace(before, last_bout=same[0] - 1), step)
        last_bout = max(last_bout, state.last_bout)
        state, events = as_it_was_played(replace(state, last_bout=last_bout), events, step, played)
        yield state, events


def bout_played(step: Step, before: Step) -> int | None:
    playing = isinstance(step.command, c.BoutCommand | Play | Umpire)
    return before.bout.id if playing and before.bout else None


def as_it_was_played(
    state: State, events: tuple[Event, ...], step: Step, played: Collection[int | None]
) -> Outcome:
    """A bout keeps its game, and its table as it was laid for the computer teams of the time.

    Only one that has not begun is set up afresh for new strengths.
    """
    now, then = state.bout, step.bout
    if not (now and then and now.id == then.id):
        return state, events
    if now.id not in played and not same_sides(now, then):
        return state, events
    bout = replace(now, game=then.game, game_name=then.game_name)
    notes = [event for event in step.events if isinstance(event, e.TableNote)]
    others = [event for event in events if not isinstance(event, e.TableNote)]
    return replace(state, bout=bout, table=step.table), (*others, *notes)


def same_sides(one: Bout, other: Bout) -> bool:
    return (one.attacker, one.defender) == (other.attacker, other.defender)


def give_again(state: State, step: Step, computers: Collection[Color], same_units: bool) -> Outcome:
    def give(state: State, command: c.Command) -> Outcome:
        return apply(state, command, Random(step.seed), step.time_up, computers)

    command = step.command
    if command is None:
        return state, step.events
    if isinstance(command, Amend):
        return amend(state, command)
    if isinstance(command, Replan):
        return replan(state, command)
    if isinstance(command, c.PickGame):  # No table is laid, since the old one is put back.
        return engine.apply(state, command, Random(step.seed), step.time_up)
    all_events: tuple[Event, ...] = ()
    while is_new_question(state, command):
        state, events = give(state, default_command(state, answering(state, command)))
        all_events += events
    if is_needless(state, step):
        return state, all_events
    sharing_out = asked(state) if same_units and state.phase == "reinforce" else ()
    if isinstance(command, c.Reinforce) and command.team in sharing_out:
        numbers = [event.unit for event in step.events if isinstance(event, e.Raised)]
        if shared := refit.raising(state, command, numbers):
            return replace(shared, events=()), all_events + shared.events
    after, events = give(*fitted(state, command, step.ended))
    if isinstance(command, c.Throw | c.Duel) and ended(events) != step.ended:
        # Other strengths would change how the dice or the duel went, so the old outcome is kept.
        if not (was := step.ended):
            return state, all_events
        kept = c.Result(was.id, was.attacker_left, was.defender_left, was.ending)
        after, events = give(*fitted(state, kept, was))
    return after, all_events + events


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


def question(state: State, command: c.Command | None) -> str:
    """What is being asked at the moment that the command is given."""
    if isinstance(command, c.TeamCommand) and command.team in state.plans:
        return state.plans[command.team].question
    return state.phase


def is_needless(state: State, step: Step) -> bool:
    """Whether it answers a question that is no longer asked."""
    if isinstance(step.command, c.Reveal):
        return not (state.winners and state.awaits_reveal)
    asks = question(state, step.command)
    return ANSWERS.get(type(step.command), asks) != asks


def fitted(state: State, command: c.Command, was: Bout | None) -> tuple[State, c.Command]:
    match command:
        case c.Regroup() if command.team in asked(state):
            return state, refit.regroup(state, command)
        case c.Reinforce():
            return state, refit.reinforce(state, command)
        case c.Merge() if not state.plans:
            return refit.before_merge(state, command), command
        case c.Result() if was:
            bout = replace(in_hand(state, command.bout), game=was.game, game_name=was.game_name)
            return replace(state, bout=bout), refit.result(bout, command)
    return state, command


def amendment(was: Bout, corrected: Bout, on_the_board: Collection[str]) -> Amend:
    changes = {
        unit_id(side): max(1, left) - max(1, before)
        for (side, before), (_, left) in zip(survivors(was), survivors(corrected), strict=True)
        if unit_id(side) in on_the_board
    }
    return Amend(corrected, changes, winners(was), winners(corrected))


def winners(bout: Bout) -> tuple[Color, ...]:
    result = verdict(bout, *fates(bout))
    return (result.team,) if isinstance(result, e.BoutWon) else ()


def amend(state: State, command: Amend) -> Outcome:
    """Change each unit's strength, between 1 and full. The simple version keeps no losses."""
    changed = [
        replace(unit, strength=min(max(1, unit.strength + change), state.teams[unit.team].full))
        for id, change in command.changes.items()
        if change and (unit := state.units.get(id)) and not state.rules.simple
    ]
    if changed:  # Taking back an earlier order would undo the change unseen.
        state = replace(state.put(*changed), undo=())
    all_events = (rescored(command.bout), e.Amended(), *map(strength_told, changed))
    state = victory.credit(victory.credit(state, command.won_before, wins=-1), command.won)
    state, reopened = replan(victory.recount(state), Replan(state.plans))
    return state, all_events + reopened


def replan(state: State, command: Replan) -> Outcome:
    """Plans that have been begun are later play, so the round must open for them."""
    all_events: tuple[Event, ...] = ()
    if command.begun and state.phase == "regroup":
        state, all_events = engine.apply(state, default_command(state, asked(state)[0]), Random())
    if state.plans:
        state = plans.refit(state, command.plans)
    elif command.begun:
        raise Refusal("The round that the teams have planned would not have begun.")
    return replace(state, events=()), all_events + state.events


def open_plans(steps: Sequence[Step]) -> set[int]:
    """The places of the steps that only changed the plans of the last round."""
    found = set()
    for place, step in reversed(list(enumerate(steps))):
        if any(isinstance(event, e.RoundBegan) for event in step.events):
            break
        if isinstance(step.command, c.TeamCommand | Replan):
            found.add(place)
    return found


def rescored(bout: Bout) -> e.Rescored:
    return e.Rescored(**asdict(verdict(bout, *fates(bout))))


def survivors(bout: Bout) -> tuple[tuple[Side, int], ...]:
    return (bout.attacker, bout.attacker_left), (bout.defender, bout.defender_left)


def unit_id(side: Side) -> str:
    return f"{side.team} {side.unit}"


def ended(events: Sequence[Event]) -> Bout | None:
    return next((event.bout for event in events if isinstance(event, e.BoutEnded)), None)
