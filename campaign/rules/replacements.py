"""Section 3: replacements."""

from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import count

from msgspec import Struct
from msgspec.structs import replace

from campaign.rules import events as e
from campaign.rules.commands import Reinforce
from campaign.rules.orders import STEPS
from campaign.rules.ownership import bonus
from campaign.rules.refusal import Refusal
from campaign.rules.state import Event, State, Unit
from campaign.rules.terms import MAX_UNITS, Color
from campaign.rules.undo import remember


class Replacements(Struct, frozen=True):
    """What becomes of a team's replacements this turn."""

    due: int
    room: dict[int, int]  # How many more each under-strength unit can take.
    place: int  # How many the leader must share out.
    raised: dict[int, int]  # The new units' strengths, by number.
    lost: int
    saved: int
    suggested: dict[int, int] = {}  # A way to share them out: the weakest units first.


def earn(state: State, color: Color) -> tuple[State, bool]:
    """The state with the team's bonus due, and whether it earned any."""
    if not (earned := state.rules.format.income + bonus(state, color)):
        return state, False
    state = state.with_team(color, replacements=state.teams[color].replacements + earned)
    return state.tell(e.Earned(color, earned)), True


def free_numbers(state: State, color: Color) -> Iterator[int]:
    taken = {unit.number for unit in state.units_of(color)}
    return (number for number in count(1) if number not in taken)


def may_raise(state: State, color: Color) -> int:
    """The most new units that the team could raise."""
    at_home = state.owners.get(state.teams[color].home) == color
    return (
        MAX_UNITS - len(state.units_of(color)) if at_home and state.rules.format.head_counts else 0
    )


def replacements(state: State, color: Color) -> Replacements:
    team, units = state.teams[color], state.units_of(color)
    room = {u.number: team.full - u.strength for u in units if 0 < u.strength < team.full}
    place = min(team.replacements, sum(room.values()))
    whole, rest = divmod(team.replacements - place, team.full)
    saved = rest if state.rules.simple else 0
    strengths = [team.full] * whole + ([rest] if rest > saved else [])
    allowed = may_raise(state, color)
    raised = dict(zip(free_numbers(state, color), strengths[:allowed], strict=False))
    lost = sum(strengths[allowed:])
    plan = Replacements(team.replacements, room, place, raised, lost, saved)
    return replace(plan, suggested=weakest_first(plan))


def weakest_first(plan: Replacements) -> dict[int, int]:
    added: Counter[int] = Counter()
    for _ in range(plan.place):
        added[max(plan.room, key=lambda unit: plan.room[unit] - added[unit])] += 1
    return dict(added)


def shares(wanted: Mapping[int, int], most: Mapping[int, int], total: int) -> dict[int, int]:
    """Shares that sum to the total. A unit is emptied, or first given a share, only if it must."""
    given = {unit: min(wanted.get(unit, 0), limit) for unit, limit in most.items()}
    while sum(given.values()) > total:
        given[max(given, key=given.__getitem__)] -= 1
    while sum(given.values()) < total:
        with_room = (unit for unit in given if given[unit] < most[unit])
        given[min(with_room, key=lambda unit: (not given[unit], given[unit]))] += 1
    return given


def fitted(state: State, order: Reinforce) -> Reinforce:
    """The order, altered as little as the team's present strengths allow."""
    plan = replacements(state, order.team)
    given = shares(order.units, plan.room, plan.place)
    return replace(order, units={unit: added for unit, added in given.items() if added})


def reinforce(state: State, order: Reinforce) -> State:
    return share_out(state, order, replacements(state, order.team))


def share_out(state: State, order: Reinforce, plan: Replacements) -> State:
    color = order.team
    filled = [fill(state, plan, state.unit(color, n), added) for n, added in order.units.items()]
    if (placed := sum(order.units.values())) != plan.place:
        raise Refusal(f"Place exactly {plan.place} of your replacements, not {placed}.")
    home = state.teams[color].home
    raised = [Unit(color, n, home, strength, STEPS) for n, strength in plan.raised.items()]
    state = remember(state, filled + raised).put(*filled, *raised)
    state = state.with_team(color, replacements=plan.saved).tell(
        e.Reinforced(color),
        *(strength_told(unit) for unit in filled if order.units[unit.number]),
        *(e.Raised(color, home, unit.number) for unit in raised),
    )
    if plan.lost and state.rules.format.head_counts:
        state = state.tell(e.ReplacementsLost(color, plan.lost))
    return state.at("orders")


def fill(state: State, plan: Replacements, unit: Unit, added: int) -> Unit:
    if added and unit.ghost:
        raise Refusal(f"Unit {unit.number} is a ghost, and ghosts get no replacements.")
    if added > plan.room.get(unit.number, 0):
        full = state.teams[unit.team].full
        raise Refusal(f"Unit {unit.number} would be above full strength ({full}).")
    return replace(unit, strength=unit.strength + added)


def strength_told(unit: Unit) -> Event:
    return e.StrengthChanged(unit.team, unit.number, unit.strength)
