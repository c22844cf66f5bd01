"""What a campaign keeps outside its game, and a rewind leaves alone."""

from msgspec import Struct
from msgspec.structs import replace

from campaign.day.clocks import Clock
from campaign.day.lineups import Lineup
from campaign.rules.decisions import on_the_clock
from campaign.rules.events import AnyEvent, PlanEvent, TurnEnded
from campaign.rules.state import Event, State

FEED_LENGTH = 12


class Day(Struct, frozen=True, omit_defaults=True):
    paused: bool = False
    campaign_clock: Clock = Clock()
    bout_clock: Clock = Clock()
    decision_clock: Clock = Clock()
    lineup: Lineup = ()
    feed: tuple[tuple[int, AnyEvent], ...] = ()  # The latest public events, with their versions.

    def time_up(self, state: State, now: float) -> bool:
        minutes = state.rules.minutes
        return minutes is not None and self.campaign_clock.read(now) >= minutes * 60

    def decision_due(self, state: State) -> float | None:
        limit = state.rules.decision_seconds
        return self.decision_clock.reaches(limit) if limit else None


def update_clocks(day: Day, before: State, after: State, now: float) -> Day:
    """Run, stop and reset the campaign and decision clocks as the game moves on."""
    playing = after.status == "playing" and not day.paused
    limit, decision = after.rules.decision_seconds, on_the_clock(after)
    deciding = playing and bool(limit and decision)
    same = (before.rules.decision_seconds, on_the_clock(before)) == (limit, decision)
    clock = day.decision_clock if same else Clock()
    return replace(
        day,
        campaign_clock=day.campaign_clock.run(playing, now),
        decision_clock=clock.run(deciding, now),
    )


def is_news(event: Event) -> bool:
    """The end of a turn or of a plan is left out, since the view says as much."""
    return not (event.secret or isinstance(event, TurnEnded | PlanEvent))


def report(day: Day, version: int, events: tuple[Event, ...]) -> Day:
    """Add a command's public events to the feed: all of them, however many."""
    news = tuple((version, event) for event in events if is_news(event))
    return replace(day, feed=(day.feed + news)[-max(FEED_LENGTH, len(news)) :])
