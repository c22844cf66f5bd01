"""Playing a trial many times, and summing up what happened."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from statistics import fmean
from typing import Generic, TypeVar

import msgspec
from msgspec import Struct

from campaign.planner.assumptions import Assumptions
from campaign.planner.simulation import Run
from campaign.planner.trial import Trial, batches
from campaign.rules.terms import Color

T = TypeVar("T")
Workers = Callable[[Iterable[str]], Iterable[str]]  # Maps `play_batch` over batches, in order.
ON_TIME = 0.1
BARS = 16


class Progress(Struct, Generic[T], frozen=True):
    """So many of the campaigns have been played, and this is the answer so far."""

    done: int
    total: int
    result: T | None = None


class Spread(Struct, frozen=True):
    """A tenth of the runs came out at or below `p10`, half at or below `p50`, and so on."""

    p10: int
    p50: int
    p90: int


class Bars(Struct, frozen=True):
    """A histogram: `counts[i]` runs came out from `start + i * step` up to the next bar."""

    start: int
    step: int
    counts: list[int]


class Forecast(Struct, frozen=True):
    runs: int
    bouts: Spread
    minutes: Spread
    wins: dict[Color, float]  # A shared win is divided.
    rounds: Spread
    first_bout: Spread | None  # Its round, in the runs that had one.
    early_contact: float  # The share of runs with a bout by round 2.
    on_field: float
    on_time: float | None  # The share of runs that ended within 10% of the time limit.
    cut_short: float
    charts: dict[str, Bars]
    assumptions: Assumptions


def play(trials: Sequence[Trial], runs: int, workers: Workers) -> Iterator[list[Run]]:
    """The runs of each trial in turn, a batch at a time."""
    work = (msgspec.json.encode(b).decode() for trial in trials for b in batches(trial, runs))
    return (msgspec.json.decode(answer, type=list[Run]) for answer in workers(work))


def forecast(trial: Trial, runs: int, workers: Workers) -> Iterator[Progress[Forecast]]:
    """Ever better forecasts, up to the one from all the runs."""
    played: list[Run] = []
    told = 0
    for batch in play([trial], runs, workers):
        played += batch
        if len(played) == runs or len(played) - told >= runs / 100:
            told = len(played)
            yield Progress(told, runs, summary(trial, played))


def summary(trial: Trial, runs: Sequence[Run]) -> Forecast:
    def share(values: Iterable[float]) -> float:
        return round(fmean(values), 4)

    limit = trial.plan.rules.minutes
    bouts, minutes = [run.bouts for run in runs], [round(run.minutes) for run in runs]
    contacts = [run.contact for run in runs if run.contact]
    return Forecast(
        runs=len(runs),
        bouts=spread(bouts),
        minutes=spread(minutes),
        wins={
            team.color: share((team.color in run.winners) / len(run.winners) for run in runs)
            for team in trial.plan.teams
        },
        rounds=spread([run.rounds for run in runs]),
        first_bout=spread(contacts) if contacts else None,
        early_contact=share(run.contact in (1, 2) for run in runs),
        on_field=share(run.on_field for run in runs),
        on_time=limit and share(abs(run.minutes - limit) <= ON_TIME * limit for run in runs),
        cut_short=share(run.cut_short for run in runs),
        charts={"bouts": bars(bouts), "minutes": bars(minutes), "first_bout": bars(contacts)},
        assumptions=trial.assumed,
    )


def spread(values: Sequence[int]) -> Spread:
    ranked = sorted(values)
    return Spread(*(ranked[-(-len(ranked) * tenths // 10) - 1] for tenths in (1, 5, 9)))


def bars(values: Sequence[int]) -> Bars:
    low, high = min(values, default=0), max(values, default=-1)
    steps = (digit * 10**power for power in range(12) for digit in (1, 2, 5))
    step = next(step for step in steps if high // step - low // step < BARS)
    counts = Counter(value // step for value in values)
    return Bars(low // step * step, step, [counts[n] for n in range(low // step, high // step + 1)])
