"""Fitting a command to strengths that a correction has changed, altering as little as possible."""

from collections.abc import Sequence

from msgspec.structs import replace

from campaign.rules.classic.stance import engaged
from campaign.rules.commands import Command, Merge, Regroup, Reinforce
from campaign.rules.decisions import asked
from campaign.rules.replacements import fitted as fitted_replacements
from campaign.rules.replacements import may_raise, replacements, share_out, shares
from campaign.rules.state import State


def fitted(state: State, command: Command) -> tuple[State, Command]:
    match command:
        case Regroup() if command.team in asked(state):
            return state, regroup(state, command)
        case Reinforce():
            return state, fitted_replacements(state, command)
        case Merge() if not state.plans:
            return before_merge(state, command), command
    return state, command


def regroup(state: State, order: Regroup) -> Regroup:
    now = {unit.number: unit.strength for unit in engaged(state, order.team)}
    most = dict.fromkeys(now, state.teams[order.team].full)
    return replace(order, units=shares({**now, **order.units}, most, sum(now.values())))


def raising(state: State, order: Reinforce, numbers: Sequence[int]) -> State | None:
    """Share the replacements out so that just these units are raised, if the team can raise them.

    That can leave a unit short that the rules would have filled first, or lose a surplus.
    """
    plan, full = replacements(state, order.team), state.teams[order.team].full
    usable, taken = plan.due - plan.saved, {unit.number for unit in state.units_of(order.team)}
    least = full if state.rules.simple else 1  # The simple version has only whole units.
    if len(numbers) > min(usable // least, may_raise(state, order.team)) or taken & {*numbers}:
        return None
    new = min(max(usable - plan.place, len(numbers)), len(numbers) * full)
    most, place = dict.fromkeys(numbers, full), min(plan.place, usable - new)
    raised = shares(most | dict.fromkeys(numbers[-1:], 1), most, new)
    plan = replace(plan, place=place, raised=raised, lost=usable - new - place)
    return share_out(state, replace(order, units=shares(order.units, plan.room, place)), plan)


def before_merge(state: State, order: Merge) -> State:
    """The two units, less any players who would take them above full strength together."""
    units = [state.unit(order.team, number) for number in (order.unit, order.into)]
    now = {unit.number: unit.strength for unit in units}
    kept = shares(now, now, min(sum(now.values()), max(2, state.teams[order.team].full)))
    return state.put(*(replace(unit, strength=kept[unit.number]) for unit in units))
