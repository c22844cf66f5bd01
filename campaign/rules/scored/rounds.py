"""The frame of a scored round: its opening, its battles, and the round that follows it."""

from msgspec.structs import replace

from campaign.rules import events as e
from campaign.rules import fog
from campaign.rules.classic import turns
from campaign.rules.ownership import claim_all
from campaign.rules.replacements import free_numbers
from campaign.rules.scored import battles, final, main_battles, missions, schedule, settlement
from campaign.rules.state import State, Unit
from campaign.rules.terms import MAX_UNITS, Color
from campaign.rules.together import resolution, rounds


def begin(state: State) -> State:
    return schedule.deal(open_board(state))


def open_board(state: State) -> State:
    if state.round > 1:
        back = [unit for team in state.round_order for unit in returning(state, team)]
        state = state.tell(*(e.Returned(unit.team, unit.territory, unit.number) for unit in back))
        state = claim_all(state.put(*back))
    return rounds.begin(state)


def returning(state: State, color: Color) -> list[Unit]:
    """The units that a team is short of come back at home, whoever holds it (12.10)."""
    team, units = state.teams[color], state.units_of(color)
    real = sum(not unit.ghost for unit in units)
    missing = range(min(state.rules.units - real, MAX_UNITS - len(units)))
    numbers = free_numbers(state, color)
    return [Unit(color, next(numbers), team.home, team.full, returned=True) for _ in missing]


def engage(state: State) -> State:
    """Carry out the plans. The rally and the order of picking are those of the opening board."""
    rally, pickers = battles.rallies(state), main_battles.pickers(state)
    state, attacks = resolution.carry_out(state)
    attacks.sort(key=lambda attack: pickers.index(attack[1]))
    state = replace(state, phase="scores", rally=rally, attacks=tuple(attacks))
    state = schedule.give_stakes(state)
    for battle in battles.battles(state):
        sides = tuple(force.team for force in battle.forces)
        state = state.tell(e.Disputed(battle.territory, sides))
    return state


def await_scores(state: State) -> State:
    if any(game.scores is None for game in state.games):
        return state
    if state.final:
        return final.end(state)
    state = fog.sight(schedule.close(missions.after_round(settlement.settle(state))))
    return turns.next_round(state).at("final") if final.comes_next(state) else turns.hand_on(state)
