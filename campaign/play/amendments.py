"""The two commands that only a correction gives. They are logged, so that it can be corrected."""

from collections.abc import Collection, Mapping
from random import Random

from msgspec.structs import replace

from campaign.day.defaults import default_command
from campaign.rules import commands as c
from campaign.rules import engine, victory
from campaign.rules import events as e
from campaign.rules.classic.bouts import fates, verdict
from campaign.rules.decisions import asked
from campaign.rules.refusal import Refusal
from campaign.rules.replacements import strength_told
from campaign.rules.state import Bout, Event, RoundPlan, Side, State, Unit
from campaign.rules.terms import Color
from campaign.rules.together import plans

Outcome = tuple[State, tuple[Event, ...]]


class Amend(c.Command, frozen=True):
    """A corrected result that leaves later play as it was."""

    bout: Bout
    changes: Mapping[str, int]  # Players gained or lost, by the id of the unit.
    won_before: tuple[Color, ...] = ()  # Whose win it was, and whose it is now (13).
    won: tuple[Color, ...] = ()
    was: Bout | None = None


class Replan(c.Command, frozen=True):
    """The open plans, which are fitted to the corrected board (11.8)."""

    plans: Mapping[Color, RoundPlan]

    @property
    def begun(self) -> bool:
        return any(plan.orders or plan.ended for plan in self.plans.values())


def amendment(was: Bout, corrected: Bout, on_the_board: Collection[str]) -> Amend:
    changes = {
        unit_id(side): max(1, left) - max(1, before)
        for side, before, left in survivors(was, corrected)
        if unit_id(side) in on_the_board
    }
    return Amend(corrected, changes, winners(was), winners(corrected), was)


def amend(state: State, command: Amend) -> Outcome:
    """The simple version keeps no losses, so there only the wins change."""
    changed = [
        amended(unit, change, state.teams[unit.team].full)
        for id, change in command.changes.items()
        if change and (unit := state.units.get(id)) and not state.rules.simple
    ]
    if changed:  # Taking back an earlier order would undo the change unseen.
        state = replace(state.put(*changed), undo=())
    told = (rescored(command.bout, command.was), e.Amended(), *map(strength_told, changed))
    state = victory.credit(victory.credit(state, command.won_before, wins=-1), command.won)
    state, events = replan(victory.recount(state), Replan(state.plans))
    return state, told + events


def amended(unit: Unit, change: int, full: int) -> Unit:
    """All saw the unit after its bout, so every sighting since was out by as much."""

    def mended(strength: int) -> int:
        return min(max(1, strength + change), full)

    seen = {by: replace(one, strength=mended(one.strength)) for by, one in unit.seen.items()}
    return replace(unit, strength=mended(unit.strength), seen=seen)


def replan(state: State, command: Replan) -> Outcome:
    """Plans that have been begun are later play, so the round must open for them."""
    told: tuple[Event, ...] = ()
    if command.begun and state.phase == "regroup":
        state, told = engine.apply(state, default_command(state, asked(state)[0]), Random())
    if state.plans:
        state = plans.refit(state, command.plans)
    elif command.begun:
        raise Refusal("The round that the teams have planned would not have begun.")
    return replace(state, events=()), told + state.events


def ending(bout: Bout) -> e.BoutEnded:
    return verdict(bout, *fates(bout))


def winners(bout: Bout) -> tuple[Color, ...]:
    return (told.team,) if isinstance(told := ending(bout), e.BoutWon) else ()


def rescored(bout: Bout, was: Bout | None) -> e.Rescored:
    told = ending(bout)
    return e.Rescored(told.team, told.territory, told.rival, bout, was)


def survivors(was: Bout, corrected: Bout) -> tuple[tuple[Side, int, int], ...]:
    """Each side, with how many it had left before the correction and after it."""
    return (
        (was.attacker, was.attacker_left, corrected.attacker_left),
        (was.defender, was.defender_left, corrected.defender_left),
    )


def unit_id(side: Side) -> str:
    return f"{side.team} {side.unit}"
