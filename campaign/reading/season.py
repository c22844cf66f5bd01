"""The part of a view that only a season has."""

from msgspec import Struct

from campaign.day.meetings import ScheduledMeeting, Season
from campaign.reading.snapshot import Snapshot
from campaign.rules.state import State
from campaign.rules.words import teams_in_words


class SeasonView(Struct, frozen=True):
    number: int  # Of the meeting that is open, or else of the next.
    count: int
    open: bool
    meeting: ScheduledMeeting
    next: ScheduledMeeting | None  # The one after that.
    from_home: bool  # The leaders are planning the next meeting's first round.
    orders_due: float | None  # The Unix time at which those plans will be ended.
    meetings: list[ScheduledMeeting]  # The whole list, for the officials.
    closed: str  # Between meetings, how the one before came to its end.


def see_season(snapshot: Snapshot, official: bool) -> SeasonView | None:
    season, meetings = snapshot.day.season, snapshot.participants.meetings
    if not season:
        return None
    return SeasonView(
        season.number,
        len(meetings),
        season.open,
        meetings[season.number - 1],
        next(iter(meetings[season.number :]), None),
        snapshot.planning_from_home,
        season.orders_due,
        meetings if official else [],
        how_it_closed(snapshot.state, season) if snapshot.between_meetings and season.held else "",
    )


def how_it_closed(state: State, season: Season) -> str:
    name = f"Meeting {season.held}"
    if season.ran_out:
        return f"{name} closed by itself, as no other round would fit."
    for final in state.finals:
        if final.meeting == season.held and final.winners:
            return f"{name} is over, and {teams_in_words(state, final.winners)} won it."
    return f"{name} is over."
