"""The parts of a view that only orders together and scored games have."""

from collections.abc import Mapping

from msgspec import Struct

from campaign.rules.commands import Move, Order, Reinforce
from campaign.rules.scored import form, schedule
from campaign.rules.state import ScoredBattle, ScoredGame, State
from campaign.rules.terms import Color


class PlannedOrder(Struct, frozen=True):
    order: Order
    territory: str | None  # Where its unit stands when the order is given.


class GameResult(Struct, frozen=True):
    id: int
    field: int
    teams: Mapping[Color, int]  # The players that each team fields.
    scores: Mapping[Color, int] | None  # Null until it is over, and empty if it is void.


class LastRound(Struct, frozen=True):
    """How the last scored round came out. It is shown until the next plans are carried out."""

    round: int
    games: tuple[ScoredGame, ...]
    forms: dict[Color, float]
    battles: tuple[ScoredBattle, ...]


def see_plan(state: State, team: Color) -> list[PlannedOrder]:
    stands = {unit.number: unit.territory for unit in state.units_of(team)}
    planned = []
    for order in state.plans[team].orders:
        if isinstance(order, Reinforce):
            planned.append(PlannedOrder(order, None))
            continue
        planned.append(PlannedOrder(order, stands.get(order.unit, state.teams[team].home)))
        if isinstance(order, Move):
            stands[order.unit] = order.path[-1]
    return planned


def see_games(state: State) -> list[GameResult]:
    if state.phase != "scores":
        return []
    called = schedule.called(state)
    return [GameResult(g.id, g.field, g.players or called[g.id], g.scores) for g in state.games]


def see_last_round(state: State) -> LastRound | None:
    if not (last := state.settled):
        return None
    forms = form.forms(state.teams, last.games, last.absent)
    rounded = {team: round(float(value), 2) for team, value in forms.items()}
    return LastRound(last.round, last.games, rounded, last.battles)
