"""The planner's questions: before the day, and of a campaign in play."""

from functools import lru_cache

from msgspec import Struct

from campaign.background import jobs, workers
from campaign.day.plan import Plan, TeamPlan
from campaign.models import Map
from campaign.planner import fit
from campaign.planner.assumptions import Assumptions
from campaign.planner.forecast import Forecast, Progress, forecast
from campaign.planner.pace import Finish, Pace, Remedy, Verdict
from campaign.planner.trial import Trial, crowd, undrawn
from campaign.reading import history
from campaign.reading.snapshot import Snapshot, chart
from campaign.rules import events as e
from campaign.rules.refusal import Refusal
from campaign.rules.terms import Color
from campaign.rules.view import see
from campaign.services import mirror, uptime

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
    charts = {id: chart(edition) for id, edition in editions.items()}
    next(fit.drafts(booking, charts))  # A map that cannot house the teams is refused here.
    return jobs.ask(
        (booking, chosen), fit.TOTAL, lambda: fit.Fitting(workers.results).fit(booking, charts)
    )


def in_play(snapshot: Snapshot) -> None:
    if snapshot.campaign.game or snapshot.state.status != "playing":
        raise Refusal("Only a campaign in play has a pace and chances.")


def chances(snapshot: Snapshot) -> Progress[dict[Color, float]]:
    """The workers are given the public's view and no more, so the answer can betray no secret."""
    in_play(snapshot)
    entries = snapshot.campaign.entries.filter(
        step__lte=snapshot.campaign.head, kind__in=MILESTONES
    )
    entry, participants = entries.latest("step"), snapshot.participants
    scene = see(history.state_of(snapshot.campaign, entry), "public")
    teams = tuple(
        TeamPlan(
            color,
            players=crowd(participants.present(color)),
            computer=participants.computers.get(color),
        )
        for color in snapshot.state.teams
    )
    undrawn_map, plan = rules_of_map(snapshot.campaign.edition_id), Plan(teams, rules=scene.rules)
    trial = Trial(undrawn_map, plan, scene=scene, elapsed=entry.clock // 60)
    progress = forecast_of(trial, CHANCES_RUNS)
    wins = progress.result.wins if progress.result else None
    return Progress(progress.done, progress.total, wins)


@lru_cache(maxsize=64)
def rules_of_map(edition: str) -> str:
    return undrawn(chart(edition))


def outlook(snapshot: Snapshot) -> Outlook:
    in_play(snapshot)
    pace, state = measure(snapshot), snapshot.state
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


def measure(snapshot: Snapshot) -> Pace:
    """Today's pace, from the log. What a rewind undid took its time too, so it counts."""
    pace = Pace(Assumptions(), list(filter(snapshot.participants.unmanned, snapshot.state.teams)))
    entries = snapshot.campaign.entries.filter(step__lte=snapshot.campaign.head).order_by("step")
    # A correction gives old commands again. Only the last entry of its version is new.
    log = {row[0]: row for row in entries.values_list("version", "clock", "events")}
    for _, clock, text in log.values():
        pace.now, events = clock / 60, history.Events.decode(text)
        for result in mirror.results(events):
            pace.end_bout(result.bout)
        pace.turns += any(isinstance(event, e.TurnEnded) for event in events)
        if any(isinstance(event, e.BoutCalled | e.Rewound) for event in events):
            pace.called = pace.now
    pace.now = snapshot.day.campaign_clock.read(uptime.now()) / 60
    return pace
