"""The forecast of a whole season."""

from datetime import UTC, datetime
from functools import partial

from campaign.day.meetings import MeetingPlan
from campaign.day.plan import Plan, TeamPlan
from campaign.planner.assumptions import Assumptions
from campaign.planner.batches import play_batch
from campaign.planner.forecast import forecast
from campaign.planner.simulation import Simulation
from campaign.planner.trial import crowd, trial_of
from campaign.rules.terms import Rules
from tests.computer.games import WORLD, played


def test_each_meeting_is_played_with_its_own_length_and_fields():
    teams = tuple(TeamPlan(color, players=crowd(6)) for color in ("red", "blue"))
    meetings = (
        MeetingPlan(datetime(2030, 1, 1, tzinfo=UTC), minutes=30),
        MeetingPlan(datetime(2030, 2, 1, tzinfo=UTC), minutes=60, fields=2),
    )
    plan = Plan(teams, rules=Rules(together=True, game="scored", rounds=1), meetings=meetings)
    trial = trial_of(plan, WORLD, Assumptions())
    result = played(trial, runs=4)
    first, second = result.meetings
    assert (first.rounds.p50, first.bouts.p50) == (2, 2)
    assert (second.rounds.p50, second.bouts.p50) == (4, 8)
    assert result.rounds.p50 == 6
    step_by_step = partial(map, partial(play_batch, seconds=0))
    *_, resumed = forecast(trial, 4, step_by_step)
    assert resumed.result == result


def test_each_meeting_of_a_season_ends_with_its_own_final():
    teams = tuple(TeamPlan(color, players=crowd(6)) for color in ("red", "blue"))
    meetings = tuple(MeetingPlan(datetime(2030, n, 1, tzinfo=UTC), minutes=50) for n in (1, 2, 3))
    rules = Rules(together=True, game="scored", final=True, bout_minutes=7)
    game = Simulation(
        trial_of(Plan(teams, rules=rules, meetings=meetings), WORLD, Assumptions()), 0
    )
    run = game.play()
    assert [final.round for final in game.state.finals] == [held.rounds for held in run.meetings]
    assert (len(run.meetings), run.winners) == (3, game.state.finals[-1].winners)
