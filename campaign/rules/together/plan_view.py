"""What a leader is shown of their own plan, and of what its attacks would meet."""

from collections.abc import Iterable

from msgspec import Struct
from msgspec.structs import replace

from campaign.rules.commands import Move, Order, Reinforce
from campaign.rules.scored import battles, main_battles
from campaign.rules.scored.sums import BattleSum, see_open_battle
from campaign.rules.state import State
from campaign.rules.terms import Color


class PlannedOrder(Struct, frozen=True):
    order: Order
    territory: str | None  # Where its unit stands when the order is given.
    attack: bool = False  # As far as the opening board shows.
    pick: bool = False  # It is the team's choice of a main battle (12.6).


class Pick(Struct, frozen=True):
    """The team whose first attack picks a game's main battle."""

    game: int
    team: Color
    teams: tuple[Color, ...]


def see_plan(state: State, board: State, team: Color) -> list[PlannedOrder]:
    """The `board` is the team's private copy."""
    stands = {unit.number: unit.territory for unit in state.units_of(team)}
    orders, stops = state.plans[team].orders, state.stops(team)
    attacks = [(o.path[-1], team) for o in orders if isinstance(o, Move) and o.path[-1] in stops]
    picks = {*main_battles.picked(state.games, attacks, battles.contested(board)).values()}
    planned = []
    for order in orders:
        if isinstance(order, Reinforce):
            planned.append(PlannedOrder(order, None))
            continue
        start = stands.get(order.unit, state.teams[team].home)
        end = order.path[-1] if isinstance(order, Move) else None
        planned.append(PlannedOrder(order, start, end in stops, end in picks))
        stands[order.unit] = end or start
        picks -= {end}
    return planned


def see_picks(state: State) -> list[Pick]:
    if not (state.plans and state.games):
        return []
    order = main_battles.pickers(state)
    return [Pick(game.id, min(game.teams, key=order.index), game.teams) for game in state.games]


def see_targets(
    state: State, board: State, team: Color, reach: Iterable[str]
) -> dict[str, BattleSum]:
    """The sum in each place that the team attacks or could attack, as its plan stands."""
    if not state.games:
        return {}
    board = replace(board, rally=battles.rallies(state))
    stands = (unit.territory for unit in board.units_of(team))
    found = {}
    for there in sorted(state.stops(team).intersection([*reach, *stands])):
        sides = {team, board.owners.get(there, team), *board.teams_at(there)}
        found[there] = see_open_battle(board, battles.battle(board, there, sides), team)
    return found
