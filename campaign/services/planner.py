"""The planner's questions: before the day, and of a campaign in play."""

from functools import lru_cache

from msgspec import Struct

from campaign import history, snapshot, workers
from campaign.computer import fit
from campaign.computer.assumptions import Assumptions
from campaign.computer.forecast import Forecast, Progress, forecast
from campaign.computer.pace import Finish, Pace, Remedy, Verdict
from campaign.computer.trial import Trial, crowd, undrawn
from campaign.day.plan import Plan, TeamPlan
from campaign.models import Map
from campaign.rules.refusal import Refusal
from campaign.rules.terms import Color
from campaign.rules.view import see
from campaign.services import jobs, mirror, uptime
from campaign.snapshot import Snapshot

CHANCES_RUNS = 100
# The chances rest while a leader gives orders, and move on with these commands.
MILESTONES = (
    *("start", "end_turn", "stand", "retreat", "surrender", "regroup"),
    *("result", "duel", "throw", "change_rules"),
    *("rewind", "correct", "adjust_unit", "adjust_owner"),
)


class Outlook(Struct, frozen=True):
    """In minutes of the campaign clock."""

    now: float
    limit: float | None
    finish: Finish | None
    verdict: Verdict | None
    measured_bouts: int
    bout_minutes: float  # With its changeover.
    turn_minutes: float
    remedies: list[Remedy]


def forecast_of(trial: Trial, runs: int) -> Progress[Forecast]:
    return jobs.ask((trial, runs), runs, lambda: forecast(trial, runs, workers.results))


def fit_for(booking: fit.Booking, chosen: str | None) -> Progress[fit.Fit]:
    """On the chosen edition of the booking's map, or else on the best of those shipped."""
    fit.check(booking)
    shipped = Map.objects.filter(shipped=True).order_by("pk").values_list("pk", "edition")
    editions = {booking.map: chosen} if booking.map and chosen else dict(shipped)
    charts = {id: snapshot.chart(edition) for id, edition in editions.items()}
    next(fit.drafts(booking, charts))  # A map that cannot house the teams is refused here.
    return jobs.ask(
        (booking, chosen), fit.TOTAL, lambda: fit.Fitting(workers.results).fit(booking, charts)
    )


def in_play(now: Snapshot) -> None:
    if now.campaign.game or now.state.status != "playing":
        raise Refusal("Only a campaign in play has a pace and chances.")


def chances(now: Snapshot) -> Progress[dict[Color, float]]:
    """The workers are given the public's view and no more, so the answer can betray no secret."""
    in_play(now)
    entries = now.campaign.entries.filter(step__lte=now.campaign.head, kind__in=MILESTONES)
    entry, company = entries.latest("step"), now.company
    scene = see(history.state_of(now.campaign, entry), "public")
    teams = tuple(
        TeamPlan(
            color, players=crowd(company.present(color)), computer=company.computers.get(color)
        )
        for color in now.state.teams
    )
    chart, plan = rules_of_map(now.campaign.edition_id), Plan(teams, rules=scene.rules)
    trial = Trial(chart, plan, scene=scene, elapsed=entry.clock // 60)
    progress = forecast_of(trial, CHANCES_RUNS)
    wins = progress.result.wins if progress.result else None
    return Progress(progress.done, progress.total, wins)


@lru_cache(maxsize=64)
def rules_of_map(edition: str) -> str:
    return undrawn(snapshot.chart(edition))


def outlook(now: Snapshot) -> Outlook:
    in_play(now)
    pace, state = measure(now), now.state
    finish, limit = pace.finish(state), state.rules.minutes
    return Outlook(
        pace.now,
        limit,
        finish,
        finish.verdict(limit) if finish and limit else None,
        pace.played,
        pace.played_minutes(state),
        pace.turn_minutes(state),
        pace.remedies(state),
    )


def measure(now: Snapshot) -> Pace:
    """Today's pace, from the log. What a rewind undid took its time too, so it counts."""
    pace = Pace(Assumptions(), list(filter(now.company.unmanned, now.state.teams)))
    entries = now.campaign.entries.filter(step__lte=now.campaign.head).order_by("step")
    # A correction gives old commands again. Only the last entry of its version is new.
    log = {row[0]: row for row in entries.values_list("version", "clock", "events")}
    for _, clock, text in log.values():
        pace.now, events = clock / 60, history.Events.decode(text)
        for result in mirror.results(events):
            assert result.bout
            pace.end_bout(result.bout)
        pace.turns += any(event.kind == "turn_ended" for event in events)
        if any(event.kind in ("bout", "rewound") for event in events):
            pace.called = pace.now
    pace.now = now.day.campaign_clock.read(uptime.now()) / 60
    return pace
