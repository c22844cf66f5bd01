"""Rules 11.4 to 11.6: carrying out all the plans on the real board."""

from collections import Counter, deque
from itertools import cycle

from msgspec.structs import replace

from campaign.rules import events as e
from campaign.rules import orders, replacements
from campaign.rules.classic.turns import spent
from campaign.rules.commands import Defend, Merge, Move, Order, Reinforce
from campaign.rules.state import Arrival, Battle, HeldUp, State

Pins = Counter[Arrival]  # How many of a team's units in a territory are yet to be pinned.


def carry_out(state: State) -> tuple[State, list[Arrival]]:
    """The board after all the plans, and the moves that were attacks, in their order (12.6)."""
    plans = [deque(state.plans[team].orders) for team in state.round_order if team in state.plans]
    state = replace(state, plans={}, held_up=(), settled=None).tell(e.PlansCarriedOut())
    for plan in plans:
        if plan and isinstance(first := plan[0], Reinforce):
            state = replacements.reinforce(state, first)
            plan.popleft()
    state, pins = replace(state, arrivals=opening_arrivals(state)), Pins()
    turns, attacks = cycle(plans), list[Arrival]()
    while any(plans):
        state = take_turn(state, next(turns), pins, attacks)
    for team in state.teams:
        state = spent(state, team)
    return replace(state, undo=()), attacks


def opening_arrivals(state: State) -> tuple[Arrival, ...]:
    """The teams in each territory before any move: the owner, then by the round's order (11.5)."""

    def place(arrival: Arrival) -> tuple[str, bool, int]:
        territory, team = arrival
        return territory, state.owners.get(territory) != team, state.round_order.index(team)

    return tuple(sorted({(u.territory, u.team) for u in state.units.values()}, key=place))


def take_turn(state: State, plan: deque[Order], pins: Pins, attacks: list[Arrival]) -> State:
    """A team's turn runs up to and including its next move."""
    while plan:
        match order := plan.popleft():
            case Move():
                return move(state, order, pins, attacks)
            case Defend():
                state = orders.turn_defending(state, state.unit(order.team, order.unit))
            case Merge():
                state = merge(state, order)
    return state


def merge(state: State, order: Merge) -> State:
    unit, into = state.unit(order.team, order.unit), state.unit(order.team, order.into)
    if unit.territory == into.territory:
        return orders.merge(state, order)
    return state.tell(e.Skipped(unit.team, unit.territory, unit.number))


def move(state: State, order: Move, pins: Pins, attacks: list[Arrival]) -> State:
    unit = state.unit(order.team, order.unit)
    if not unit.steps:
        return state.tell(e.Skipped(unit.team, unit.territory, unit.number))
    if pins[unit.territory, unit.team]:
        pins[unit.territory, unit.team] -= 1
        pinned = e.Pinned(unit.team, unit.territory, unit.number)
        state = hold_up(state, HeldUp(unit.team, unit.number, unit.territory, pinned=True))
        return state.put(replace(unit, steps=0)).tell(pinned)
    held = state.stops(unit.team)
    stop = next((at for at, territory in enumerate(order.path) if territory in held), unit.steps)
    path = order.path[: min(stop + 1, unit.steps)]
    state = state.tell(orders.moving(state, unit, path))
    if path[-1] in held:
        attacks.append((path[-1], unit.team))
        if path != order.path:
            state = hold_up(state, HeldUp(unit.team, unit.number, path[-1], pinned=False))
    for territory in path:
        pins.update((territory, team) for team in state.teams_at(territory) - {unit.team})
        left = unit.territory
        state, unit = orders.step(state, unit, territory, held)
        state = arrive(state, (left, unit.team), (territory, unit.team))
    return state


def hold_up(state: State, unit: HeldUp) -> State:
    return replace(state, held_up=(*state.held_up, unit))


def arrive(state: State, left: Arrival, reached: Arrival) -> State:
    """A team keeps its place in a territory for as long as it has a unit there."""
    kept = tuple(one for one in state.arrivals if one != left or state.units_at(*left))
    return replace(state, arrivals=kept if reached in kept else (*kept, reached))


def battles(state: State) -> tuple[Battle, ...]:
    """Each team attacks every team that arrived before it, earliest first (11.6)."""
    return tuple(
        Battle(territory, attacker, defender)
        for place, (territory, attacker) in enumerate(state.arrivals)
        for there, defender in state.arrivals[:place]
        if there == territory
    )
