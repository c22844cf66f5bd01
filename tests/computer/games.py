"""Trials between computer leaders, and a way to play them in this process."""

from functools import partial

from bench.boards import shipped
from campaign.day.plan import Plan, TeamPlan
from campaign.planner.assumptions import Assumptions
from campaign.planner.batches import play_batch
from campaign.planner.forecast import forecast
from campaign.planner.trial import crowd, trial_of
from campaign.rules.terms import Rules

COLORS = ("red", "blue", "green", "yellow", "orange", "sky")
WORLD = shipped("world")
here = partial(map, play_batch)


def trial(*levels, on=WORLD, players=4, assume=None, seed=1, opening="homes", **rules):
    """A level of None is a team of people."""
    teams = tuple(
        TeamPlan(color, players=crowd(players), computer=level)
        for color, level in zip(COLORS, levels or (None, None), strict=False)
    )
    plan = Plan(teams, rules=Rules(**rules), opening=opening)
    return trial_of(plan, on, Assumptions(**assume or {}), seed)


def played(trial, runs=20):
    *_, last = forecast(trial, runs, here)
    return last.result
