"""The frame of a round with orders together: its opening, its plans, and its bouts."""

from msgspec.structs import replace

from campaign.rules import victory
from campaign.rules.classic import turns
from campaign.rules.replacements import earn
from campaign.rules.state import RoundPlan, State
from campaign.rules.together import resolution


def begin(state: State) -> State:
    fresh = {}
    for team in victory.in_play(state):
        state, earned = earn(turns.rested(state, team), team)
        fresh[team] = RoundPlan(earned)
    return replace(state, plans=fresh, phase="planning")


def await_plans(state: State) -> State:
    ended = all(plan.ended for plan in state.plans.values())
    return state.at(state.rules.format.follows_plans) if ended else state


def queue_battles(state: State) -> State:
    state, _ = resolution.carry_out(state)
    return replace(state, phase="battle", queue=resolution.battles(state), arrivals=())
