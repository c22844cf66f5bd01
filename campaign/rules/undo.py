"""Rule 4.5: taking back orders."""

from collections.abc import Iterable, Mapping
from typing import TypeVar

from msgspec import Struct
from msgspec.structs import replace

from campaign.rules import events as e
from campaign.rules.commands import TakeBack
from campaign.rules.refusal import Refusal
from campaign.rules.state import Phase, State, Undo, Unit
from campaign.rules.terms import Color

T = TypeVar("T")


class UnitBefore(Struct, frozen=True):
    territory: str
    defending: bool
    strength: int
    steps: int


class UndoView(Struct, frozen=True):
    """What taking an order back would restore. Null stands for no such unit, or no owner."""

    phase: Phase
    units: dict[int, UnitBefore | None]  # By number.
    owners: Mapping[str, Color | None]


def see_undo(undo: Undo) -> UndoView:
    def before(unit: Unit | None) -> UnitBefore | None:
        if unit is None:
            return None
        return UnitBefore(unit.territory, unit.defending, unit.strength, unit.steps)

    units = {int(id.split()[-1]): before(unit) for id, unit in undo.units.items()}
    return UndoView(undo.phase, units, undo.owners)


def remember(state: State, units: Iterable[Unit], territories: Iterable[str] = ()) -> State:
    """Note how these units and territories stand, before an order changes them."""
    undo = Undo(
        state.phase,
        state.teams[state.turn],
        {unit.id: state.units.get(unit.id) for unit in units},
        {territory: state.owners.get(territory) for territory in territories},
    )
    return replace(state, undo=(*state.undo, undo))


def take_back(state: State, command: TakeBack) -> State:
    if not state.undo:
        raise Refusal("There is no order to take back.")
    undo = state.undo[-1]
    return replace(
        state,
        phase=undo.phase,
        teams={**state.teams, command.team: undo.team},
        units=restored(state.units, undo.units),
        owners=restored(state.owners, undo.owners),
        undo=state.undo[:-1],
    ).tell(e.TookBack(command.team))


def restored(now: Mapping[str, T], before: Mapping[str, T | None]) -> dict[str, T]:
    return {key: value for key, value in {**now, **before}.items() if value is not None}
