"""Section 6: who has won the battle, and what follows."""

from msgspec.structs import replace

from campaign.rules import events as e
from campaign.rules import victory
from campaign.rules.classic.stance import engaged, engaged_unit, is_safe, pull_back, refuges
from campaign.rules.commands import Regroup
from campaign.rules.refusal import Refusal
from campaign.rules.replacements import strength_told
from campaign.rules.state import State, Unit
from campaign.rules.terms import Color


def decide(state: State) -> State:
    """The first line of 6.1 that fits."""
    battle = state.fight
    attackers, defenders = (engaged(state, team) for team in battle.sides)

    def all_beaten(units: list[Unit]) -> bool:
        return all(unit.id in battle.beaten for unit in units)

    if not (attackers or defenders):
        return state.tell(e.NoWinner(territory=battle.territory)).at("battle")
    if not (attackers and defenders):
        return win(state, battle.attacker if attackers else battle.defender)
    if all_beaten(defenders) and not all_beaten(attackers):
        return win(state, battle.attacker)
    if battle.drawn:
        return stalemate(state, attackers + defenders)
    return win(state, battle.defender)


def win(state: State, winner: Color) -> State:
    battle = state.fight
    state = state.with_battle(winner=winner, sent={}).at("fall_back")
    event = e.Taken if winner == battle.attacker else e.Held
    commanders = state.commanders_at(battle.territory, winner)
    return state.tell(event(winner, battle.territory, state.fight.loser, commanders))


def stalemate(state: State, units: list[Unit]) -> State:
    battle = state.fight
    state = state.put(*(replace(unit, defending=False, stalemated=True) for unit in units))
    # An attacker goes on to a third team there only for as long as it wins (5.1).
    queue = tuple(later for later in state.queue if later.territory != battle.territory)
    state = replace(state, phase="battle", queue=queue)
    return state.tell(e.Stalemate(battle.attacker, battle.territory, rival=battle.defender))


def ways_back(state: State, unit: Unit) -> list[str]:
    """Where the unit falls back to if its side loses (6.3)."""
    if unit.team == state.fight.attacker and unit.origin and is_safe(state, unit.team, unit.origin):
        return [unit.origin]
    return refuges(state, unit)


def fall_back(state: State) -> State:
    """Move each loser that has one way to go and remove those with none. The rest are asked."""
    trapped = []
    for unit in engaged(state, state.fight.loser):
        match ways_back(state, unit):
            case [only]:
                state = pull_back(state, unit, only, e.FellBack)
            case []:
                trapped.append(unit)
    state = state.tell(*(e.Trapped(u.team, u.territory, u.number) for u in trapped))
    state = victory.remove(state, *trapped)
    if engaged(state, state.fight.loser):
        return state
    return state.at("regroup" if may_regroup(state) else "battle")


def may_regroup(state: State) -> bool:
    battle = state.fight
    if state.rules.simple or not battle.fought or not battle.winner:
        return False
    return len(engaged(state, battle.winner)) > 1


def regroup(state: State, order: Regroup) -> State:
    units, full = engaged(state, order.team), state.teams[order.team].full
    shared = [
        replace(engaged_unit(state, order.team, number), strength=strength)
        for number, strength in sorted(order.units.items())
    ]
    if len(shared) < len(units):
        numbers = ", ".join(str(unit.number) for unit in units)
        raise Refusal(f"Give a strength for every unit in the battle: {numbers}.")
    if sum(order.units.values()) != (total := sum(unit.strength for unit in units)):
        raise Refusal(f"The strengths must add up to {total}, the players that you have there.")
    if max(order.units.values()) > full:
        raise Refusal(f"No unit may be above full strength ({full}).")
    kept, emptied = [u for u in shared if u.strength], [u for u in shared if not u.strength]
    state = state.put(*kept).lift(*emptied).at("battle")
    return state.tell(
        e.Regrouped(order.team, state.fight.territory),
        *(e.Emptied(u.team, u.territory, u.number) for u in emptied),
        *map(strength_told, kept),
    )
