"""How well the presets and classic fits keep to a booking: python -m bench.bookings"""

import argparse

from msgspec.structs import replace

from bench.boards import SHIPPED, shipped
from campaign.background import workers
from campaign.day.plan import Plan, TeamPlan
from campaign.planner.assumptions import Assumptions
from campaign.planner.booking import Booking, with_everybody
from campaign.planner.fit import Fit, Search
from campaign.planner.forecast import Forecast, Workers, forecast
from campaign.planner.presets import PRESETS, Preset
from campaign.planner.trial import Trial, crowd, trial_of
from campaign.rules.terms import Rules

BOOKINGS = (
    Booking(people=6, taggers=6, minutes=45),
    Booking(people=20, taggers=12, minutes=90),
    Booking(people=12, taggers=8, minutes=120, teams=3),
    Booking(people=24, taggers=16, minutes=180, teams=4),
)
SEED = 2027  # Not one on which any setting was chosen.


def trial_of_preset(preset: Preset) -> Trial:
    teams = (
        TeamPlan("red", home=preset.homes[0], players=crowd(4)),
        TeamPlan("blue", home=preset.homes[1], players=crowd(4)),
    )
    plan = Plan(teams, map=preset.map, rules=replace(Rules(), **preset.rules))
    return trial_of(plan, shipped(preset.map), Assumptions(remedies=True), SEED)


def trial_of_fit(booking: Booking, fit: Fit) -> Trial:
    plan = with_everybody(booking, fit.plan)
    return trial_of(plan, shipped(fit.map), fit.forecast.assumptions, SEED)


def played(trial: Trial, runs: int, pool: Workers) -> Forecast:
    *_, last = forecast(trial, runs, pool)
    assert last.result
    return last.result


def row(name: str, trial: Trial, runs: int, pool: Workers) -> str:
    result = played(trial, runs, pool)
    plain = played(replace(trial, assumed=Assumptions()), runs // 4, pool)
    plan, wins = trial.plan, result.wins.values()
    return (
        f"| {name} | `{plan.map}`, {plan.rules.units} units, {plan.rules.rounds} rounds "
        f"| {result.bouts.p50} | {result.on_field:.0%} | {result.on_time:.0%} "
        f"| {plain.on_time:.0%} | {min(wins):.0%} to {max(wins):.0%} |"
    )


def main(pool: Workers) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=400)
    runs = parser.parse_args().runs
    print("| Booking | Settings | Bouts | On the field | On time | Without remedies | Wins |")
    print("|---" * 7 + "|")
    for preset in PRESETS:
        print(row(f"Preset, {preset.name}", trial_of_preset(preset), runs, pool), flush=True)
    for booking in BOOKINGS:
        *_, last = Search(booking, "classic", {id: shipped(id) for id in SHIPPED}, pool)
        assert last.result
        name = f"Fit, {booking.minutes} min, {booking.people} people in {booking.teams or 2} teams"
        print(row(name, trial_of_fit(booking, last.result), runs, pool), flush=True)


if __name__ == "__main__":
    with workers.own_workers() as pool:
        main(pool)
