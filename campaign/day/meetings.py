"""A season: one campaign that is played over several dated meetings."""

from collections import Counter
from collections.abc import Sequence
from datetime import UTC, datetime, timedelta
from typing import Annotated

from msgspec import UNSET, Meta, Struct, UnsetType
from msgspec.structs import asdict, replace

from campaign.rules.refusal import Refusal
from campaign.rules.terms import Fields, Minutes, Rules, Strict, Taggers

MAX_MEETINGS = 200
USUAL_MINUTES = 180
EARLIEST, TOO_LATE = datetime(2000, 1, 1, tzinfo=UTC), datetime(2200, 1, 1, tzinfo=UTC)
WEEK = timedelta(weeks=1)

AwareDatetime = Annotated[datetime, Meta(tz=True)]


def check_years(*moments: datetime | None) -> None:
    if any(moment and not EARLIEST <= moment < TOO_LATE for moment in moments):
        raise ValueError("a meeting’s dates must lie between 2000 and 2199, in UTC")


class MeetingPlan(Strict, frozen=True):
    """A length, taggers or fields that are left out are those of the rules."""

    starts: AwareDatetime
    minutes: Minutes | None = None
    taggers: Taggers | UnsetType | None = UNSET
    fields: Fields | None = None
    orders_until: AwareDatetime | None = None  # When the plans from home are ended as they stand.

    def __post_init__(self) -> None:
        check_years(self.starts, self.orders_until)
        if self.orders_until and self.orders_until > self.starts:
            raise ValueError("orders from home must close before their meeting starts")


MeetingPlans = Annotated[tuple[MeetingPlan, ...], Meta(max_length=MAX_MEETINGS)]


class ScheduledMeeting(Struct, frozen=True):
    starts: AwareDatetime
    minutes: Minutes
    taggers: Taggers | None
    fields: Fields
    orders_until: AwareDatetime | None

    def __post_init__(self) -> None:
        check_years(self.starts, self.orders_until)


class Season(Struct, frozen=True):
    """How far a season has come. Meetings are numbered from 1, and are held in that order."""

    held: Annotated[int, Meta(ge=0, le=MAX_MEETINGS)] = 0  # How many have been opened.
    open: bool = False
    opened_at: float = 0  # What the campaign clock read when the latest was opened.
    home_round: int | None = None  # The one round that can be planned between two meetings.
    orders_due: float | None = None  # The Unix time at which its plans will be ended.
    ran_out: bool = False  # The latest closed by itself, as no other round would fit.

    @property
    def number(self) -> int:
        """The meeting that is open, or else the next."""
        return self.held if self.open else self.held + 1


def scheduled(plans: Sequence[MeetingPlan], rules: Rules, held: int = 0) -> list[ScheduledMeeting]:
    """The meetings with every setting filled in, and those still to come in order of date."""
    if not rules.format.together and any(plan.orders_until for plan in plans):
        raise Refusal("Orders from home need orders together.")
    meetings = [
        ScheduledMeeting(
            plan.starts.astimezone(UTC),
            plan.minutes or rules.minutes or USUAL_MINUTES,
            rules.taggers if plan.taggers is UNSET else plan.taggers,
            plan.fields or rules.fields,
            plan.orders_until and plan.orders_until.astimezone(UTC),
        )
        for plan in plans
    ]
    return meetings[:held] + sorted(meetings[held:], key=lambda meeting: meeting.starts)


def merged(
    read: Sequence[ScheduledMeeting],
    wanted: Sequence[ScheduledMeeting],
    current: Sequence[ScheduledMeeting],
    held: int,
) -> list[ScheduledMeeting]:
    """The current list, with the changes of somebody who read one list and wants another."""
    if wanted == current:
        return list(current)
    was, mine, theirs = (Counter(meetings[held:]) for meetings in (read, wanted, current))
    past = list(zip(read[:held], wanted[:held], current[:held], strict=False))
    clash = any(len({*versions}) == 3 for versions in past) or len(past) < held
    if clash or (was - mine) - theirs:
        raise Refusal("Somebody else has just changed the same meeting, so nothing was saved.")
    coming = theirs - (was - mine) + (mine - was - (theirs - was))
    return [
        *(now if new == old else new for old, new, now in past),
        *sorted(coming.elements(), key=lambda meeting: meeting.starts),
    ]


def rules_for(meeting: ScheduledMeeting, rules: Rules) -> Rules:
    """A season has no limit of rounds, and its time limit is that of the meeting in hand."""
    return replace(
        rules, rounds=None, minutes=meeting.minutes, taggers=meeting.taggers, fields=meeting.fields
    )


def is_full(rules: Rules, seconds: float) -> bool:
    """Whether a meeting that has run so long has no time for another round."""
    return rules.minutes is not None and seconds + shortest_round(rules) > rules.minutes * 60


def shortest_round(rules: Rules) -> int:
    """In seconds. A round of bouts may have none at all."""
    return 0 if rules.format.head_counts else rules.game_seconds or 0


def as_plans(meetings: Sequence[ScheduledMeeting]) -> tuple[MeetingPlan, ...]:
    return tuple(MeetingPlan(**asdict(meeting)) for meeting in meetings)


def next_season(meetings: Sequence[ScheduledMeeting], now: datetime) -> tuple[MeetingPlan, ...]:
    """The same meetings, as many whole weeks later as puts them after these and after today."""
    if not meetings:
        return ()
    dates = [meeting.starts for meeting in meetings]
    shift = WEEK * ((max(now, *dates) - min(dates)) // WEEK + 1)
    if max(dates) + shift >= TOO_LATE:
        raise Refusal("The next season would run past the year 2199.")
    return tuple(
        MeetingPlan(
            m.starts + shift,
            m.minutes,
            m.taggers,
            m.fields,
            m.orders_until and min(m.orders_until, m.starts) + shift,
        )
        for m in meetings
    )
