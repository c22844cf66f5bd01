"""Fitting a command to strengths that a correction has changed, altering as little as possible."""

from collections.abc import Mapping, Sequence
from itertools import product

from msgspec.structs import replace

from campaign.rules.classic.bouts import fates
from campaign.rules.classic.stance import engaged
from campaign.rules.commands import Merge, Regroup, Reinforce, Result
from campaign.rules.replacements import may_raise, replacements, share_out
from campaign.rules.state import Bout, State


def shares(wanted: Mapping[int, int], most: Mapping[int, int], total: int) -> dict[int, int]:
    """Shares that sum to the total. A unit is emptied, or first given a share, only if it must."""
    given = {unit: min(wanted.get(unit, 0), limit) for unit, limit in most.items()}
    while sum(given.values()) > total:
        given[max(given, key=given.__getitem__)] -= 1
    while sum(given.values()) < total:
        with_room = (unit for unit in given if given[unit] < most[unit])
        given[min(with_room, key=lambda unit: (not given[unit], given[unit]))] += 1
    return given


def regroup(state: State, order: Regroup) -> Regroup:
    now = {unit.number: unit.strength for unit in engaged(state, order.team)}
    most = dict.fromkeys(now, state.teams[order.team].full)
    return replace(order, units=shares({**now, **order.units}, most, sum(now.values())))


def reinforce(state: State, order: Reinforce) -> Reinforce:
    plan = replacements(state, order.team)
    return replace(order, units=shares(order.units, plan.room, plan.place))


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


def result(bout: Bout, entered: Result) -> Result:
    """The nearest result that the bout's strengths allow, with the same fate for each unit."""
    attackers, defenders = entered.attacker_left, entered.defender_left
    most = min(attackers, bout.attacker.strength), min(defenders, bout.defender.strength)

    def outcome(left: tuple[int, int]) -> tuple[str, str]:
        ending = entered.ending
        return fates(replace(bout, attacker_left=left[0], defender_left=left[1], ending=ending))

    wanted = outcome((attackers, defenders))
    fewer = product(range(most[0], -1, -1), range(most[1], -1, -1))
    if alike := [left for left in fewer if outcome(left) == wanted]:
        return Result(bout.id, *max(alike, key=sum), entered.ending)
    # A lone survivor cannot outnumber anybody at the horn, so the loser is said to have withdrawn.
    attacker_lost = wanted[0] == "beaten"
    return Result(bout.id, *most, "attacker_withdrew" if attacker_lost else "defender_withdrew")
