"""Rules 12.1 and 12.4 to 12.6: the battles of a scored round, all settled at once."""

from collections import defaultdict
from collections.abc import Mapping
from fractions import Fraction
from math import ceil, floor, inf

from msgspec.structs import replace

from campaign.rules import events as e
from campaign.rules.fog import shown_to_all
from campaign.rules.ownership import claim_all, hand_over
from campaign.rules.scored import form
from campaign.rules.state import Force, ScoredBattle, Settled, State, Unit
from campaign.rules.terms import Color

Forms = Mapping[Color, Fraction]


def contested(state: State) -> dict[str, list[Unit]]:
    """The units in each territory that holds several teams."""
    stacks = defaultdict(list)
    for unit in state.units.values():
        stacks[unit.territory].append(unit)
    return {t: units for t, units in sorted(stacks.items()) if len({u.team for u in units}) > 1}


def engage(state: State) -> State:
    """Unmask the ghosts, and show everyone the units that remain in battle."""
    ghosts = [unit for units in contested(state).values() for unit in units if unit.ghost]
    state = state.tell(*(e.Unmasked(u.team, u.territory, u.number) for u in ghosts))
    state = claim_all(state.lift(*ghosts))
    return state.put(
        *(shown_to_all(state, u) for units in contested(state).values() for u in units)
    )


def battles(state: State) -> list[ScoredBattle]:
    """A team that the referee has placed since the moves arrived last."""
    found = []
    for territory, units in contested(state).items():
        arrived = [team for there, team in state.arrivals if there == territory]
        stacks = {t: [u for u in units if u.team == t] for t in (*arrived, *state.round_order)}
        forces = (
            Force(team, sum(u.strength for u in own), sum(u.strength for u in own if u.defending))
            for team, own in stacks.items()
            if own
        )
        found.append(ScoredBattle(territory, tuple(forces)))
    return found


def power(force: Force, forms: Forms) -> Fraction:
    return forms[force.team] * (force.strength + Fraction(force.defending, 2))


def strongest(battle: ScoredBattle, forms: Forms) -> Force:
    """Among equals, the team that arrived first."""
    return max(battle.forces, key=lambda force: power(force, forms))


def fought(battle: ScoredBattle, forms: Forms) -> ScoredBattle:
    winner = strongest(battle, forms)
    losers = (force for force in battle.forces if force is not winner)
    r = {force.team: power(force, forms) / power(winner, forms) for force in losers}

    def left(force: Force) -> int:
        if force is winner:
            return ceil(force.strength * (1 - max(r.values()) / 2))
        return floor(force.strength * r[force.team] / 2)

    forces = tuple(replace(force, left=left(force)) for force in battle.forces)
    return ScoredBattle(battle.territory, forces, winner.team)


def settle(state: State, absent: tuple[Color, ...]) -> State:
    forms = form.forms(state.teams, state.games, absent)
    results = tuple(fought(battle, forms) for battle in battles(state))
    record = Settled(
        state.round, state.units, state.owners, state.arrivals, absent, state.games, results
    )
    for battle in results:
        state = take(state, battle)
    winners = {battle.territory: battle.winner for battle in results}
    beaten = [u for u in state.units.values() if winners.get(u.territory, u.team) != u.team]
    for unit in beaten:
        state = fall_back(state, unit)
    return replace(state, settled=record)


def take(state: State, battle: ScoredBattle) -> State:
    assert battle.winner
    state = state.tell(e.BattleSettled(battle.winner, battle.territory, battle))
    for force in battle.forces:
        units = state.units_at(battle.territory, force.team)
        state = suffer(state, units, force.strength - (force.left or 0))
    if state.owners.get(battle.territory) == battle.winner:
        return state
    return hand_over(state, battle.territory, battle.winner)


def suffer(state: State, units: list[Unit], losses: int) -> State:
    """Losses come off the weakest unit first, and among equals off the highest number."""
    for unit in sorted(units, key=lambda unit: (unit.strength, -unit.number)):
        if losses >= unit.strength:
            state = state.lift(unit).tell(e.WipedOut(unit.team, unit.territory, unit.number))
        else:
            state = state.put(shown_to_all(state, replace(unit, strength=unit.strength - losses)))
        losses = max(losses - unit.strength, 0)
    return state


def fall_back(state: State, unit: Unit) -> State:
    if not (to := way_back(state, unit)):
        return state.lift(unit).tell(e.Trapped(unit.team, unit.territory, unit.number))
    state = state.put(replace(unit, territory=to, defending=False, winded=True))
    return state.tell(e.FellBack(unit.team, to, unit.number))


def way_back(state: State, unit: Unit) -> str | None:
    if unit.origin and state.owners.get(unit.origin) == unit.team:
        return unit.origin
    own = [t for t in state.board.exits[unit.territory] if state.owners.get(t) == unit.team]
    from_home = state.board.distances_either_way(state.teams[unit.team].home)
    return min(own, key=lambda territory: (from_home.get(territory, inf), territory), default=None)
