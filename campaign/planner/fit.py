"""“Fit my booking”: settings for the people, taggers and minutes at hand, and the reasons."""

from collections.abc import Generator, Iterable, Iterator, Mapping, Sequence
from itertools import islice
from math import log
from statistics import fmean
from typing import Annotated, get_args

from msgspec import Meta, Struct
from msgspec.structs import replace

from campaign.day.plan import Plan, TeamPlan
from campaign.maps.chart import Chart
from campaign.planner.assumptions import Assumptions
from campaign.planner.forecast import Forecast, Progress, Workers, play, summary
from campaign.planner.homes import likely_homes
from campaign.planner.simulation import Run
from campaign.planner.trial import Trial, board_of, crowd, trial_of
from campaign.rules.refusal import Refusal
from campaign.rules.terms import MAX_PLAYERS, Color, Rules, Strict

UNITS = (3, 4, 5, 6, 8, 10, 12, 16, 20)
LASTS = 0.97  # So many campaigns must end on time for a number of units to be enough.
SHAKY = 0.93  # Below this in the longer runs, that was luck, and it adds units.
# How many settings each stage tries, and how often it plays each.
ARMIES, HEATS, FINALS, PROOF = (8, 40), (16, 30), (4, 100), (1, 200)
TOTAL = sum(settings * runs for settings, runs in (ARMIES, HEATS, FINALS, PROOF))


class Booking(Strict, frozen=True):
    people: Annotated[int, Meta(ge=2, le=2 * MAX_PLAYERS)]
    taggers: Annotated[int, Meta(ge=2, le=2 * MAX_PLAYERS)]
    minutes: Annotated[int, Meta(ge=30, le=480)]
    teams: Annotated[int, Meta(ge=2, le=6)] = 2
    assumptions: Assumptions = Assumptions()
    map: Annotated[str, Meta(max_length=80)] | None = None  # Else a shipped one is chosen.


class Reason(Struct, frozen=True):
    choice: str
    why: str


class Fit(Struct, frozen=True):
    map: str
    homes: list[str]
    rules: dict[str, int]  # Only those that the fit decides.
    reasons: list[Reason]
    forecast: Forecast  # From fresh runs, not those that the choices were made on.


def check(booking: Booking) -> None:
    if booking.people < booking.teams:
        raise Refusal(f"{booking.teams} teams need at least {booking.teams} people.")


def drafts(booking: Booking, charts: Mapping[str, Chart]) -> Iterator[Trial]:
    """The map of the right size and the next larger, with ever more units."""
    wanted = max(booking.minutes / 7.5 * (booking.teams / 2) ** 0.5, 4 * booking.teams)
    by_size = sorted(charts, key=lambda id: len(charts[id].territories))
    right = min(by_size, key=lambda id: abs(log(len(charts[id].territories) / wanted)))
    for units in (n for n in UNITS if n * booking.teams >= booking.minutes / 12):
        for map in by_size[by_size.index(right) :][:2]:
            yield ruled(draft(booking, map, charts[map]), units=units)


def draft(booking: Booking, map: str, chart: Chart) -> Trial:
    """What arithmetic alone can settle: the unit size and the length of a bout."""
    bout = min(10, round(2 + booking.minutes / 30))
    rules = Rules(
        unit_size=min(booking.people // booking.teams, booking.taggers // 2),
        rounds=None,
        minutes=booking.minutes,
        bout_minutes=bout,
        hold_minutes=min(5, round(0.7 * bout)),
    )
    teams = tuple(
        TeamPlan(color, players=crowd(len(range(place, booking.people, booking.teams))))
        for place, color in enumerate(get_args(Color)[: booking.teams])
    )
    assumed = replace(booking.assumptions, remedies=True)
    return trial_of(Plan(teams, map=map, rules=rules), chart, assumed)


def ruled(trial: Trial, **changes: object) -> Trial:
    return replace(trial, plan=replace(trial.plan, rules=replace(trial.plan.rules, **changes)))


def housed(trial: Trial, homes: Sequence[str]) -> Trial:
    teams = tuple(replace(team, home=at) for team, at in zip(trial.plan.teams, homes, strict=True))
    return replace(trial, plan=replace(trial.plan, teams=teams))


def fault(forecast: Forecast) -> float:
    """How unfair the homes are, how slow to bring a fight, and how apt to end the day early."""
    unfair = max(forecast.wins.values()) - min(forecast.wins.values())
    return unfair + (1 - forecast.early_contact) + (1 - (forecast.on_time or 0))


class Fitting:
    def __init__(self, workers: Workers) -> None:
        self.workers, self.done = workers, 0

    def stage(
        self, trials: Sequence[Trial], size: tuple[int, int]
    ) -> Generator[Progress[Fit], None, list[tuple[Trial, Forecast]]]:
        """Each stage has a seed of its own, so that no choice rests on the same luck twice."""
        (settings, runs), played = size, list[Run]()
        trials = [replace(trial, seed=self.done) for trial in trials[:settings]]
        for batch in play(trials, runs, self.workers):
            played += batch
            yield Progress(min(self.done + len(played), TOTAL - 1), TOTAL)
        self.done += settings * runs
        return [(t, summary(t, played[n * runs : (n + 1) * runs])) for n, t in enumerate(trials)]

    def armies(self, drafts: Iterable[Trial]) -> Generator[Progress[Fit], None, Trial]:
        """The first draft in which a team is seldom wiped out before time, or else the best."""
        (settings, runs), tried = ARMIES, []
        for trial in islice(drafts, settings):
            tried += yield from self.stage([trial], (1, runs))
            if (tried[-1][1].on_time or 0) >= LASTS:
                break
        self.done = settings * runs
        return max(tried, key=lambda pair: pair[1].on_time or 0)[0]

    def fit(self, booking: Booking, charts: Mapping[str, Chart]) -> Iterator[Progress[Fit]]:
        trial = yield from self.armies(drafts(booking, charts))
        homes = likely_homes(board_of(trial.chart), booking.teams)
        tried = yield from self.stage([housed(trial, each) for each in homes], HEATS)
        best = [trial for trial, _ in sorted(tried, key=lambda pair: fault(pair[1]))]
        tried = yield from self.stage(best, FINALS)
        trial, forecast = min(tried, key=lambda pair: fault(pair[1]))
        if fmean(each.on_time or 0 for _, each in tried) < SHAKY:
            trial = ruled(
                trial, units=next((n for n in UNITS if n > trial.plan.rules.units), UNITS[-1])
            )
        [(trial, forecast)] = yield from self.stage(
            [ruled(trial, rounds=forecast.rounds.p50)], PROOF
        )
        yield Progress(TOTAL, TOTAL, proposal(booking, charts[trial.plan.map], trial, forecast))


def proposal(booking: Booking, chart: Chart, trial: Trial, forecast: Forecast) -> Fit:
    decided = ("units", "unit_size", "rounds", "minutes", "bout_minutes", "hold_minutes")
    return Fit(
        trial.plan.map,
        [team.home for team in trial.plan.teams if team.home],
        {name: getattr(trial.plan.rules, name) for name in decided},
        reasons(booking, chart, trial, forecast),
        forecast,
    )


def reasons(booking: Booking, chart: Chart, trial: Trial, forecast: Forecast) -> list[Reason]:
    rules, names, wins = trial.plan.rules, board_of(trial.chart).names, forecast.wins.values()
    short = booking.taggers // 2 < booking.people // booking.teams
    why_this_map = (
        "The map that you chose"
        if booking.map
        else f"Its {len(chart.territories)} territories suit {booking.teams} teams for "
        f"{booking.minutes} minutes"
    )
    return [
        Reason(
            chart.name,
            f"{why_this_map}: {forecast.early_contact:.0%} of simulated campaigns "
            "had a bout by round 2.",
        ),
        Reason(
            f"{rules.unit_size} a side",
            f"Two sides share {booking.taggers} taggers, and each team’s players take turns."
            if short
            else f"{booking.people} people give each team {rules.unit_size} to send on.",
        ),
        Reason(
            f"{rules.units} units a team",
            "With fewer, a team is wiped out early more often. More would slow every battle.",
        ),
        Reason(
            f"Bouts of {rules.bout_minutes} minutes",
            f"That leaves room for about {forecast.bouts.p50}. "
            f"A Defending unit must last {rules.hold_minutes} minutes.",
        ),
        Reason(
            f"{rules.rounds} rounds",
            f"{forecast.on_time:.0%} of simulated campaigns ended within 10% of your "
            f"{booking.minutes} minutes, with the referee taking the Pace tab’s advice, "
            "such as shorter bouts when late.",
        ),
        Reason(
            "Homes: " + ", ".join(names[team.home] for team in trial.plan.teams if team.home),
            f"The fairest of those tried: each won {min(wins):.0%} to {max(wins):.0%} "
            "of the time, with the order of turns rolled for.",
        ),
    ]
