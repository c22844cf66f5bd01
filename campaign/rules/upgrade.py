"""Bringing a state that 0.1.0 or 0.2.0 stored under today's rules."""

from msgspec.structs import replace

from campaign.rules.formats import SCORED
from campaign.rules.scored.battles import rallies
from campaign.rules.state import State
from campaign.rules.together import plans


def upgraded(state: State) -> State:
    """Only scored games have changed. Nobody recorded the rally, so the board now gives it."""
    if state.rules.format is not SCORED:
        return state
    state = replace(state, settled=state.settled and replace(state.settled, stands=True))
    if state.phase == "scores":
        return replace(state, rally=rallies(state))
    given = state.plans
    for team, plan in given.items():
        due = state.teams[team].replacements + SCORED.income
        state = plans.with_plan(
            state.with_team(team, replacements=due), team, replace(plan, earned=True)
        )
    return replace(plans.refit(state, given), events=())
