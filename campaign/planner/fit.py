"""“Fit my booking”: a campaign for the people, gear and time at hand, in one format or both."""

import time
from collections.abc import Generator, Iterable, Iterator, Sequence
from itertools import chain, islice
from random import Random
from statistics import fmean, median_high, pstdev

from msgspec import Struct
from msgspec.structs import replace

from campaign.day.plan import Plan, fair_homes, with_homes
from campaign.planner import drafts, reasons
from campaign.planner.batches import Batch, play_until
from campaign.planner.booking import Booking, campaign_of
from campaign.planner.forecast import ON_TIME, Forecast, Progress, Workers, play, summary
from campaign.planner.formats import FORMATS
from campaign.planner.reasons import Reason
from campaign.planner.simulation import Run
from campaign.planner.trial import Trial, board_of
from campaign.rules.formats import FormatId
from campaign.rules.start.openings import shipped
from campaign.rules.terms import Rules

FIRST_RUNS, FIRST_SECONDS = 3, 0.1  # At most, for the first proposal.
GLANCE = 12  # These few runs are enough to show that an army is too small.
ARMIES, GLANCES = 6, 3  # The most drafts that are tried, and the glances that one must pass.
# For each stage of the race, how many openings are still in it, and their further runs.
OPENINGS = ((8, 10), (4, 16), (2, 24))
RACE_TURNS = 24  # The race plays only the start of a long campaign: so many turns, of all teams.
PROOF_RUNS, PROOF_TURNS = (24, 80), 1500  # A long campaign's figures come from fewer runs.
TOTAL = 500  # The progress of a search, in runs. Most end sooner.


class Fit(Struct, frozen=True):
    format: FormatId
    title: str
    sentence: str
    plan: Plan  # Ready to create the campaign with.
    map: str  # These three repeat the plan's.
    homes: list[str]
    rules: Rules
    reasons: list[Reason]
    warnings: list[str]
    slots_left: int | None  # The fixed slots that no whole round fills.
    forecast: Forecast  # At the end it is from fresh runs, not those that the choices were made on.


class Comparison(Struct, frozen=True):
    recommended: FormatId
    why: str
    deathmatch: float  # The share of the time on the field with no campaign at all.
    fits: list[Fit]  # The recommended one first.


Playing = Generator[Progress[Fit], None, list[list[Run]]]
Choosing = Generator[Progress[Fit], None, Trial]


class Search:
    """Every step has a seed of its own, so that no choice rests on the same luck twice."""

    def __init__(
        self, booking: Booking, format: FormatId, charts: drafts.Charts, workers: Workers
    ) -> None:
        """Refuses a booking that cannot be met."""
        self.booking, self.format, self.charts, self.workers = booking, format, charts, workers
        self.drafts = drafts.DRAFTS[format](booking, charts)
        self.first = next(self.drafts)
        self.done = 0
        self.proposal: Fit | None = None

    def __iter__(self) -> Iterator[Progress[Fit]]:
        """A usable proposal comes after the first few runs, and the final one last."""
        trial = self.first
        self.propose_at_once(trial)
        yield Progress(0, TOTAL, self.proposal)
        if self.format == "classic":
            trial = yield from self.armies(islice(chain([trial], self.drafts), ARMIES))
        else:
            [runs] = yield from self.play([trial], GLANCE // 3)
            self.propose(trial, runs)
        trial = yield from self.openings(trial)
        fewest, most = PROOF_RUNS
        turns = (trial.plan.rules.rounds or 1) * len(trial.plan.teams)
        [runs] = yield from self.play([trial], max(fewest, min(most, PROOF_TURNS // turns)))
        self.propose(trial, runs)
        yield Progress(TOTAL, TOTAL, self.proposal)

    def propose_at_once(self, trial: Trial) -> None:
        """These runs are played in this process, since workers can take a second to start.

        How many there are depends on the clock, so no later step may use them.
        """
        if runs := play_until(time.monotonic() + FIRST_SECONDS, Batch(trial, 0, FIRST_RUNS)).runs:
            self.propose(with_rounds(trial, trial.plan.rules.rounds or reached(runs)), runs)

    def play(self, trials: Sequence[Trial], runs: int) -> Playing:
        before, seeded = self.done, [replace(trial, seed=self.done) for trial in trials]
        for played in play(seeded, runs, self.workers):
            self.done = before + sum(map(len, played))
            yield Progress(min(self.done, TOTAL - 1), TOTAL, self.proposal)
        return played

    def armies(self, candidates: Iterable[Trial]) -> Choosing:
        """The first draft that is seldom over early. One is dropped as soon as it has failed."""
        tried = []
        for trial in candidates:
            runs: list[Run] = []
            while len(runs) < GLANCES * GLANCE and self.early(runs) <= 1:
                runs += (yield from self.play([trial], GLANCE))[0]
                if not self.proposal:
                    self.propose(with_rounds(trial, reached(runs)), runs)
            tried.append((trial, runs))
            if self.early(runs) <= 1:
                break
        trial, runs = min(tried, key=lambda each: self.shortfall(each[1]))
        self.propose(trial := with_rounds(trial, reached(runs)), runs)
        return trial

    def early(self, runs: Sequence[Run]) -> int:
        return sum(run.minutes < (1 - ON_TIME) * self.booking.length for run in runs)

    def shortfall(self, runs: Sequence[Run]) -> tuple[float, float]:
        return self.early(runs) / len(runs), -fmean(run.minutes for run in runs)

    def openings(self, trial: Trial) -> Choosing:
        """Race a few openings that look fair, and stop playing those that fall behind."""
        if shipped(board_of(trial.chart), len(trial.plan.teams), trial.plan.rules.format.id):
            return trial  # Its opening was chosen on far more runs than there is time for here.
        if any(team.computer for team in trial.plan.teams):
            return trial  # The points would show the leaders' skill, and not the opening's.
        most = RACE_TURNS // len(trial.plan.teams)
        short = with_rounds(trial, min(most, trial.plan.rules.rounds or most))
        field = [(each, list[Run]()) for each in redrawn(short)]
        for places, more in OPENINGS:
            if len(field := field[:places]) == 1:
                break
            played = yield from self.play([each for each, _ in field], more)
            field = [(each, runs + new) for (each, runs), new in zip(field, played, strict=True)]
            field.sort(key=lambda entry: unfairness(entry[1]))
        return replace(trial, plan=replace(trial.plan, teams=field[0][0].plan.teams))

    def propose(self, trial: Trial, runs: Sequence[Run]) -> None:
        booking, forecast, chosen = self.booking, summary(trial, runs), trial.plan
        homes = {team.color: team.home for team in chosen.teams if team.home}
        plan = replace(with_homes(campaign_of(booking), homes), map=chosen.map, rules=chosen.rules)
        plan = replace(plan, missions=chosen.missions)
        proposal = reasons.Proposal(booking, self.charts[plan.map], trial, forecast)
        self.proposal = Fit(
            self.format,
            FORMATS[self.format].format.name,
            FORMATS[self.format].sentence,
            plan,
            plan.map,
            list(homes.values()),
            plan.rules,
            proposal.reasons(),
            proposal.warnings(),
            proposal.slots_left,
            forecast,
        )


def unfairness(runs: Sequence[Run]) -> float:
    """How unevenly the seats share the points, which shows in fewer runs than their wins do."""
    return pstdev(map(fmean, zip(*(run.points for run in runs), strict=True)))


def reached(runs: Sequence[Run]) -> int:
    return median_high(run.rounds for run in runs)


def with_rounds(trial: Trial, rounds: int) -> Trial:
    return replace(trial, plan=replace(trial.plan, rules=replace(trial.plan.rules, rounds=rounds)))


def redrawn(trial: Trial) -> list[Trial]:
    """The trial with each of a few different fair openings."""
    homeless = replace(trial.plan, teams=tuple(replace(t, home=None) for t in trial.plan.teams))
    draws = (fair_homes(homeless, board_of(trial.chart), Random(n)) for n in range(OPENINGS[0][0]))
    distinct = {frozenset(homes.values()): homes for homes in draws}
    return [replace(trial, plan=with_homes(trial.plan, homes)) for homes in distinct.values()]


def compare(searches: Sequence[Search]) -> Iterator[Progress[Comparison]]:
    """The searches take turns, so that each has its first proposal early."""
    steps = [iter(search) for search in searches]
    latest: list[Progress[Fit]] = [Progress(0, TOTAL)] * len(steps)
    while unfinished := [place for place, step in enumerate(latest) if step.done < TOTAL]:
        for place in [place for place in unfinished if not latest[place].result] or unfinished:
            latest[place] = next(steps[place])
        fits = [step.result for step in latest if step.result]
        done = sum(step.done for step in latest) // len(latest)
        yield Progress(done, TOTAL, comparison(fits) if len(fits) == len(latest) else None)


def comparison(fits: Sequence[Fit]) -> Comparison:
    """The format that puts people on the field for longer is the one to play."""
    best, other = sorted(fits, key=lambda fit: -fit.forecast.on_field)
    why = reasons.why_recommended(best.title, best.forecast, other.title, other.forecast)
    plain = next(fit.forecast.deathmatch for fit in fits if fit.format == "everybody")
    return Comparison(best.format, why, plain, [best, other])
