"""How well the presets and “Fit my booking” keep to a booking: python -m bench.bookings"""

import argparse
import time

from msgspec.structs import replace

from bench.boards import shipped
from campaign.background import workers
from campaign.planner.assumptions import Assumptions
from campaign.planner.fit import Booking, Fitting, draft, housed, ruled
from campaign.planner.forecast import Forecast, Workers, forecast
from campaign.planner.presets import PRESETS, Preset
from campaign.planner.trial import Trial

MAPS = ("caribbean", "mediterranean", "europe", "world")
BOOKINGS = (
    Booking(people=6, taggers=6, minutes=45),
    Booking(people=20, taggers=12, minutes=90),
    Booking(people=12, taggers=8, minutes=120, teams=3),
    Booking(people=24, taggers=16, minutes=180, teams=4),
)
SEED = 2027  # Not one on which any setting was chosen.


def proposed(booking: Booking, map: str, homes: list[str], rules: dict[str, int]) -> Trial:
    return replace(housed(ruled(draft(booking, map, shipped(map)), **rules), homes), seed=SEED)


def trial_of_preset(preset: Preset) -> Trial:
    booking = Booking(people=8, taggers=8, minutes=preset.rules["minutes"])
    return proposed(booking, preset.map, list(preset.homes), preset.rules)


def played(trial: Trial, runs: int, crew: Workers) -> Forecast:
    *_, last = forecast(trial, runs, crew)
    assert last.result
    return last.result


def row(name: str, trial: Trial, runs: int, crew: Workers) -> str:
    result, plain = (
        played(trial, runs, crew),
        played(replace(trial, assumed=Assumptions()), runs, crew),
    )
    plan, wins = trial.plan, result.wins.values()
    return (
        f"| {name} | `{plan.map}`, {plan.rules.units} units, {plan.rules.rounds} rounds "
        f"| {result.bouts.p50} | {result.early_contact:.0%} | {result.on_time:.0%} "
        f"| {plain.on_time:.0%} | {min(wins):.0%} to {max(wins):.0%} |"
    )


def main(crew: Workers) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=400)
    runs = parser.parse_args().runs
    print("| Booking | Settings | Bouts | A bout by round 2 | On time | Without remedies | Wins |")
    print("|---" * 7 + "|")
    for preset in PRESETS:
        print(row(f"Preset, {preset.name}", trial_of_preset(preset), runs, crew), flush=True)
    charts, seconds = {id: shipped(id) for id in MAPS}, []
    for booking in BOOKINGS:
        start = time.perf_counter()
        *_, last = Fitting(crew).fit(booking, charts)
        seconds.append(time.perf_counter() - start)
        fit = last.result
        assert fit
        name = f"Fit, {booking.minutes} min, {booking.people} people in {booking.teams} teams"
        print(row(name, proposed(booking, fit.map, fit.homes, fit.rules), runs, crew), flush=True)
    print(f"\nA fit took {min(seconds):.0f} to {max(seconds):.0f} s on {workers.CORES} workers.")


if __name__ == "__main__":
    with workers.crew() as crew:
        main(crew)
