"""Rules 5.2 and 5.3: the defender's answer to an attack."""

from msgspec.structs import replace

from campaign.rules import events as e
from campaign.rules import victory
from campaign.rules.commands import Retreat, Stand, Surrender
from campaign.rules.ownership import shift
from campaign.rules.refusal import Refusal
from campaign.rules.state import State, Unit
from campaign.rules.terms import Color


def engaged(state: State, team: Color) -> list[Unit]:
    """The team's units in the battle, by number."""
    return sorted(state.units_at(state.fight.territory, team), key=lambda unit: unit.number)


def engaged_unit(state: State, team: Color, number: int) -> Unit:
    unit = state.unit(team, number)
    if unit.territory != state.fight.territory:
        raise Refusal(f"Unit {number} is not in {state.board.name(state.fight.territory)}.")
    return unit


def is_safe(state: State, team: Color, territory: str) -> bool:
    return state.owners.get(territory) == team and state.teams_at(territory) <= {team}


def refuges(state: State, unit: Unit) -> list[str]:
    return [t for t in state.board.exits[unit.territory] if is_safe(state, unit.team, t)]


def pull_back(state: State, unit: Unit, to: str, event: type[e.UnitEvent]) -> State:
    state = state.tell(event(unit.team, to, unit.number))
    return shift(state, unit, replace(unit, territory=to, defending=False, winded=True))


def ask(state: State) -> State:
    if not engaged(state, state.fight.defender):
        return state.at("send")  # Nobody stands, so the battle is decided without a bout.
    return unmask(state) if state.rules.simple else state


def retreat(state: State, order: Retreat) -> State:
    unit, name = engaged_unit(state, order.team, order.unit), state.board.name(order.to)
    if order.to not in refuges(state, unit):
        raise Refusal(
            f"{name} is no refuge. A refuge borders the battle, is yours, "
            "and holds no other team's unit."
        )
    return pull_back(state, unit, order.to, e.Retreated if state.phase == "stance" else e.FellBack)


def surrender(state: State, order: Surrender) -> State:
    unit = engaged_unit(state, order.team, order.unit)
    if refuges(state, unit):
        raise Refusal(f"Unit {unit.number} has a refuge, so it may retreat but not surrender.")
    state = state.tell(e.Surrendered(unit.team, unit.territory, unit.number))
    return victory.remove(state, unit)


def stand(state: State, order: Stand) -> State:
    return unmask(state.tell(e.Stood(order.team, state.fight.territory)))


def unmask(state: State) -> State:
    ghosts = [unit for team in state.fight.sides for unit in engaged(state, team) if unit.ghost]
    state = state.tell(*(e.Unmasked(u.team, u.territory, u.number) for u in ghosts))
    return victory.remove(state, *ghosts).at("send")
