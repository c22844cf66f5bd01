"""The part of a view that only a season has."""

from msgspec import Struct

from campaign.day.meetings import ScheduledMeeting
from campaign.reading.snapshot import Snapshot


class SeasonView(Struct, frozen=True):
    number: int  # Of the meeting that is open, or else of the next.
    count: int
    open: bool
    meeting: ScheduledMeeting
    next: ScheduledMeeting | None  # The one after that.
    from_home: bool  # The leaders are planning the next meeting's first round.
    orders_due: float | None  # The Unix time at which those plans will be ended.
    meetings: list[ScheduledMeeting]  # The whole list, for the officials.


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
    )
