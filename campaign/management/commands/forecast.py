"""`forecast`: play a campaign many times, and say how long it takes and who wins."""

import contextlib
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

import msgspec
from django.conf import settings
from django.core.management import BaseCommand, CommandError
from django.db import DatabaseError
from tqdm import tqdm

from campaign.background import workers
from campaign.day.plan import Plan
from campaign.maps.chart import Chart
from campaign.models import Map
from campaign.planner.assumptions import Assumptions
from campaign.planner.forecast import Forecast, Spread, forecast
from campaign.planner.simulation import MOST_TURNS
from campaign.planner.trial import Trial, trial_of
from campaign.reading import snapshot
from campaign.rules.refusal import Refusal
from campaign.services.manage import maps
from campaign.validation.shapes import InvalidInput, parse, validated

MOST_RUNS, LARGEST_FILE = 100_000, 2**20
ASSUMED = {
    "fight_minutes": "how long two full units fight if no clock stops them",
    "changeover_minutes": "the time around each bout or game",
    "turn_minutes": "the time that a leader takes over a turn",
    "casualties": "the share of its players that a side loses before it withdraws",
}


class Command(BaseCommand):
    help = "Play a campaign many times, and say how long it takes and who wins."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, help="the JSON that creates a campaign")
        parser.add_argument("--runs", type=int, default=200)
        parser.add_argument("--seed", type=int, default=1)
        parser.add_argument("--json", action="store_true", help="print JSON instead of a table")
        parser.add_argument("--workers", type=int, default=workers.CORES, dest="cores")
        for name, meaning in ASSUMED.items():
            flag, default = f"--{name.replace('_', '-')}", getattr(Assumptions(), name)
            parser.add_argument(flag, type=float, default=default, help=f"{meaning} ({default})")
        parser.add_argument("--remedies", action="store_true", help="the referee keeps to time")

    def handle(self, *, file: Path, runs: int, seed: int, cores: int, **options: Any) -> None:
        if not (1 <= runs <= MOST_RUNS and 1 <= cores <= 60 and abs(seed) < 2**63):
            raise CommandError(
                f"Give 1 to {MOST_RUNS:,} runs, 1 to 60 workers, and a seed of at most 18 digits."
            )
        try:
            plan: Plan = validated(parse(read(file)), Plan)
            assumed = validated(
                {name: options[name] for name in (*ASSUMED, "remedies")}, Assumptions
            )
            trial = trial_of(plan, chart_of(plan.map), assumed, seed)
            result = run(trial, runs, cores)
        except (InvalidInput, Refusal, ConnectionError) as error:
            raise CommandError(str(error).replace("the request", str(file))) from None
        self.stdout.write(
            msgspec.json.encode(result).decode() if options["json"] else table(plan, result)
        )


def read(file: Path) -> bytes:
    try:
        with file.open("rb") as stream:
            text = stream.read(LARGEST_FILE + 1)
    except OSError as error:
        raise CommandError(f"{file} cannot be read: {error.strerror}.") from None
    if len(text) > LARGEST_FILE:
        raise CommandError(f"{file} is over 1 MiB.")
    return text.removeprefix(b"\xef\xbb\xbf")  # Notepad writes a byte order mark.


def chart_of(map: str) -> Chart:
    """A shipped map needs no database, and before the first `serve` there is none."""
    if chart := maps.shipped().get(map):
        return chart
    with contextlib.suppress(DatabaseError, Map.DoesNotExist):
        return snapshot.chart(Map.objects.get(pk=map).edition_id)
    raise CommandError(f"There is no map “{map}”.")


def run(trial: Trial, runs: int, cores: int) -> Forecast:
    bar = tqdm(total=runs, unit=" campaigns", leave=False, disable=None)  # Only on a terminal.
    with workers.own_workers(cores) as own, bar:
        for progress in forecast(trial, runs, workers.results if settings.REDIS_URL else own):
            bar.update(progress.done - bar.n)
    assert progress.result
    return progress.result


def table(plan: Plan, result: Forecast) -> str:
    def ranged(name: str, spread: Spread | None) -> str:
        figures = msgspec.structs.astuple(spread) if spread else "---"
        return f"{name:<25}" + "".join(f"{figure:>9}" for figure in figures)

    def share(name: str, value: float) -> str:
        return f"{name:<25}{value:>18.0%}"

    def minutes(name: str, value: float) -> str:
        return f"{name:<25}{value:>14.0f} min"

    assumed = result.assumptions
    lines = [
        f"{f'{result.runs:,} campaigns':<25}{'low':>9}{'likely':>9}{'high':>9}",
        ranged(plan.rules.format.games.title(), result.bouts),
        ranged("Minutes", result.minutes),
        ranged("Rounds", result.rounds),
        ranged("Round of the first battle", result.first_bout),
        "",
        share("Time on the field", result.on_field),
        share("  with no campaign", result.deathmatch),
        minutes("Longest wait", result.longest_wait),
        minutes("  with no campaign", result.deathmatch_wait),
        share("Time tagged out", result.tagged_out),
        minutes("Waiting for leaders", result.planning_lost),
        share("Rounds with a battle", result.with_battle),
        *([share("Within 10% of the limit", result.on_time)] if result.on_time is not None else []),
        *([share(f"Stopped at {MOST_TURNS} turns", result.cut_short)] if result.cut_short else []),
        *(share(f"Wins: {team.title[:18]}", result.wins[team.color]) for team in plan.teams),
        "",
        "One campaign in ten falls below “low”, and one in ten above “high”. Assumed:",
        *(f"  {getattr(assumed, name):g}: {meaning}" for name, meaning in ASSUMED.items()),
        f"  The referee {'follows' if assumed.remedies else 'uses none of'} the remedies for pace.",
        "These figures come from simulation, and are not yet calibrated on real events.",
    ]
    return "\n".join(lines)
