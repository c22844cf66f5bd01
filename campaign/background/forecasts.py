"""The planner's questions: before the day, and of a campaign in play."""

from collections.abc import Iterator
from functools import lru_cache
from typing import get_args

from msgspec import Struct
from msgspec.structs import replace

from campaign.background import jobs, workers
from campaign.day.meetings import as_plans
from campaign.day.plan import Plan, TeamPlan
from campaign.maps.chart import Chart
from campaign.models import Map
from campaign.planner import fit
from campaign.planner.assumptions import Assumptions
from campaign.planner.booking import Booking
from campaign.planner.forecast import Forecast, Progress, forecast
from campaign.planner.pace import Finish, Pace, Remedy, Verdict
from campaign.planner.scored_pace import ScoredPace
from campaign.planner.season import SeasonOutlook, season_outlook
from campaign.planner.trial import Trial, crowd, trial_of, undrawn
from campaign.reading import history
from campaign.reading.snapshot import Snapshot, chart
from campaign.rules import events as e
from campaign.rules.formats import FormatId
from campaign.rules.refusal import Refusal
from campaign.rules.state import Turnout
from campaign.rules.terms import Color
from campaign.rules.view import see
from campaign.services import uptime

CHANCES_RUNS, HEATS_MEASURED = 100, 8
# The chances rest while a leader gives orders, and move on with these commands.
MILESTONES = (
    *("start", "end_turn", "end_plans", "stand", "retreat", "surrender", "regroup"),
    *("result", "duel", "throw", "scores", "void", "throw_scores", "change_rules"),
    *("rewind", "correct", "correct_game", "adjust_unit", "adjust_owner"),
    *("open_meeting", "close_meeting", "set_meetings"),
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
    season: SeasonOutlook | None  # In a season, the other figures are for the meeting in hand.


def forecast_of(
    plan: Plan, edition: str, assumed: Assumptions, runs: int, seed: int
) -> Progress[Forecast]:
    def steps() -> Iterator[Progress[Forecast]]:
        return forecast(trial_of(plan, chart(edition), assumed, seed), runs, workers.results)

    return jobs.ask((plan, edition, assumed, runs, seed), runs, steps)


def fit_for(booking: Booking, format: FormatId, edition: str | None) -> Progress[fit.Fit]:
    question = booking, edition, format
    return jobs.ask(question, fit.TOTAL, lambda: iter(search(booking, format, edition)))


def comparison_for(booking: Booking, edition: str | None) -> Progress[fit.Comparison]:
    def steps() -> Iterator[Progress[fit.Comparison]]:
        return fit.compare([search(booking, format, edition) for format in get_args(FormatId)])

    return jobs.ask((booking, edition), fit.TOTAL, steps)


def search(booking: Booking, format: FormatId, edition: str | None) -> fit.Search:
    return fit.Search(booking, format, charts_for(booking, edition), workers.results)


def charts_for(booking: Booking, edition: str | None) -> dict[str, Chart]:
    """The given edition of the booking's map, or else all the shipped maps."""
    shipped = Map.objects.filter(shipped=True).order_by("pk").values_list("pk", "edition")
    editions = {booking.map: edition} if booking.map and edition else dict(shipped)
    return {id: chart(edition) for id, edition in editions.items()}


def check_in_play(snapshot: Snapshot) -> None:
    if snapshot.state.status != "playing":
        raise Refusal("Only a campaign in play has a pace and chances.")


def chances(snapshot: Snapshot) -> Progress[dict[Color, float]]:
    """The workers are given the public's view and no more, so the answer can betray no secret."""
    check_in_play(snapshot)
    entries = snapshot.campaign.entries.filter(
        step__lte=snapshot.campaign.head, kind__in=MILESTONES
    )
    entry, participants = entries.latest("step"), snapshot.participants
    scene = see(history.state_of(snapshot.campaign, entry), "public")
    teams = tuple(
        TeamPlan(
            color,
            players=crowd(expected(snapshot, color)),
            computer=participants.computers.get(color),
        )
        for color in snapshot.state.teams
    )
    plan, seconds = Plan(teams, rules=scene.rules), entry.clock
    if season := snapshot.day.season:
        scene = replace(scene, rules=snapshot.state.rules)
        to_come = as_plans(participants.meetings[season.number - 1 :])
        # They are held in the list's order, even if one is opened before its date.
        undated = (replace(m, starts=to_come[0].starts, orders_until=None) for m in to_come)
        plan = Plan(teams, rules=scene.rules, meetings=tuple(undated))
        seconds = max(0, seconds - season.opened_at) if season.open else 0
    undrawn_map = rules_of_map(snapshot.campaign.map_digest)
    trial = Trial(undrawn_map, plan, scene=scene, elapsed=seconds // 60)
    progress = jobs.ask(trial, CHANCES_RUNS, lambda: forecast(trial, CHANCES_RUNS, workers.results))
    wins = progress.result.wins if progress.result else None
    return Progress(progress.done, progress.total, wins)


def expected(snapshot: Snapshot, team: Color) -> int:
    """How many will play for a team. A season's other meetings do not go by today's turnout."""
    participants = snapshot.participants
    return participants.present(team) if snapshot.last_meeting else participants.enrolled(team)


@lru_cache(maxsize=64)
def rules_of_map(edition: str) -> str:
    return undrawn(chart(edition))


def outlook(snapshot: Snapshot) -> Outlook:
    check_in_play(snapshot)
    state = snapshot.state
    pace = MEASURES[state.rules.format.id](snapshot)
    pace.now = snapshot.day.campaign_clock.read(uptime.now()) / 60
    if season := snapshot.day.season:
        pace.begin_meeting(season.opened_at / 60 if season.open else pace.now)
    finish, limit = pace.finish(state), state.rules.minutes
    return Outlook(
        pace.now,
        limit,
        finish,
        finish.verdict(limit) if finish and limit else None,
        played_today(snapshot),
        pace.played_minutes(state),
        pace.turn_minutes(state),
        pace.remedies(state),
        rest_of_season(snapshot, pace),
    )


def played_today(snapshot: Snapshot) -> int:
    """The games that stand and that people played, in a season at the meeting that is open."""
    games, season = snapshot.campaign.games.exclude(kind="dice"), snapshot.day.season
    return (games.filter(meeting__number=season.number) if season else games).count()


def rest_of_season(snapshot: Snapshot, pace: Pace) -> SeasonOutlook | None:
    if not (season := snapshot.day.season):
        return None
    state, later = snapshot.state, snapshot.participants.meetings[season.number :]
    turnout = Turnout({team: expected(snapshot, team) for team in state.turnout.players})
    return season_outlook(pace, state, later, turnout)


def measure(snapshot: Snapshot) -> Pace:
    """Today's pace, from the log. What a rewind undid took its time too, so it counts."""
    pace = Pace(Assumptions(), list(filter(snapshot.participants.unmanned, snapshot.state.teams)))
    entries = snapshot.campaign.entries.filter(step__lte=snapshot.campaign.head).order_by("step")
    # A correction gives old commands again. Only the last entry of its version is new.
    log = {row[0]: row for row in entries.values_list("version", "clock", "events")}
    for _, clock, text in log.values():
        pace.now, events = clock / 60, history.Events.decode(text)
        for result in (event for event in events if isinstance(event, e.BoutEnded)):
            pace.end_bout(result.bout)
        pace.turns += any(isinstance(event, e.TurnEnded | e.PlansCarriedOut) for event in events)
        if any(isinstance(event, e.BoutCalled | e.Rewound) for event in events):
            pace.called = pace.now
    return pace


def measure_heats(snapshot: Snapshot) -> Pace:
    """The pace of the latest heats. Each ended when the last of its scores was first entered."""
    campaign, pace = snapshot.campaign, ScoredPace(Assumptions(), ())
    entries = campaign.entries.filter(step__lte=campaign.head, kind__in=("scores", "void"))
    ends, over = dict[tuple[int, int], int](), set[int]()
    for step, text in entries.order_by("step").values_list("step", "events"):
        for event in history.Events.decode(text):
            if isinstance(event, e.GameScored | e.GameVoided):
                heat = event.game.round, event.game.heat
                if event.game.id not in over:  # Else it is a correction.
                    ends[heat] = step
                over.add(event.game.id)
    for game in snapshot.state.games:
        if game.scores is None:
            ends.pop((game.round, game.heat), None)
    steps = [*ends.values()][-HEATS_MEASURED - 1 :]
    for place, entry in enumerate(entries.filter(step__in=steps).order_by("step")):
        pace.now = entry.clock / 60
        if place or len(ends) <= HEATS_MEASURED:
            pace.end_heat(history.state_of(campaign, entry).rules)
        pace.called = pace.now
    return pace


MEASURES = {"classic": measure, "everybody": measure_heats}
