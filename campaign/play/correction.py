"""Correcting a bout's result. The one answer is both what is previewed and what is done."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from campaign.day.commands import Correct
from campaign.play import amendments
from campaign.play.amendments import Amend, Outcome, Replan, unit_id
from campaign.play.effects import Effects, in_words, interrupted
from campaign.play.replay import Step, replay, split
from campaign.rules import commands as c
from campaign.rules import events as e
from campaign.rules.classic.bouts import with_result
from campaign.rules.refusal import Refusal
from campaign.rules.state import Bout, Event, State, bidi_isolated
from campaign.rules.terms import Color
from campaign.rules.waiting import waiting_in_words, why_not_now

SAME_UNITS = (
    "Replacements raise the same units as they did at the time, though the rules would now share "
    "them out differently. A unit may be left short, or a spare player lost."
)
OVERFULL_MERGE = "A later merge would now be above full strength, so it loses its spare players."


class Past(Struct, frozen=True):
    """A bout's result, and all that has happened since."""

    was: Bout  # As last corrected.
    before: State  # It awaits that result.
    steps: Sequence[Step]  # The one that entered the result comes first.
    now: State
    computers: Collection[Color] = ()
    begun: Collection[int] = ()  # The bouts that are under way on the field.


class Correction(Struct, frozen=True):
    state: State
    events: tuple[Event, ...]
    effects: Effects
    command: Amend | Replan | None  # For a later correction to give again.
    kept: Sequence[tuple[int, Outcome]] = ()  # The steps to log again, each with its index.


class Attempt(NamedTuple):
    outcomes: list[Outcome]  # Of the steps that stood.
    why_not: str | None
    exceptions: list[str]


def correct(past: Past, command: Correct) -> Correction:
    """Give later play again from the new result. If it cannot stand, leave it or drop it."""
    bout = with_result(past.now, past.was, command)
    steps = steps_after(past, bout)
    again = [*steps.values(), *[Step(Replan(past.now.plans))] * bool(past.now.plans)]
    # The rules are followed to the letter, unless bending them keeps more of the later play.
    best = attempt(past, again, same_units=False)
    if best.why_not:
        bent = attempt(past, again, same_units=True)
        best = max(best, bent, key=lambda one: (len(one.outcomes), not one.why_not))
    if best.why_not and not command.drop:
        return amended(past, bout, best)

    state, replanned = best.outcomes[-1][0], best.outcomes[len(steps) :]
    if past.now.revealed and state.winners:  # What has been seen cannot be hidden again.
        state = replace(state, awaits_reveal=False)
    left_over = again[len(best.outcomes) : len(steps)]
    dropped = [in_words(state, step.events) for step in left_over if step.command]
    dropped += [interrupted(past.now, id) for id in lost(past, state)]
    events = amendments.rescored(bout, past.was), *told(replanned)
    return Correction(
        state,
        (*events, e.Dropped(len(dropped))) if dropped else events,
        Effects(
            dropped=dropped,
            why_dropped=best.why_not,
            altered=list(altered(best.outcomes)),
            exceptions=best.exceptions,
        ),
        command=Replan(state.plans) if replanned else None,
        kept=list(zip(steps, best.outcomes, strict=False)),
    )


def steps_after(past: Past, bout: Bout) -> dict[int, Step]:
    """The steps by their places, with this result in place of the first and of any amendment."""
    first = past.steps[0]
    followed = split(first.events, e.BoutEnded)[1][1:]
    return {
        place: step
        for place, step in enumerate(past.steps)
        if not (isinstance(step.command, Amend) and step.command.bout.id == bout.id)
    } | {0: replace(first, events=(amendments.ending(bout), *followed))}


def attempt(past: Past, steps: Sequence[Step], same_units: bool) -> Attempt:
    state = replace(past.before, last_bout=past.now.last_bout)
    outcomes, exceptions = list[Outcome](), [SAME_UNITS] * same_units
    try:
        replayed = replay(state, steps, past.computers, past.begun, same_units)
        for step, (after, events) in zip(steps, replayed, strict=True):
            overfull = isinstance(step.command, c.Merge) and players(after) < players(state)
            if overfull and OVERFULL_MERGE not in exceptions:
                exceptions.append(OVERFULL_MERGE)
            outcomes.append((state := after, events))
    except Refusal as refusal:
        return Attempt(outcomes, why_refused(state, steps[len(outcomes)], refusal), exceptions)
    uncalled = (
        f"Bout {id} is under way, and would not have been called." for id in lost(past, state)
    )
    return Attempt(outcomes, next(uncalled, None), exceptions)


def players(state: State) -> int:
    return sum(unit.strength for unit in state.units.values())


def lost(past: Past, state: State) -> list[int]:
    return [id for id in past.begun if not (state.bout and state.bout.id == id)]


def told(outcomes: Iterable[Outcome]) -> list[Event]:
    return [event for _, events in outcomes for event in events]


def why_refused(state: State, step: Step, refusal: Refusal) -> str:
    """In public words, as leaders may be reading over the referee's shoulder."""
    command, reason = step.command, str(refusal)
    if reason == why_not_now(state, getattr(command, "team", None)):
        reason = f"Something else would have come first. {waiting_in_words(state)}"
    elif isinstance(command, c.Reinforce | c.Merge | c.Send | c.Regroup) or state.plans:
        reason = "That team would have had a different choice to make."  # The refusal has secrets.
    if all(event.secret for event in step.events):
        return reason
    return f"“{in_words(state, step.events)}” {reason}"


def altered(outcomes: Sequence[Outcome]) -> Iterator[str]:
    """The bouts that keep their players, though a unit now comes to them with another strength."""
    calls = {state.bout.id: (state.bout, state) for state, _ in reversed(outcomes) if state.bout}
    for id, (bout, state) in sorted(calls.items()):
        for side in bout.attacker, bout.defender:
            if (strength := state.units[unit_id(side)].strength) != side.strength:
                yield (
                    f"Bout {id}, in {place_of(state, bout)}, is still played by {side.strength} of "
                    f"{state.teams[side.team]}, though their unit now starts it with {strength}. "
                    f"It keeps at most {min(strength, side.strength)}."
                )


def place_of(state: State, bout: Bout) -> str:
    return bidi_isolated(state.board.names[bout.territory])


def amended(past: Past, bout: Bout, failed: Attempt) -> Correction:
    """Correct the record alone, and say what is left for the referee to adjust."""
    now = past.now
    ids = unit_id(bout.attacker), unit_id(bout.defender)
    # The result of the bout in hand will set the strengths of its own two units.
    busy = {unit_id(now.bout.attacker), unit_id(now.bout.defender)} if now.bout else set()
    free = {id for id in ids if all(id in step.units for step in past.steps)} - busy
    command = amendments.amendment(past.was, bout, free)
    state, events = amendments.amend(now, command)
    to_adjust = [*battle_to_adjust(past, bout, failed), *units_to_adjust(past, bout, free)]
    effects = Effects(why_dropped=failed.why_not, amends=True, to_adjust=to_adjust)
    return Correction(state, events, effects, command)


def battle_to_adjust(past: Past, bout: Bout, failed: Attempt) -> Iterator[str]:
    def verdict(events: Iterable[Event]) -> Event | None:
        kinds = e.Taken | e.Held | e.Stalemate | e.NoWinner | e.Out
        return next((event for event in events if isinstance(event, kinds)), None)

    state, place = past.now, place_of(past.now, bout)
    due = verdict(told(failed.outcomes))
    if due == verdict(event for step in past.steps for event in step.events):
        return
    match due:
        case e.Taken() | e.Held():
            winner, loser = state.teams[due.team], state.teams[due.rival]
            yield f"{winner} should have won {place}, and {loser} should have left it."
        case e.Stalemate():
            yield f"Both sides should have stayed in {place}, in a stalemate."
        case e.NoWinner():
            yield f"Nobody should have won the battle for {place}."
        case e.Out():
            yield f"{state.teams[due.team]} should have gone out of the campaign."
        case _:
            yield f"The battle for {place} should have gone on."


def units_to_adjust(past: Past, bout: Bout, free: Collection[str]) -> Iterator[str]:
    for side, before, left in amendments.survivors(past.was, bout):
        unit = f"Unit {side.unit} of {past.now.teams[side.team]}"
        if left == before or (left and unit_id(side) in free):
            continue
        if not left:
            yield f"{unit} should have been wiped out."
        elif not before:
            yield f"{unit} was removed, but should have had {left} left."
        else:
            yield f"{unit} had {left} left, not {before}, but is in a bout or has left the board."
