"""Playing a trial many times, and summing up what happened."""

from collections import Counter, deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import pairwise
from statistics import fmean, median
from typing import Generic, TypeVar

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from campaign.day.meetings import rules_for
from campaign.planner.assumptions import Assumptions
from campaign.planner.batches import Played, batches
from campaign.planner.deathmatch import Deathmatch, deathmatch
from campaign.planner.simulation import Held, Run
from campaign.planner.trial import Trial, board_of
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


class MeetingForecast(Struct, frozen=True):
    rounds: Spread
    bouts: Spread
    held: float  # The share of runs in which the season lasted until this meeting.


class Forecast(Struct, frozen=True):
    runs: int
    bouts: Spread  # Or scored games.
    minutes: Spread
    wins: dict[Color, float]  # A shared win is divided.
    on_field: float  # The share of the booking that the average player spends playing.
    deathmatch: float  # The same share for back-to-back games, with no campaign.
    tagged_out: float  # The share spent tagged out of a bout, which `on_field` leaves out.
    longest_wait: float  # The typical player's, in minutes.
    deathmatch_wait: float
    planning_lost: float  # The minutes for which the fields stand empty while leaders think.
    rounds: Spread
    first_bout: Spread | None  # Its round, in the runs that had one.
    early_contact: float  # The share of runs with a bout by round 2.
    with_battle: float  # The share of rounds in which a battle was fought.
    on_time: float | None  # The share of runs that ended within 10% of the time limit.
    cut_short: float
    charts: dict[str, Bars]
    assumptions: Assumptions
    meetings: list[MeetingForecast] = []  # In a season. The other figures are for all of it.


def play(trials: Sequence[Trial], runs: int, workers: Workers) -> Iterator[list[list[Run]]]:
    """Each trial's runs so far, whenever a worker answers. They come in no fixed order."""
    played: list[list[Run]] = [[] for _ in trials]
    queue = deque(b for place, trial in enumerate(trials) for b in batches(trial, runs, place))

    def work() -> Iterator[str]:
        while queue:
            yield msgspec.json.encode(queue.popleft()).decode()

    while queue:
        for text in workers(work()):
            answer = msgspec.json.decode(text, type=Played)
            played[answer.place] += answer.runs
            if answer.rest:
                queue.appendleft(answer.rest)
            yield played


def forecast(trial: Trial, runs: int, workers: Workers) -> Iterator[Progress[Forecast]]:
    """Ever better forecasts, up to the one from all the runs."""
    progress: Progress[Forecast] = Progress(0, runs)
    for [played] in play([trial], runs, workers):
        if len(played) == runs or len(played) - progress.done >= runs / 100:
            progress = Progress(len(played), runs, summary(trial, played))
        yield progress


def share(values: Iterable[float]) -> float:
    return round(fmean(values), 4)


def wins(trial: Trial, runs: Sequence[Run]) -> dict[Color, float]:
    return {
        team.color: share((team.color in run.winners) / len(run.winners) for run in runs)
        for team in trial.plan.teams
    }


def yardstick(trial: Trial, minutes: float) -> Deathmatch:
    people = tuple(trial.people.items())
    board, rules = board_of(trial.chart), trial.plan.rules
    if not (season := trial.plan.season):
        return deathmatch(board, people, rules, trial.assumed, minutes)
    each = [
        deathmatch(board, people, rules_for(m, rules), trial.assumed, m.minutes) for m in season
    ]
    on_field = fmean([one.on_field for one in each], [meeting.minutes for meeting in season])
    return replace(each[0], on_field=on_field, longest_wait=max(one.longest_wait for one in each))


def by_meeting(trial: Trial, runs: Sequence[Run]) -> Iterator[MeetingForecast]:
    """Up to the last meeting that any run reached."""
    spans = [[*pairwise([Held(0, 0, 0), *run.meetings])] for run in runs]
    for place in range(len(trial.plan.meetings)):
        if held := [span[place] for span in spans if place < len(span)]:
            yield MeetingForecast(
                spread([end.rounds - start.rounds for start, end in held]),
                spread([end.bouts - start.bouts for start, end in held]),
                round(len(held) / len(runs), 4),
            )


def summary(trial: Trial, runs: Sequence[Run]) -> Forecast:
    limit = trial.minutes
    bouts, minutes = [run.bouts for run in runs], [round(run.minutes) for run in runs]
    contacts, rounds = [run.contact for run in runs if run.contact], [run.rounds for run in runs]
    plain = yardstick(trial, limit or spread(minutes).p50)
    return Forecast(
        runs=len(runs),
        bouts=spread(bouts),
        minutes=spread(minutes),
        wins=wins(trial, runs),
        on_field=share(run.on_field for run in runs),
        deathmatch=round(plain.on_field, 4),
        tagged_out=share(run.tagged_out for run in runs),
        longest_wait=round(median(run.longest_wait for run in runs), 1),
        deathmatch_wait=round(plain.longest_wait, 1),
        planning_lost=round(fmean(run.planning_lost for run in runs), 1),
        rounds=spread(rounds),
        first_bout=spread(contacts) if contacts else None,
        early_contact=share(run.contact in (1, 2) for run in runs),
        with_battle=round(1 - sum(run.quiet_rounds for run in runs) / sum(rounds), 4),
        on_time=limit and share(abs(run.minutes - limit) <= ON_TIME * limit for run in runs),
        cut_short=share(run.cut_short for run in runs),
        charts={"bouts": bars(bouts), "minutes": bars(minutes), "first_bout": bars(contacts)},
        assumptions=trial.assumed,
        meetings=[*by_meeting(trial, runs)],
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
