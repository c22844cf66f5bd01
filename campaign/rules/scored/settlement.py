"""Rules 12.7 to 12.9: the battles of a scored round, all settled at once."""

from math import inf

from msgspec.structs import replace

from campaign.rules import events as e
from campaign.rules.fog import shown_to_all
from campaign.rules.ownership import hand_over
from campaign.rules.scored import battles, results
from campaign.rules.state import ScoredBattle, Settled, State, Unit


def settle(state: State) -> State:
    games, absent = state.games, state.turnout.absent
    fought = tuple(battles.fought(battle, games) for battle in battles.battles(state))
    record = Settled(
        *(state.round, state.units, state.owners, state.arrivals, absent, games, fought),
        rally=state.rally,
        commanders=state.duties.commanders,
        bonus={team: results.bonus(team, games, absent) or 0 for team in state.teams},
    )
    for battle in fought:
        state = take(state, battle)
    winners = {battle.territory: battle.winner for battle in fought}
    beaten = [u for u in state.units.values() if winners.get(u.territory, u.team) != u.team]
    for unit in beaten:
        state = fall_back(state, unit)
    return replace(state, settled=record)


def take(state: State, battle: ScoredBattle) -> State:
    assert battle.winner
    state = state.tell(e.BattleSettled(battle.winner, battle.territory, battle))
    for force in battle.forces:
        units = state.units_at(battle.territory, force.team)
        ghosts = [unit for unit in units if unit.ghost]
        state = state.lift(*ghosts).tell(
            *(e.Unmasked(u.team, u.territory, u.number) for u in ghosts)
        )
        real = [unit for unit in units if not unit.ghost]
        state = suffer(state, real, force.strength - (force.left or 0))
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
