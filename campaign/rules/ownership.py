"""Section 2: who owns what."""

from collections.abc import Iterable, Mapping
from operator import countOf

from msgspec.structs import replace

from campaign.rules import events as e
from campaign.rules.board import Board
from campaign.rules.state import State, Unit
from campaign.rules.terms import Color


def claim(state: State, territories: Iterable[str]) -> State:
    """Give each of these territories to the team that alone has units there (2.1)."""
    for territory in territories:
        if team := claimant(state, territory, state.owners.get(territory)):
            state = hand_over(state, territory, team)
    return state


def claimant(state: State, territory: str, owner: Color | None) -> Color | None:
    """The team that would take the territory from this owner just by standing there."""
    if not state.rules.format.is_walked_into(owner):
        return None
    present = state.teams_at(territory)
    return present.pop() if len(present) == 1 and owner not in present else None


def claim_all(state: State) -> State:
    return claim(state, [unit.territory for unit in state.units.values()])


def hand_over(state: State, territory: str, team: Color) -> State:
    owners = {**state.owners, territory: team}
    continent = state.board.continent_of[territory]
    state = replace(state, owners=owners)
    if holder(state.board, owners, continent.id):
        return state.tell(e.ContinentTaken(team, continent.name, continent.bonus))
    return state


def shift(state: State, unit: Unit, moved: Unit) -> State:
    """Stand a unit elsewhere. That may decide both the place it left and the one it reached."""
    return claim(state.put(moved), (unit.territory, moved.territory))


def holder(board: Board, owners: Mapping[str, Color], continent: str) -> Color | None:
    """The team that owns the whole continent, if any does."""
    members = board.members[continent]
    team = owners.get(members[0])
    for territory in members:
        if owners.get(territory) != team:
            return None
    return team


def continents_of(state: State, team: Color) -> list[str]:
    return [c for c in state.board.members if holder(state.board, state.owners, c) == team]


def bonus(state: State, team: Color) -> int:
    return sum(state.board.continents[c].bonus for c in continents_of(state, team))


def territories_of(state: State, team: Color) -> int:
    return countOf(state.owners.values(), team)
