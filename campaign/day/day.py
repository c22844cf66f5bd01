"""What a campaign keeps outside its game. A rewind restores only the game sheets."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from campaign.day.clocks import Clock
from campaign.day.game_sheets import GameSheets
from campaign.day.lineups import Lineup, on_the_field
from campaign.day.meetings import Season, is_full
from campaign.day.people import Honour
from campaign.rules.decisions import on_the_clock
from campaign.rules.events import AnyEvent, PlanEvent, TurnEnded
from campaign.rules.scored import final
from campaign.rules.state import Bout, Event, ScoredGame, State
from campaign.rules.terms import Id

FEED_LENGTH = 12


class Day(Struct, frozen=True):
    format: Literal[2] = 2  # Raise it, and add a migration, when a stored one would not decode.
    paused: bool = False
    held: tuple[int, ...] = ()  # The games whose clocks the break stopped.
    campaign_clock: Clock = Clock()
    decision_clock: Clock = Clock()
    sheets: GameSheets = {}  # Of the games in hand.
    # A game on the field does not stop when the server does. So the sheets' clocks run on field
    # time, which is server time plus these seconds of outage.
    downtime: float = 0
    feed: tuple[tuple[int, AnyEvent], ...] = ()  # The latest public events, with their versions.
    season: Season | None = None
    newcomers_from: int | None = None  # The id of the first player who was added today.
    birthdays: tuple[Id, ...] = ()
    honours: dict[Honour, Id] = {}  # The referee's awards.

    @property
    def running(self) -> bool:
        """The clocks rest during a break, and between meetings."""
        return not self.paused and (self.season is None or self.season.open)

    @property
    def day_clock(self) -> Clock:
        """The campaign clock. In a season it counts only the meeting in hand."""
        if not self.season:
            return self.campaign_clock
        used = round(self.campaign_clock.used - self.season.opened_at, 3)
        return replace(self.campaign_clock, used=used) if self.season.open else Clock()

    @property
    def under_way(self) -> list[int]:
        return [id for id, sheet in self.sheets.items() if sheet.under_way]

    def lineup(self, game: Bout | ScoredGame | None) -> Lineup:
        return self.sheets[game.id].lineup if game and on_the_field(game) else ()

    def bout_clock(self, bout: Bout | ScoredGame) -> Clock:
        """In server time, as the screens read every clock."""
        clock = self.sheets[bout.id].clock
        return Clock(clock.used, clock.since and round(clock.since - self.downtime, 3))

    def with_games_stopped(self, now: float) -> "Day":
        sheets = {
            id: replace(sheet, clock=sheet.clock.run(False, now + self.downtime))
            for id, sheet in self.sheets.items()
        }
        return replace(self, sheets=sheets)

    def with_break(self, now: float) -> "Day":
        held = tuple(id for id, sheet in self.sheets.items() if sheet.clock.since is not None)
        return replace(self.with_games_stopped(now), paused=True, held=held)

    def after_break(self, now: float) -> "Day":
        """A rewind during the break may have put a game back to before its start."""
        going_on = {
            id: replace(sheet, clock=sheet.clock.run(True, now + self.downtime))
            for id, sheet in self.sheets.items()
            if id in self.held and sheet.clock != Clock()
        }
        return replace(self, paused=False, held=(), sheets=self.sheets | going_on)

    def time_up(self, state: State, now: float) -> bool:
        """Whether the day, or the meeting in hand, has no time for another ordinary round."""
        minutes, run = state.rules.minutes, self.day_clock.read(now)
        if minutes is None:
            return False
        if final.is_to_come(state):
            return final.is_due(state, minutes * 60 - run)
        return is_full(state.rules, run) if self.season else run >= minutes * 60

    def decision_due(self, state: State) -> float | None:
        limit = state.rules.decision_seconds
        return self.decision_clock.reaches(limit) if limit else None


def update_clocks(day: Day, before: State, after: State, now: float) -> Day:
    """Run, stop and reset the campaign and decision clocks as the game moves on."""
    playing = after.status == "playing" and day.running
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


def add_to_feed(day: Day, version: int, events: tuple[Event, ...]) -> Day:
    """Add a command's public events to the feed: all of them, however many."""
    news = tuple((version, event) for event in events if is_news(event))
    return replace(day, feed=(day.feed + news)[-max(FEED_LENGTH, len(news)) :])
