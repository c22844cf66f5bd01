"""Section 4: moving, Defending and merging. Each check also yields the choices on offer."""

from msgspec.structs import replace

from campaign.rules import events as e
from campaign.rules.board import Board
from campaign.rules.commands import Defend, Merge, Move
from campaign.rules.ownership import claimant, shift
from campaign.rules.refusal import refuse_if
from campaign.rules.state import State, Unit
from campaign.rules.undo import remember

STEPS, WINDED_STEPS = 2, 1


def steps_after(unit_steps: int, territory: str, held: set[str]) -> int:
    """A step into another team's unit, or its defended land, ends the move (4.2, 12.1)."""
    return 0 if territory in held else unit_steps - 1


def paths(board: Board, start: str, steps: int, held: set[str]) -> list[tuple[str, ...]]:
    """Every path open to a unit with so many steps, shortest first."""
    if not steps:
        return []
    first = board.exits[start]
    onward = [one for one in first if steps_after(steps, one, held)]
    return [(one,) for one in first] + [(one, two) for one in onward for two in board.exits[one]]


def move(state: State, order: Move) -> State:
    unit, held = state.unit(order.team, order.unit), state.stops(order.team)
    state = remember(state, [unit], (unit.territory, *order.path))
    state = state.tell(moving(state, unit, order.path))
    for territory in order.path:
        refuse_if(why_not_step(state, unit, territory, held))
        state, unit = step(state, unit, territory, held)
    return state


def moving(state: State, unit: Unit, path: tuple[str, ...]) -> e.Moved:
    moved = e.Moved(unit.team, path[-1], unit.number, path)
    if not (commander := state.duties.commanders.get(unit.id)):
        return moved
    took = tuple(
        territory
        for territory in path
        if claimant(
            state.put(replace(unit, territory=territory)), territory, state.owners.get(territory)
        )
    )
    return replace(moved, commanders=(commander,), took=took)


def step(state: State, unit: Unit, territory: str, held: set[str]) -> tuple[State, Unit]:
    stepped = replace(
        unit,
        territory=territory,
        origin=unit.territory,
        steps=steps_after(unit.steps, territory, held),
        moved=True,
        defending=False,
    )
    return shift(state, unit, stepped), stepped


def why_not_step(state: State, unit: Unit, territory: str, held: set[str]) -> str | None:
    here, there = state.board.name(unit.territory), state.board.name(territory)
    if not unit.steps and unit.moved and unit.territory in held:
        guarded = unit.territory in state.held_against(unit.team)
        why = "where another team has a unit" if guarded else "which is another team’s land"
        return f"Unit {unit.number} must stop in {here}, {why}."
    if not unit.steps:
        return f"Unit {unit.number} has no steps left to reach {there} this turn."
    if territory in state.board.exits[unit.territory]:
        return None
    if unit.territory in state.board.exits[territory]:
        return f"The border only leads the other way, from {there} to {here}."
    return f"{here} does not border {there}."


def defend(state: State, order: Defend) -> State:
    unit = state.unit(order.team, order.unit)
    refuse_if(why_not_defend(state, unit))
    return turn_defending(remember(state, [unit]), unit)


def turn_defending(state: State, unit: Unit) -> State:
    state = state.put(replace(unit, defending=True, steps=0))
    return state.tell(e.Defended(unit.team, unit.territory, unit.number))


def why_not_defend(state: State, unit: Unit) -> str | None:
    if state.rules.simple:
        return "The simple version has no Defending."
    if unit.defending:
        return f"Unit {unit.number} is already Defending."
    if unit.moved:
        return f"Unit {unit.number} has moved this turn, so it cannot turn Defending."
    if unit.stalemated:
        return f"Unit {unit.number} cannot turn Defending in the turn after a stalemate."
    if unit.territory in state.held_against(unit.team):
        return f"Unit {unit.number} cannot turn Defending beside another team's unit."
    return None


def merge(state: State, order: Merge) -> State:
    unit, into = state.unit(order.team, order.unit), state.unit(order.team, order.into)
    refuse_if(why_not_merge(state, unit, into))
    merged = replace(
        into,
        strength=unit.strength + into.strength,
        steps=min(unit.steps, into.steps),
        moved=unit.moved or into.moved,
        stalemated=unit.stalemated or into.stalemated,
        defending=unit.defending and into.defending,
    )
    state = remember(state, [unit, into]).lift(unit).put(merged)
    return state.tell(e.Merged(unit.team, unit.territory, unit.number, into.number))


def why_not_merge(state: State, unit: Unit, into: Unit) -> str | None:
    if not state.rules.format.head_counts:
        return "Units do not merge when games are scored."
    if unit.number == into.number:
        return "A unit cannot merge with itself."
    if unit.territory != into.territory:
        return "Units must stand in the same territory to merge."
    if unit.ghost or into.ghost:
        return "Ghosts do not merge."
    if unit.strength + into.strength > (full := state.teams[unit.team].full):
        return f"Together they would be above full strength ({full})."
    return None
