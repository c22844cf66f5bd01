"""A season's pace: how many rounds the meetings to come will hold."""

from collections.abc import Sequence
from copy import copy

from msgspec import Struct
from msgspec.structs import replace

from campaign.day.meetings import ScheduledMeeting, rules_for
from campaign.planner.pace import Pace
from campaign.rules.formats import SCORED
from campaign.rules.scored import schedule
from campaign.rules.state import State, Turnout
from campaign.rules.terms import Rules
from campaign.rules.victory import in_play


class SeasonOutlook(Struct, frozen=True):
    rounds: list[int]  # Those expected of each meeting after the one in hand.
    last_round: int


def season_outlook(
    pace: Pace, state: State, later: Sequence[ScheduledMeeting], expected: Turnout
) -> SeasonOutlook:
    """At the pace so far, if the `expected` players come to every meeting."""
    fresh = copy(pace)
    fresh.begin_meeting(fresh.now)
    opening = replace(
        state,
        phase="planning" if state.rules.format.together else "orders",
        turn=in_play(state)[0],
        battle=None,
        bout=None,
        queue=(),
        finals=(),
        turnout=expected,
    )
    settings = [rules_for(meeting, state.rules) for meeting in later]
    held = {rules: rounds_in(fresh, dealt(opening, rules)) for rules in {*settings}}
    rounds = [held[rules] for rules in settings]
    return SeasonOutlook(rounds, state.round + rounds_in(pace, state) - 1 + sum(rounds))


def dealt(state: State, rules: Rules) -> State:
    state = replace(state, rules=rules)
    return schedule.deal(state) if rules.format is SCORED else state


def rounds_in(pace: Pace, state: State) -> int:
    """The rounds that a meeting has yet to end, the one in hand among them."""
    finish = pace.finish(state)
    assert finish, "A meeting has a length."
    return finish.round - state.round + 1
