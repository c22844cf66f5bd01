"""The frame of a round with orders together: its opening, its plans, and its battles."""

from msgspec.structs import replace

from campaign.rules import events as e
from campaign.rules import fog, victory
from campaign.rules.adjustments import adjust as adjust_board
from campaign.rules.classic import turns
from campaign.rules.commands import Adjustment
from campaign.rules.ownership import claim_all
from campaign.rules.replacements import earn, free_numbers
from campaign.rules.scored import schedule, settlement
from campaign.rules.state import Plan, State, Unit
from campaign.rules.terms import MAX_UNITS, Color
from campaign.rules.together import plans, resolution


def begin(state: State) -> State:
    state = open_board(state)
    return schedule.deal(state) if state.rules.scored else state


def open_board(state: State) -> State:
    if state.rules.scored and state.round > 1:
        back = [unit for team in state.round_order for unit in returning(state, team)]
        state = state.tell(*(e.Returned(unit.team, unit.territory, unit.number) for unit in back))
        state = claim_all(state.put(*back))
    fresh = {}
    for team in victory.in_play(state):
        state, earned = earn(turns.rested(state, team), team)
        fresh[team] = Plan(earned)
    return replace(state, plans=fresh, phase="planning")


def returning(state: State, color: Color) -> list[Unit]:
    """The units that a team is short of come back at home, whoever holds it (12.7)."""
    team, units = state.teams[color], state.units_of(color)
    real = sum(not unit.ghost for unit in units)
    missing = range(min(state.rules.units - real, MAX_UNITS - len(units)))
    numbers = free_numbers(state, color)
    return [Unit(color, next(numbers), team.home, team.full) for _ in missing]


def await_plans(state: State) -> State:
    if not all(plan.ended for plan in state.plans.values()):
        return state
    state = resolution.carry_out(state)
    if not state.rules.scored:
        return replace(state, phase="battle", queue=resolution.battles(state), arrivals=())
    state = settlement.engage(state).at("scores")
    return state.tell(*(e.Contested(b.territory, b) for b in settlement.battles(state)))


def await_scores(state: State) -> State:
    if any(game.scores is None for game in state.games):
        return state
    state = settlement.settle(state, state.turnout.absent)
    return turns.hand_on(fog.sight(schedule.close(state)))


def adjust(state: State, command: Adjustment) -> State:
    """The referee's change to the board, which the round in hand must then follow."""
    state = adjust_board(state, command)
    if state.phase == "scores":
        return settlement.engage(state)
    if state.phase != "planning" or state.winners:
        return state
    if last := state.settled:
        state = replace(state, settled=replace(last, adjustments=(*last.adjustments, command)))
    return plans.reopen(state, state.plans.items())
