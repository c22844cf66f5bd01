"""What a campaign keeps outside its game, and a rewind leaves alone."""

from msgspec import Struct
from msgspec.structs import replace

from campaign.day.clocks import Clock
from campaign.day.lineups import Lineup
from campaign.rules.state import Event, State
from campaign.rules.waiting import asked

FEED_LENGTH = 12


class Day(Struct, frozen=True, omit_defaults=True):
    paused: bool = False
    campaign_clock: Clock = Clock()
    bout_clock: Clock = Clock()
    decision_clock: Clock = Clock()
    lineup: Lineup = ()
    feed: tuple[tuple[int, Event], ...] = ()  # The latest public events, with their versions.

    def time_up(self, state: State, now: float) -> bool:
        minutes = state.rules.minutes
        return minutes is not None and self.campaign_clock.read(now) >= minutes * 60

    def decision_due(self, state: State) -> float | None:
        limit = state.rules.decision_seconds
        return self.decision_clock.reaches(limit) if limit else None


def decision(state: State) -> tuple[object, ...]:
    """Tells one decision from the next. A turn is one, or a take-back would reset its clock."""
    phase = "orders" if state.phase == "reinforce" else state.phase
    battle = state.battle and (state.battle.territory, state.battle.defender)
    return state.round, state.turn, phase, battle, state.last_bout, state.rules.decision_seconds


def update_clocks(day: Day, before: State, after: State, now: float) -> Day:
    """Run, stop and reset the campaign and decision clocks as the game moves on."""
    playing = after.status == "playing" and not day.paused
    deciding = playing and bool(after.rules.decision_seconds and asked(after))
    clock = day.decision_clock if decision(before) == decision(after) else Clock()
    return replace(
        day,
        campaign_clock=day.campaign_clock.run(playing, now),
        decision_clock=clock.run(deciding, now),
    )


def is_news(event: Event) -> bool:
    return not event.secret and event.kind != "turn_ended"  # What follows it says as much.


def report(day: Day, version: int, events: tuple[Event, ...]) -> Day:
    """Add a command's public events to the feed: all of them, however many."""
    news = tuple((version, event) for event in events if is_news(event))
    return replace(day, feed=(day.feed + news)[-max(FEED_LENGTH, len(news)) :])
