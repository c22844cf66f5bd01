"""What a team may do now, worked out by the same checks that judge its commands."""

from collections.abc import Sequence

from msgspec import Struct

from campaign.rules import orders
from campaign.rules.classic.bouts import fit_to_fight
from campaign.rules.classic.stance import engaged, refuges
from campaign.rules.classic.turns import battles_ahead
from campaign.rules.decisions import asked
from campaign.rules.replacements import Replacements, replacements
from campaign.rules.state import State, Unit
from campaign.rules.terms import Color
from campaign.rules.together.plans import private


class UnitChoices(Struct, frozen=True):
    unit: int
    moves: dict[str, tuple[str, ...]]  # The best path to each territory within reach.
    defend: bool
    merge_into: list[int]
    ends_defending: list[int]  # Those merges that would cost one of the two its Defending.


class Clash(Struct, frozen=True):
    territory: str
    defender: Color


class Orders(Struct, frozen=True):
    units: list[UnitChoices]
    take_back: bool
    battles: list[Clash]  # Those that ending the turn now would start.


class Retreats(Struct, frozen=True):
    """The units in the battle, and their refuges. With none, a stance may be surrender."""

    units: list[int]
    refuges: list[str]
    last_real: int | None  # The unit whose loss would put the team out.


class Choices(Struct, frozen=True, omit_defaults=True):
    """Only the field for the question in hand is present."""

    roll: bool = False
    reopen: bool = False  # The plan has been ended, and `take_back` opens it again.
    reinforce: Replacements | None = None
    orders: Orders | None = None
    stance: Retreats | None = None
    send: list[int] | None = None
    fall_back: Retreats | None = None
    regroup: dict[int, int] | None = None  # The strengths as they stand.


def choices(state: State, team: Color) -> Choices | None:
    """While plans are made, a caller who has the team's private copy may give that instead."""
    if team in state.plans and state.plans[team].ended:
        return Choices(reopen=True)
    if team not in asked(state):
        return None
    match state.phase:
        case "planning":
            return choices(private(state, team), team)
        case "reinforce":
            return Choices(reinforce=replacements(state, team))
        case "orders":
            return Choices(orders=order_choices(state))
        case "stance":
            return Choices(stance=retreats(state, team))
        case "send":
            return Choices(send=[unit.number for unit in fit_to_fight(state, team)])
        case "fall_back":
            return Choices(fall_back=retreats(state, team))
        case "regroup":
            return Choices(regroup={unit.number: unit.strength for unit in engaged(state, team)})
        case "setup":
            return Choices(roll=True)
    return None


def order_choices(state: State) -> Orders:
    units = sorted(state.units_of(state.turn), key=lambda unit: unit.number)
    ahead = () if state.plans else battles_ahead(state)  # The rivals' plans decide those.
    return Orders(
        units=[unit_choices(state, unit, units) for unit in units],
        take_back=bool(state.undo),
        battles=[Clash(battle.territory, battle.defender) for battle in ahead],
    )


def unit_choices(state: State, unit: Unit, comrades: Sequence[Unit]) -> UnitChoices:
    partners = [into for into in comrades if not orders.why_not_merge(state, unit, into)]
    return UnitChoices(
        unit.number,
        best_paths(state, unit),
        defend=not orders.why_not_defend(state, unit),
        merge_into=[into.number for into in partners],
        ends_defending=[into.number for into in partners if into.defending != unit.defending],
    )


def best_paths(state: State, unit: Unit) -> dict[str, tuple[str, ...]]:
    """The direct step if there is one; else the way that takes most, a rival's land first."""

    def cost(path: tuple[str, ...]) -> tuple[int, bool, bool]:
        owner = state.owners.get(path[0])
        return len(path), owner == unit.team, owner is None

    best: dict[str, tuple[str, ...]] = {}
    paths = orders.paths(state.board, unit.territory, unit.steps, state.stops(unit.team))
    for path in sorted(paths, key=cost):
        if path[-1] != unit.territory:
            best.setdefault(path[-1], path)
    return best


def retreats(state: State, team: Color) -> Retreats:
    units = engaged(state, team)
    real = [unit.number for unit in state.units_of(team) if not unit.ghost]
    last_real = real[0] if len(real) == 1 else None
    return Retreats([unit.number for unit in units], refuges(state, units[0]), last_real)
